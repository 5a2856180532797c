package doppel.cli.fuzz;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Several byte strings as one input, each behind a length of two bytes. Any input is some list of them. */
final class Parts {
    private Parts() {}

    static byte[] join(Collection<byte[]> parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            out.write(part.length >> Byte.SIZE);
            out.write(part.length);
            out.writeBytes(part);
        }
        return out.toByteArray();
    }

    static List<byte[]> split(byte[] input) {
        ByteBuffer in = ByteBuffer.wrap(input);
        List<byte[]> parts = new ArrayList<>();
        while (in.remaining() >= 2) {
            byte[] part = new byte[Math.min(Short.toUnsignedInt(in.getShort()), in.remaining())];
            in.get(part);
            parts.add(part);
        }
        return parts;
    }
}
