package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;

/** Every field of every tic, with no budget: what a server's demo holds. */
public final class FullStream implements Change.Listener {
    private final FrameWriter frame;

    /** A baseline taken between frames may hold some of the next frame's changes, so that frame has no differences. */
    private boolean first = true;

    public FullStream(Moment baseline) {
        this.frame = new FrameWriter(baseline);
    }

    @Override
    public void changed(Change change) {
        WireOut out = frame.operation(change.table());
        if (change.kind() == Change.Kind.UPDATED && !first) {
            RowEncoder.step(change, change.fields(), out);
        } else {
            RowEncoder.whole(change.table(), change.slot(), Audience.SERVER, out);
        }
    }

    /** The encoded frame of the changes since the last. */
    public byte[] finish(Moment now, Outbox events) {
        first = false;
        events.writeAll(frame);
        // Nobody's commands are acknowledged here; counting them like tics keeps the header short.
        Moment last = frame.last();
        return frame.finish(
                new Moment(now.frame(), now.tic(), last.acknowledged() + now.tic() - last.tic(), now.paused()));
    }
}
