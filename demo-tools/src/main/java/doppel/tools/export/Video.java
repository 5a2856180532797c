package doppel.tools.export;

import doppel.client.platform.gl.Image;
import java.io.Closeable;
import java.io.IOException;

/** A video being written. Closing one that was not finished leaves no half-made MP4 behind. */
public interface Video extends Closeable {
    /** The size of the pictures, and how many pictures and stereo samples make a second. */
    record Format(int width, int height, int picturesPerSecond, int samplesPerSecond) {}

    /** @param sound what is heard while the picture shows, left and right in turn */
    void add(Image picture, short[] sound) throws IOException;

    void finish() throws IOException;
}
