package doppel.tools.export;

import doppel.client.platform.gl.Image;

/** A video being written. Closing one that was not finished leaves no half-made MP4 behind. */
public interface Video extends AutoCloseable {
    /** The size of the pictures, and how many pictures and stereo samples make a second. */
    record Format(int width, int height, int picturesPerSecond, int samplesPerSecond) {}

    /** @param sound what is heard while the picture shows, left and right in turn */
    void add(Image picture, short[] sound);

    void finish();

    @Override
    void close();
}
