package doppel.common.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.Release;
import doppel.common.state.FieldType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A growing, reusable buffer of the protocol's primitive values. */
public final class WireOut {
    private byte[] bytes;
    private int size;

    public WireOut() {
        this(64);
    }

    public WireOut(int capacity) {
        bytes = new byte[capacity];
    }

    public int size() {
        return size;
    }

    public WireOut clear() {
        size = 0;
        return this;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    /** What has been written since it had this size. */
    public byte[] bytesFrom(int start) {
        return Arrays.copyOfRange(bytes, start, size);
    }

    public WireOut octet(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
        return this;
    }

    public WireOut bool(boolean value) {
        return octet(value ? 1 : 0);
    }

    /** Seven bits a byte, lowest first. */
    public WireOut unsignedLong(long value) {
        reserve(10);
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    public WireOut unsigned(int value) {
        return unsignedLong(Integer.toUnsignedLong(value));
    }

    public WireOut signed(int value) {
        return unsignedLong(zigzag(value));
    }

    WireOut signedArray(int[] values) {
        unsigned(values.length);
        Arrays.stream(values).forEach(this::signed);
        return this;
    }

    /** A value in a field's encoding. Text is not a number on the wire: use {@link #text}. */
    public WireOut value(FieldType type, int value) {
        return switch (type) {
            case INTEGER -> signed(value);
            case LENGTH -> length(value);
            case ANGLE -> unsigned(Integer.reverse(value));
            case FLAGS, REFERENCE -> unsigned(value);
            case TEXT -> throw new IllegalArgumentException("text is written as a string");
        };
    }

    /** The low bits say whether whole units, sixteenths or the full fraction follow. */
    private WireOut length(int value) {
        if ((value & 0xFFFF) == 0) {
            return unsignedLong(zigzag(value >> 16) << 1);
        }
        return unsignedLong((value & 0xFFF) == 0 ? zigzag(value >> 12) << 2 | 1 : zigzag(value) << 2 | 3);
    }

    WireOut release(Release release) {
        return unsigned(release.major()).unsigned(release.minor());
    }

    public WireOut text(String text) {
        return counted(text.getBytes(UTF_8));
    }

    /** Bytes after their count, which is also how a packet stands in a stream. */
    public WireOut counted(byte[] data) {
        return unsigned(data.length).raw(data);
    }

    public <T> WireOut list(List<T> items, Consumer<T> writer) {
        unsigned(items.size());
        items.forEach(writer);
        return this;
    }

    public WireOut raw(byte[] data) {
        return raw(data, 0, data.length);
    }

    public WireOut raw(WireOut other) {
        return raw(other.bytes, 0, other.size);
    }

    private WireOut raw(byte[] data, int offset, int length) {
        reserve(length);
        System.arraycopy(data, offset, bytes, size, length);
        size += length;
        return this;
    }

    /** What a packet of this length takes in a stream. */
    public static int countedSize(int length) {
        return length + (38 - Integer.numberOfLeadingZeros(length | 1)) / 7;
    }

    private static long zigzag(int value) {
        return Integer.toUnsignedLong(value << 1 ^ value >> 31);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
        }
    }
}
