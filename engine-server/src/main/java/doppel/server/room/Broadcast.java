package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.Recorders;
import doppel.common.game.Setting;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.server.game.Game;
import doppel.server.replication.ChangeIndex;
import doppel.server.replication.FrameBudget;
import doppel.server.replication.MapOrigin;
import doppel.server.replication.Priority;
import doppel.server.replication.PublishedWorld;
import doppel.server.running.MatchRecords;
import doppel.server.running.Recording;
import doppel.server.running.RunningGame;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a room's changes and events into its members' frames, and into its demo if one is being made. */
public final class Broadcast implements Change.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Broadcast.class);

    private final RunningGame running;
    private final Roster roster;
    private final MatchRecords records;
    private final TvFeed tv;
    private final Storage storage;
    private final Executor worker;
    private final Supplier<byte[]> pings = this::pings;
    private final TicTimes packetTimes;
    private final FrameSkipper skipper = new FrameSkipper();
    private final List<Member> live = new ArrayList<>();
    private final Recorders recorders = new Recorders();
    private Priority priority = new Priority(true);
    private PublishedWorld publication;
    private @Nullable Recording recording;
    private @Nullable Function<GameIdentity, Path> demoOfGame;
    private byte @Nullable [] encodedPings;

    Broadcast(RunningGame running, Roster roster, MatchRecords records, TvFeed tv, Storage storage, Executor worker) {
        this.running = running;
        this.roster = roster;
        this.records = records;
        this.tv = tv;
        this.storage = storage;
        this.worker = worker;
        this.packetTimes = new TicTimes(running.game().schema().ticsPerSecond());
        this.publication = publish();
    }

    private PublishedWorld publish() {
        Setting setting = running.setting();
        Game game = running.game();
        return new PublishedWorld(
                new ChangeIndex(running.world(), running.frame()),
                setting,
                running.lineage(),
                () -> CompletableFuture.supplyAsync(
                        () -> game.origin(setting.map()).map(MapOrigin::new), running.loader()),
                running.outbox(),
                priority,
                worker);
    }

    public MatchRecords records() {
        return records;
    }

    PublishedWorld publication() {
        return publication;
    }

    /** Starts afresh from the present world. Each member must then be offered what this returns. */
    PublishedWorld restart() {
        publication = publish();
        tv.restart();
        if (demoOfGame != null && recording != null && !recording.isOf(running.identity())) {
            recordNextGame(demoOfGame);
        } else if (recording != null) {
            recording.restart(running);
        }
        return publication;
    }

    private void recordNextGame(Function<GameIdentity, Path> files) {
        recording = null;
        recorders.end();
        try {
            recordEachGame(files);
        } catch (DoppelException e) {
            LOG.warn("{}", e.getMessage());
        }
    }

    /** Sends by age alone, to measure what priority is worth. */
    public void ignoreDistance() {
        priority = new Priority(false);
        roster.travelled(restart());
    }

    /** Call it before the frame's commit. */
    void startFrame(Moment now) {
        publication.changes().startFrame(now.frame());
        encodedPings = null;
    }

    @Override
    public void changed(Change change) {
        publication.changes().changed(change);
        records.changed(change);
        tv.changed(change);
        if (recording != null) {
            recording.changed(change);
        }
    }

    /** Call it after the frame's commit. */
    void send(Moment now, int bytesPerSecond, long nanos, double lateFrames) {
        boolean last = running.stage().ending() != null;
        int frames = skipper.next(last ? 0 : lateFrames, roster.members().size());
        if (frames > 0) {
            sendToMembers(now, new FrameBudget(bytesPerSecond, frames, last), nanos);
        }
        if (recording != null) {
            recording.frame(now, running.outbox());
        }
        tv.frame(now, nanos);
        records.frame(now);
        if (frames > 0) {
            running.outbox().clear();
        } else {
            running.outbox().carryOver();
        }
    }

    private void sendToMembers(Moment now, FrameBudget budget, long nanos) {
        List<Member> members = roster.members();
        askFog(members);
        Consumer<Member> publish =
                member -> member.subscriber.publish(now, member.commands.acknowledged(), budget, pings, nanos);
        live.clear();
        for (Member member : members) {
            if (member.subscriber.isLive()) {
                live.add(member);
            } else {
                // A baseline needs the game and a copy of the world, which are this thread's.
                publish.accept(member);
            }
        }
        long started = System.nanoTime();
        running.threads().forEach(live, publish);
        packetTimes.add(System.nanoTime() - started);
        // All at once, so that the socket work does not compete with the encoding for a core.
        for (int index = 0; index < members.size(); index++) {
            members.get(index).subscriber.flush(nanos);
        }
    }

    RoomStatus.TicMillis packetMillis() {
        return packetTimes.summary();
    }

    private void askFog(List<Member> members) {
        publication.secrets().update(running.rules().fog());
        for (int index = 0; index < members.size(); index++) {
            members.get(index).subscriber.askFog(members.get(index).seat);
        }
    }

    private synchronized byte[] pings() {
        if (encodedPings == null) {
            encodedPings = roster.pings().encode();
        }
        return encodedPings;
    }

    /** Starts a server's demo, and ends any other. */
    public DemoRecorder startRecording(Path file) {
        if (running.isStopped()) {
            throw new DoppelException("the game is over");
        }
        recording = new Recording(recorders.switchTo(Recording.recorderFor(file, running)), running, storage);
        demoOfGame = null;
        return recording.recorder();
    }

    /** The same, and starts a new demo whenever another game is loaded, so that each is filed with its own game. */
    public DemoRecorder recordEachGame(Function<GameIdentity, Path> files) {
        DemoRecorder first = startRecording(files.apply(running.identity()));
        demoOfGame = files;
        return first;
    }

    boolean isRecording() {
        return recording != null;
    }

    /** See {@link Recorders#finish}. */
    public CompletableFuture<Void> finishRecording() {
        recording = null;
        demoOfGame = null;
        return recorders.finish();
    }
}
