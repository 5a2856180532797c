package doppel.client.platform.audio;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Writes out the status that a MIDI event leaves unsaid after a meta or system event. The standard forbids leaving it
 * out, many songs do, and the reader of JDK 17 refuses them.
 */
final class RunningStatus {
    private static final int TRACK = 0x4D54726B;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int STATUS = 0x80;
    private static final int SYSTEM = 0xF0;
    private static final int META = 0xFF;

    private RunningStatus() {}

    /** A file that cannot be followed is left as it is, for the reader to refuse. */
    static byte[] spelledOut(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        ByteBuffer out = ByteBuffer.allocate(2 * file.length);
        try {
            while (in.remaining() >= CHUNK_HEADER_BYTES) {
                int type = in.getInt();
                int size = in.getInt();
                if (size < 0 || size > in.remaining()) {
                    break;
                }
                ByteBuffer chunk = in.slice(in.position(), size);
                in.position(in.position() + size);
                int start = out.putInt(type).putInt(0).position();
                if (type == TRACK) {
                    copyEvents(chunk, out);
                }
                out.put(chunk).putInt(start - Integer.BYTES, out.position() - start);
            }
        } catch (BufferUnderflowException damaged) {
            return file;
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void copyEvents(ByteBuffer in, ByteBuffer out) {
        int running = 0;
        while (in.hasRemaining()) {
            copyNumber(in, out);
            int status = Byte.toUnsignedInt(in.get());
            if (status < STATUS) {
                in.position(in.position() - 1);
                status = running;
            }
            out.put((byte) status);
            if (status < SYSTEM) {
                running = status;
                // A program change and channel pressure have one byte of data.
                copy(in, out, status >> 5 == 6 ? 1 : 2);
                continue;
            }
            int kind = status == META ? in.get() : 0;
            if (status == META) {
                out.put((byte) kind);
            }
            copy(in, out, copyNumber(in, out));
            if (kind == 0x2F) {
                return;
            }
        }
    }

    private static int copyNumber(ByteBuffer in, ByteBuffer out) {
        int value = 0;
        byte part;
        do {
            part = in.get();
            out.put(part);
            value = value << 7 | (part & 0x7F);
        } while (part < 0);
        return value;
    }

    private static void copy(ByteBuffer in, ByteBuffer out, int count) {
        for (int index = 0; index < count; index++) {
            out.put(in.get());
        }
    }
}
