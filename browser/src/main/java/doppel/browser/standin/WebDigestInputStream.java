package doppel.browser.standin;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Hashes what is read through it. */
public class WebDigestInputStream extends FilterInputStream {
    private final WebMessageDigest digest;

    public WebDigestInputStream(InputStream in, WebMessageDigest digest) {
        super(in);
        this.digest = digest;
    }

    public WebMessageDigest getMessageDigest() {
        return digest;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        int count = in.read(bytes, start, length);
        digest.update(bytes, start, Math.max(0, count));
        return count;
    }
}
