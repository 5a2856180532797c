package doppel.server.running;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.Meta;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.replication.FullStream;
import doppel.server.replication.Outbox;
import java.nio.file.Path;

/** A server's demo in the making: every field of every frame, across maps. */
public final class Recording implements Change.Listener {
    private final DemoRecorder recorder;
    private final GameIdentity game;
    private FullStream stream;

    public static DemoRecorder recorderFor(Path file, RunningGame running) {
        return new DemoRecorder(file, Meta.Kind.SERVER_DEMO, running.identity());
    }

    public Recording(DemoRecorder recorder, RunningGame running, Storage storage) {
        this.recorder = recorder;
        this.game = running.identity();
        stream = begin(running);
        World copy = running.world().copy();
        Game drawn = running.game();
        recorder.screenshot(() -> storage.picture(drawn, copy));
    }

    public boolean isOf(GameIdentity other) {
        return game.isSameGame(other);
    }

    public void restart(RunningGame running) {
        stream = begin(running);
    }

    private FullStream begin(RunningGame running) {
        Moment now = running.moment(running.isPaused());
        recorder.begin(running.world(), running.setting(), now, Reference.NONE);
        return new FullStream(now);
    }

    @Override
    public void changed(Change change) {
        stream.changed(change);
    }

    public void frame(Moment now, Outbox events) {
        recorder.record(stream.finish(now, events));
    }

    public DemoRecorder recorder() {
        return recorder;
    }
}
