package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;

/** A named piece of a file, read only when asked for. Any thread may read it. */
public final class Lump {
    private static final int NAME_BYTES = 8;

    private final String name;
    private final Namespace namespace;
    private final int size;
    private final String source;
    private final Supplier<ByteBuffer> reader;

    Lump(String name, Namespace namespace, int size, String source, Supplier<ByteBuffer> reader) {
        this.name = name;
        this.namespace = namespace;
        this.size = size;
        this.source = source;
        this.reader = reader;
    }

    /** Reads a name as Doom stores it, padded with zeros to eight bytes. */
    public static String nameAt(ByteBuffer data, int offset) {
        return nameAt(data, offset, NAME_BYTES);
    }

    public static String nameAt(ByteBuffer data, int offset, int fieldBytes) {
        char[] name = new char[fieldBytes];
        int length = 0;
        for (; length < fieldBytes && data.get(offset + length) != 0; length++) {
            int c = data.get(offset + length);
            name[length] = c < ' ' || c > '~' ? '?' : Character.toUpperCase((char) c);
        }
        return new String(name, 0, length).strip();
    }

    /** In upper case. */
    public String name() {
        return name;
    }

    public Namespace namespace() {
        return namespace;
    }

    public int size() {
        return size;
    }

    /** A fresh read-only, little-endian view. An entry of an archive that turns out to be damaged is refused here. */
    public ByteBuffer data() {
        return reader.get().asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A copy on the heap. */
    public byte[] bytes() {
        requireAtMost(Limits.LUMP_BYTES);
        byte[] bytes = new byte[size];
        data().get(bytes);
        return bytes;
    }

    public void requireAtMost(int limitBytes) {
        if (size > limitBytes) {
            throw new DoppelException(this + " is over the limit of " + limitBytes + " bytes");
        }
    }

    Lump renamed(String newName) {
        return new Lump(newName, namespace, size, source, reader);
    }

    @Override
    public String toString() {
        return source + ": " + name;
    }
}
