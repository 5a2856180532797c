package doppel.common.wire;

import doppel.common.state.Moment;

/** The start of a frame, as {@link FrameWriter} wrote it. Its events follow, then its row operations. */
public record FrameHeader(Moment moment, int events) {
    public static FrameHeader read(WireIn in, Moment last) {
        int flags = in.octet();
        int frames =
                (flags & FrameWriter.FRAMES_SKIPPED) != 0 ? in.below(Integer.MAX_VALUE - last.frame(), "frame") : 1;
        int tics = (flags & FrameWriter.TIC_DIFFERS) != 0 ? in.unsigned() : frames;
        int commands = (flags & FrameWriter.ACKNOWLEDGEMENT_DIFFERS) != 0 ? in.unsigned() : tics;
        Moment moment = new Moment(
                last.frame() + frames,
                last.tic() + tics,
                last.acknowledged() + commands,
                (flags & FrameWriter.PAUSED) != 0);
        return new FrameHeader(moment, (flags & FrameWriter.HAS_EVENTS) != 0 ? in.count() : 0);
    }
}
