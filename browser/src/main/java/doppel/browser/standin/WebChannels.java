package doppel.browser.standin;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;

/** Streams on the only kind of channel that there is. */
public final class WebChannels {
    private WebChannels() {}

    public static OutputStream newOutputStream(WritableByteChannel channel) throws IOException {
        return Files.newOutputStream(((WebFileChannel) (Object) channel).file);
    }
}
