package doppel.common.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.Release;
import doppel.common.state.FieldType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads what {@link WireOut} wrote. Nothing is trusted: any count is checked against the bytes that are there. */
public final class WireIn {
    private final byte[] bytes;
    private int position;

    public WireIn(byte[] bytes) {
        this.bytes = bytes;
    }

    public int remaining() {
        return bytes.length - position;
    }

    public boolean hasMore() {
        return position < bytes.length;
    }

    public int octet() {
        if (position == bytes.length) {
            throw cutShort();
        }
        return bytes[position++] & 0xFF;
    }

    public boolean bool() {
        return octet() != 0;
    }

    public long unsignedLong() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int octet = octet();
            value |= (long) (octet & 0x7F) << shift;
            if (octet < 0x80) {
                return value;
            }
        }
        throw new MalformedException("a number is too long");
    }

    public int unsigned() {
        return (int) unsignedLong();
    }

    /** A number from zero up to, but without, a bound. */
    public int below(int bound, String what) {
        long value = unsignedLong();
        if (value < 0 || value >= bound) {
            throw new MalformedException(what + " " + Long.toUnsignedString(value) + " is out of range");
        }
        return (int) value;
    }

    public int signed() {
        return unzigzag(unsignedLong());
    }

    int[] signedArray() {
        return IntStream.range(0, count()).map(index -> signed()).toArray();
    }

    public int value(FieldType type) {
        return switch (type) {
            case INTEGER -> signed();
            case LENGTH -> length();
            case ANGLE -> Integer.reverse(unsigned());
            case FLAGS, REFERENCE -> unsigned();
            case TEXT -> throw new IllegalArgumentException("text is read as a string");
        };
    }

    private int length() {
        long tagged = unsignedLong();
        if ((tagged & 1) == 0) {
            return unzigzag(tagged >>> 1) << 16;
        }
        return unzigzag(tagged >>> 2) << ((tagged & 2) == 0 ? 12 : 0);
    }

    public String text() {
        return new String(counted(), UTF_8);
    }

    public byte[] counted() {
        int length = count();
        position += length;
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    public <T> List<T> list(Supplier<T> reader) {
        List<T> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(reader.get());
        }
        return items;
    }

    /** A packet that ends before its release is of 1.0, which named none. */
    Release release() {
        return hasMore()
                ? new Release(below(Short.MAX_VALUE, "release"), below(Short.MAX_VALUE, "release"))
                : Release.V1_0;
    }

    /** The rest of the bytes. */
    public byte[] rest() {
        byte[] rest = Arrays.copyOfRange(bytes, position, bytes.length);
        position = bytes.length;
        return rest;
    }

    /** The number of items that follow, each of at least one byte. */
    public int count() {
        long count = unsignedLong();
        if (count < 0 || count > remaining()) {
            throw cutShort();
        }
        return (int) count;
    }

    private static int unzigzag(long encoded) {
        return (int) encoded >>> 1 ^ -((int) encoded & 1);
    }

    private static MalformedException cutShort() {
        return new MalformedException("a packet is cut short");
    }
}
