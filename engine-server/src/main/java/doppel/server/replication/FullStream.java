package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import java.util.function.Consumer;

/** Every tic, with no budget: with every field for a server's demo, and without the server's own for relays. */
public final class FullStream implements Change.Listener {
    private final FrameWriter frame;
    private final Audience clearance;

    /** A baseline taken between frames may hold some of the next frame's changes, so that frame has no differences. */
    private boolean first = true;

    public FullStream(Moment baseline) {
        this(baseline, Audience.SERVER);
    }

    public FullStream(Moment baseline, Audience clearance) {
        this.frame = new FrameWriter(baseline);
        this.clearance = clearance;
    }

    /** Whether any of a change is for this stream. */
    public boolean shows(Change change) {
        return visibleFields(change) != 0;
    }

    private long visibleFields(Change change) {
        return change.fields() & change.table().layout().visibleTo(clearance);
    }

    /** Where the last frame stands, as its reader has it. */
    public Moment last() {
        return frame.last();
    }

    @Override
    public void changed(Change change) {
        WireOut out = frame.operation(change.table());
        if (change.kind() == Change.Kind.UPDATED && !first) {
            RowEncoder.step(change, visibleFields(change), out);
        } else {
            RowEncoder.whole(change.table(), change.slot(), clearance, out);
        }
    }

    /** The encoded frame of the changes since the last. */
    public byte[] finish(Moment now, Outbox events) {
        return finish(now, events::writeAll);
    }

    public byte[] finish(Moment now, Consumer<FrameWriter> events) {
        first = false;
        events.accept(frame);
        // Nobody's commands are acknowledged here; counting them like tics keeps the header short.
        Moment last = frame.last();
        return frame.finish(
                new Moment(now.frame(), now.tic(), last.acknowledged() + now.tic() - last.tic(), now.paused()));
    }
}
