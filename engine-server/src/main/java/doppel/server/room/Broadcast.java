package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Recorders;
import doppel.common.game.Setting;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.server.replication.ChangeIndex;
import doppel.server.replication.Priority;
import doppel.server.replication.PublishedWorld;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a room's changes and events into its members' frames, and into its demo if one is being made. */
public final class Broadcast implements Change.Listener {
    private final RunningGame running;
    private final Roster roster;
    private final MatchRecords records;
    private final Storage storage;
    private final Executor worker;
    private final Supplier<byte[]> pings = this::pings;
    private final Recorders recorders = new Recorders();
    private Priority priority = new Priority(true);
    private PublishedWorld publication;
    private @Nullable Recording recording;
    private byte @Nullable [] encodedPings;

    Broadcast(RunningGame running, Roster roster, MatchRecords records, Storage storage, Executor worker) {
        this.running = running;
        this.roster = roster;
        this.records = records;
        this.storage = storage;
        this.worker = worker;
        this.publication = publish();
    }

    private PublishedWorld publish() {
        Setting setting = running.setting();
        return new PublishedWorld(
                new ChangeIndex(running.world(), running.frame()),
                setting,
                running.lineage(),
                () -> running.game().origin(setting.map()),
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
        if (recording != null) {
            recording.restart(running);
        }
        return publication;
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
        if (recording != null) {
            recording.changed(change);
        }
    }

    /** Call it after the frame's commit. */
    void send(Moment now, int bytesPerSecond, long nanos) {
        List<Member> members = roster.members();
        askFog(members);
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            if (running.outbox().ending() != null) {
                member.subscriber.liftBudget();
            }
            member.subscriber.publish(now, member.commands.acknowledged(), bytesPerSecond, pings, nanos);
        }
        // All at once, so that the socket work does not compete with the encoding for a core.
        for (int index = 0; index < members.size(); index++) {
            members.get(index).subscriber.flush(nanos);
        }
        if (recording != null) {
            recording.frame(now, running.outbox());
        }
        records.frame(now);
        running.outbox().clear();
    }

    private void askFog(List<Member> members) {
        publication.secrets().update(running.rules().fog());
        for (int index = 0; index < members.size(); index++) {
            members.get(index).subscriber.askFog(members.get(index).seat);
        }
    }

    private byte[] pings() {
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
        return recording.recorder();
    }

    boolean isRecording() {
        return recording != null;
    }

    /** See {@link Recorders#finish}. */
    public CompletableFuture<Void> finishRecording() {
        recording = null;
        return recorders.finish();
    }
}
