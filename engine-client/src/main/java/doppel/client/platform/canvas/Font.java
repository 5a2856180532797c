package doppel.client.platform.canvas;

/**
 * A kind of lettering.
 *
 * @param size the height of a line, in a canvas's units
 */
public record Font(Face face, float size) {
    /** What is wanted of the system's fonts. */
    public enum Face {
        PLAIN,
        BOLD,
        MONO
    }
}
