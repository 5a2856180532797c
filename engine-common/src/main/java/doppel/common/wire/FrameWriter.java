package doppel.common.wire;

import doppel.common.state.Moment;
import doppel.common.state.Table;
import java.util.List;

/** Assembles one stream's frames. A header holds only what cannot be guessed from the frame before. */
public final class FrameWriter {
    static final int FRAMES_SKIPPED = 1;
    static final int TIC_DIFFERS = 1 << 1;
    static final int ACKNOWLEDGEMENT_DIFFERS = 1 << 2;
    static final int PAUSED = 1 << 3;
    static final int HAS_EVENTS = 1 << 4;

    private final WireOut events = new WireOut();
    private final WireOut operations = new WireOut();
    private final WireOut packet = new WireOut();
    private int eventCount;
    private int table;
    private Moment last;

    public FrameWriter(Moment baseline) {
        last = baseline;
    }

    public Moment last() {
        return last;
    }

    /** The bytes of the events and operations so far. */
    public int size() {
        return events.size() + operations.size();
    }

    /** Where to write one more event. */
    public WireOut event() {
        eventCount++;
        return events;
    }

    /** Where to write an operation on a row of this table. */
    public WireOut operation(Table target) {
        if (table != target.index()) {
            table = target.index();
            RowEncoder.table(table, operations);
        }
        return operations;
    }

    /** Returns the encoded packet and starts the next frame. */
    public byte[] finish(Moment now) {
        int frames = now.frame() - last.frame();
        int tics = now.tic() - last.tic();
        int commands = now.acknowledged() - last.acknowledged();
        int flags = (frames != 1 ? FRAMES_SKIPPED : 0)
                | (tics != frames ? TIC_DIFFERS : 0)
                | (commands != tics ? ACKNOWLEDGEMENT_DIFFERS : 0)
                | (now.paused() ? PAUSED : 0)
                | (eventCount > 0 ? HAS_EVENTS : 0);
        packet.clear().octet(PacketType.FRAME.code).octet(flags);
        optional(flags & FRAMES_SKIPPED, frames);
        optional(flags & TIC_DIFFERS, tics);
        optional(flags & ACKNOWLEDGEMENT_DIFFERS, commands);
        optional(flags & HAS_EVENTS, eventCount);
        packet.raw(events).raw(operations);
        events.clear();
        operations.clear();
        eventCount = 0;
        table = 0;
        last = now;
        return packet.toBytes();
    }

    /** An encoded frame with more encoded events before its own. With none to add, it is the same array. */
    public static byte[] withEvents(byte[] frame, Moment last, List<byte[]> added) {
        if (added.isEmpty()) {
            return frame;
        }
        WireIn in = new WireIn(frame);
        in.octet();
        FrameHeader header = FrameHeader.read(in, last);
        FrameWriter writer = new FrameWriter(last);
        added.forEach(event -> writer.event().raw(event));
        writer.events.raw(in.rest());
        writer.eventCount += header.events();
        return writer.finish(header.moment());
    }

    private void optional(int flag, int value) {
        if (flag != 0) {
            packet.unsigned(value);
        }
    }
}
