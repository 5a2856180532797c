package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/**
 * Checks an Ogg Vorbis file before native code sees it. The decoder verifies no checksums, and trusts the lengths in the
 * header of comments.
 */
final class OggPages {
    private static final int CAPTURE_PATTERN = 0x5367674F;
    private static final int CHECKSUM_AT = 22;
    private static final int HEADER_BYTES = 27;
    private static final int FULL_SEGMENT = 255;
    private static final int COMMENTS_PACKET = 1;
    private static final int PACKET_SIGNATURE_BYTES = 7;
    private static final int POLYNOMIAL = 0x04C11DB7;
    private static final int[] CHECKSUMS =
            IntStream.range(0, 256).map(OggPages::remainder).toArray();

    private final byte[] file;
    private final ByteBuffer numbers;
    private final ByteArrayOutputStream comments = new ByteArrayOutputStream();
    private int packets;

    private OggPages(byte[] file) {
        this.file = file;
        this.numbers = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The length of the whole, undamaged pages at the start. What follows, such as a tagger's trailer, is not sound. */
    static int soundLength(byte[] file) {
        OggPages pages = new OggPages(file);
        int end = 0;
        for (int next = pages.pageEnd(0); next > 0; next = pages.pageEnd(end)) {
            pages.gatherComments(end);
            end = next;
        }
        if (!pages.commentsAreWhole()) {
            throw new DoppelException("its Ogg headers are damaged");
        }
        return end;
    }

    /** Where the page at an offset ends, or -1 if it is damaged. */
    private int pageEnd(int start) {
        if (file.length - start < HEADER_BYTES || numbers.getInt(start) != CAPTURE_PATTERN) {
            return -1;
        }
        long end = (long) start + HEADER_BYTES + segments(start);
        for (int segment = 0; segment < segments(start) && end <= file.length; segment++) {
            end += segmentBytes(start, segment);
        }
        boolean whole = end <= file.length && checksum(file, start, (int) end) == numbers.getInt(start + CHECKSUM_AT);
        return whole ? (int) end : -1;
    }

    private void gatherComments(int page) {
        int at = page + HEADER_BYTES + segments(page);
        for (int segment = 0; segment < segments(page) && packets <= COMMENTS_PACKET; segment++) {
            int size = segmentBytes(page, segment);
            if (packets == COMMENTS_PACKET) {
                comments.write(file, at, size);
            }
            at += size;
            packets += size < FULL_SEGMENT ? 1 : 0;
        }
    }

    /** After its signature the packet has the encoder's name, a count, and that many more texts. */
    private boolean commentsAreWhole() {
        ByteBuffer packet = ByteBuffer.wrap(comments.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        if (packets <= COMMENTS_PACKET || packet.remaining() < PACKET_SIGNATURE_BYTES) {
            return false;
        }
        packet.position(PACKET_SIGNATURE_BYTES);
        if (!skipText(packet) || packet.remaining() < Integer.BYTES) {
            return false;
        }
        for (long count = Integer.toUnsignedLong(packet.getInt()); count > 0; count--) {
            if (!skipText(packet)) {
                return false;
            }
        }
        return true;
    }

    private static boolean skipText(ByteBuffer packet) {
        int length = packet.remaining() < Integer.BYTES ? -1 : packet.getInt();
        if (length < 0 || length > packet.remaining()) {
            return false;
        }
        packet.position(packet.position() + length);
        return true;
    }

    private int segments(int page) {
        return Byte.toUnsignedInt(file[page + HEADER_BYTES - 1]);
    }

    private int segmentBytes(int page, int segment) {
        return Byte.toUnsignedInt(file[page + HEADER_BYTES + segment]);
    }

    /** A page's checksum, which takes its own four bytes as zeros. */
    static int checksum(byte[] file, int start, int end) {
        int sum = 0;
        for (int at = start; at < end; at++) {
            boolean own = at >= start + CHECKSUM_AT && at < start + CHECKSUM_AT + Integer.BYTES;
            sum = (sum << 8) ^ CHECKSUMS[(sum >>> 24) ^ (own ? 0 : Byte.toUnsignedInt(file[at]))];
        }
        return sum;
    }

    private static int remainder(int value) {
        int remainder = value << 24;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            remainder = remainder < 0 ? (remainder << 1) ^ POLYNOMIAL : remainder << 1;
        }
        return remainder;
    }
}
