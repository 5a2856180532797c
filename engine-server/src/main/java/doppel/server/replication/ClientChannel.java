package doppel.server.replication;

import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.wire.BulkSender;
import doppel.common.wire.WireOut;

/** The way to one client: its link, its allowance of bytes, and what it has yet to acknowledge. */
final class ClientChannel {
    /** Unused allowance is kept for this many frames, which bounds a burst. */
    private static final int BURST_FRAMES = 2;

    private static final int LOCAL_FRAME_BYTES = Limits.PACKET_BYTES / 2;
    private static final int MEASURING_BYTES = 16 << 10;
    private static final int MEASURING_CHUNK_BYTES = 512;

    private final Link link;
    private final int ticsPerSecond;
    private final SendWindow window = new SendWindow();
    private boolean unbounded;
    private double allowance;
    private int bytesPerFrame;
    private int bytesThisFrame;
    private int bytesThisSecond;
    private int framesThisSecond;
    private int bytesPerSecond;

    ClientChannel(Link link, int ticsPerSecond) {
        this.link = link;
        this.ticsPerSecond = ticsPerSecond;
    }

    void startFrame(FrameBudget given) {
        unbounded |= given.unlimited();
        LinkRate linkRate = window.linkRate();
        linkRate.advance((double) given.frames() / ticsPerSecond, bytesThisFrame, window.unacknowledgedBytes());
        bytesThisFrame = 0;
        double share = link.isLocal() || unbounded
                ? LOCAL_FRAME_BYTES
                : Math.min(
                        LOCAL_FRAME_BYTES,
                        Math.min(given.bytesPerSecond(), linkRate.bytesPerSecond()) * given.frames() / ticsPerSecond);
        bytesPerFrame = (int) Math.ceil(share);
        allowance = Math.min(allowance + share, BURST_FRAMES * share);
        if (framesThisSecond >= ticsPerSecond) {
            bytesPerSecond = (int) ((long) bytesThisSecond * ticsPerSecond / framesThisSecond);
            bytesThisSecond = 0;
            framesThisSecond = 0;
        }
        framesThisSecond += given.frames();
    }

    /** Below zero while an overdraft is repaid. */
    int allowance() {
        return (int) Math.min(allowance, LOCAL_FRAME_BYTES);
    }

    int bytesPerFrame() {
        return bytesPerFrame;
    }

    boolean isOpen(long nanos) {
        return unbounded || window.isOpen(nanos);
    }

    /** How much bulk can go at once. A local client needs no waiting, and takes a baseline whole. */
    int room() {
        return link.isLocal() ? Limits.BULK_BYTES : SendWindow.MAX_BYTES - window.unacknowledgedBytes();
    }

    /** How much can go that is in no hurry, without holding up what follows it. */
    int spareBytes() {
        return link.isLocal() || unbounded ? room() : window.spareBytes();
    }

    /** A baseline's first pieces are small, so that their acknowledgements measure the link before any frame is sent. */
    int baselineChunkBytes() {
        boolean measuring = !link.isLocal() && bytesThisFrame < MEASURING_BYTES;
        return Math.min(measuring ? MEASURING_CHUNK_BYTES : BulkSender.CHUNK_BYTES, room());
    }

    void send(byte[] packet) {
        allowance -= WireOut.countedSize(packet.length);
        sendFree(packet);
    }

    /** Sends outside the budget, as the baseline goes: the client cannot play until it has it. */
    void sendFree(byte[] packet) {
        bytesThisSecond += WireOut.countedSize(packet.length);
        bytesThisFrame += packet.length;
        window.add(packet.length);
        link.send(packet);
    }

    void flush(long nanos) {
        window.endBatch(nanos);
        link.flush();
    }

    SendWindow window() {
        return window;
    }

    int bytesPerSecond() {
        return bytesPerSecond;
    }
}
