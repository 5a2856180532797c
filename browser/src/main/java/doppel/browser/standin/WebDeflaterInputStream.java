package doppel.browser.standin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.DeflaterOutputStream;

/** Deflates all of a stream at once, and then gives that out. */
public class WebDeflaterInputStream extends ByteArrayInputStream {
    public WebDeflaterInputStream(InputStream in) throws IOException {
        super(deflate(in));
    }

    private static byte[] deflate(InputStream in) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            in.transferTo(out);
        }
        return deflated.toByteArray();
    }
}
