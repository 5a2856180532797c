package doppel.client.platform.gl;

import doppel.client.platform.Platform;
import doppel.common.DoppelException;

/** Reads and writes picture files. */
public interface ImageCodec {
    ImageCodec INSTANCE = Platform.find(ImageCodec.class);
    int JPEG_QUALITY = 85;
    int MOST_PIXELS = 1 << 25;

    /** @throws DoppelException if the file is damaged, too large or of a kind that this platform cannot read */
    Image decode(byte[] file);

    byte[] png(Image image);

    byte[] jpeg(Image image);

    /** For a decoder to call before it allocates. */
    static void requireSize(int width, int height) {
        if ((long) width * height > MOST_PIXELS) {
            throw new DoppelException("the picture is over the limit of " + MOST_PIXELS + " pixels");
        }
    }
}
