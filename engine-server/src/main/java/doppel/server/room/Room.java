package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Recorders;
import doppel.common.archive.SavedGame;
import doppel.common.migration.Dialer;
import doppel.common.state.Change;
import doppel.common.state.Chat;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.game.Summary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One game and those who play it. A room has no thread or clock of its own: every method is called on one thread, and
 * time passes only through {@link #update}.
 */
public final class Room {
    /** What {@link #update} returns for a room that has nothing to do until someone comes. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final Logger LOG = LoggerFactory.getLogger(Room.class);

    /** A finished save, of this frame number. */
    public record Saved(Path file, int frame) {}

    private final RunningGame running;
    private final Storage storage;
    private final Executor worker;
    private final Roster roster;
    private final Saving saving;
    private final QuorumKeeper quorumKeeper;
    private final Broadcast broadcast;
    private final FrameTimer timer;
    private final TicTimes times;
    private final Change.Listener changes = this::changed;
    private RoomSettings settings;
    private @Nullable HostMigration migration;
    private boolean paused;
    private boolean closed;

    /**
     * Resumes a save, or starts a new game.
     *
     * @param worker compresses and writes off the room's thread, one task at a time
     */
    public Room(Game game, Optional<SavedGame> save, RoomSettings settings, Storage storage, Executor worker) {
        this.running = new RunningGame(game, save);
        this.settings = settings;
        this.storage = storage;
        this.worker = worker;
        this.roster = new Roster(running, new Announcer(settings.name(), running.outbox()));
        this.saving = new Saving(running, storage, worker);
        this.quorumKeeper = new QuorumKeeper(running);
        this.broadcast = new Broadcast(running, roster, worker);
        this.timer = new FrameTimer(game.schema().ticsPerSecond());
        this.times = new TicTimes(game.schema().ticsPerSecond());
    }

    /** Runs a frame if one is due, and returns when the next is. */
    public long update(long nanos) {
        saving.deliver(roster.members(), settings);
        if (isEmpty()) {
            // What is said to an empty room must not pile up for whoever comes next.
            running.outbox().clear();
        }
        if (closed || (isEmpty() && (migration == null || !migration.isWatching()))) {
            timer.rest();
        } else if (timer.isDue(nanos)) {
            long lateNanos = timer.startFrame(nanos);
            long started = System.nanoTime();
            if (migration != null && migration.yieldsToRival(nanos, lateNanos)) {
                close(Packet.Goodbye.Cause.MOVED, "the game has gone on at another host");
            } else if (!isEmpty()) {
                frame(nanos);
                times.add(System.nanoTime() - started);
            } else if (migration != null) {
                migration.updateStandbys(running.moment(true));
            }
        }
        return timer.nextNanos();
    }

    private void frame(long nanos) {
        roster.listen(nanos);
        roster.fillWithBots(settings);
        running.startFrame();
        boolean advancing = quorumKeeper.update(roster.members(), roster.botCount()) && !paused;
        if (advancing) {
            running.startTic();
            roster.runCommands();
            running.rules().tic();
        }
        replicate(running.moment(!advancing), nanos);
        String destination = running.outbox().takeDestination();
        String ending = running.outbox().ending();
        if (ending != null) {
            close(Packet.Goodbye.Cause.ENDED, ending);
        } else if (destination != null) {
            Callbacks.run("travel", () -> follow(destination));
        } else if (advancing) {
            saving.tic(settings);
        }
    }

    private void replicate(Moment now, long nanos) {
        broadcast.startFrame(now);
        running.world().commit(changes);
        if (migration != null) {
            migration.updateStandbys(now);
        }
        broadcast.send(now, settings.rate(), nanos);
    }

    private void changed(Change change) {
        broadcast.changed(change);
        roster.changed(change);
        if (migration != null) {
            migration.changed(change);
        }
    }

    private void follow(String destination) {
        try {
            travel(destination);
        } catch (DoppelException e) {
            LOG.warn("{}", e.getMessage());
            say("Cannot go on to " + destination + ": " + e.getMessage());
        }
    }

    /** Seats a visitor, or says why not. */
    public Optional<String> admit(Applicant visitor, long nanos) {
        if (quorumKeeper.keepsOut(visitor)) {
            return Optional.of("the room is locked: the game has started");
        }
        return roster.admit(visitor, settings, broadcast.publication(), nanos);
    }

    /** Takes everyone to a map. If that fails, play goes on as it was. */
    public void travel(String map) {
        roster.travel(map);
        roster.travelled(broadcast.restart(running.moment(paused)));
        saving.autosave(settings);
    }

    /**
     * Goes on from a save, with nobody having to reconnect. If that fails, play goes on as it was.
     *
     * @param game this room's game, with the files that the save needs
     */
    public void load(Game game, SavedGame save) {
        running.load(game, save);
        roster.loaded(broadcast.restart(running.moment(paused)));
    }

    /** Saves this moment. The future ends on the worker's thread, once the file is safe. */
    public CompletableFuture<Saved> save(String name) {
        return saving.save(name);
    }

    /** Starts a server's demo, and ends any other. */
    public DemoRecorder startRecording(Path file) {
        if (closed) {
            throw new DoppelException("the game is over");
        }
        return broadcast.record(file, storage, running.moment(paused));
    }

    /** See {@link Recorders#finish}. */
    public CompletableFuture<Void> finishRecording() {
        return broadcast.finishRecording();
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Speaks as the room. */
    public void say(String text) {
        running.outbox().announce(new Chat("", PlainText.line(text, Limits.CHAT_CHARACTERS)).toEvent());
    }

    /** Who is connected under a name. */
    public Applicant visitor(String name) {
        return roster.named(name).visitor;
    }

    /** @param what completes the sentence that starts with their name */
    public void expel(String name, String what) {
        roster.remove(roster.named(name), Packet.Goodbye.Cause.DENIED, what);
    }

    /** Gives an absent player's body to someone who is here. */
    public void handOver(String absentName, String presentName) {
        roster.handOver(absentName, roster.named(presentName), broadcast.publication());
    }

    /** Sends by age alone, to measure what priority is worth. */
    public void ignoreDistance() {
        broadcast.ignoreDistance();
        roster.travelled(broadcast.restart(running.moment(paused)));
    }

    public RoomStatus status() {
        return new RoomStatus(running.frame(), paused, running.summary(), roster.status(), times.summary());
    }

    public Summary summary() {
        return running.summary();
    }

    /** How many people play, without spectators and bots. */
    public int playerCount() {
        return roster.playerCount();
    }

    public RoomSettings settings() {
        return settings;
    }

    public void setSettings(RoomSettings settings) {
        this.settings = settings;
    }

    public Storage storage() {
        return storage;
    }

    public Game game() {
        return running.game();
    }

    /** The present world, to read; a new map or a load brings a new one. */
    public World world() {
        return running.world();
    }

    public boolean isEmpty() {
        return roster.members().isEmpty();
    }

    /** Whether the game is over here: it was ended, or has moved to another host. */
    public boolean isClosed() {
        return closed;
    }

    public Quorum quorum() {
        return quorumKeeper.quorum();
    }

    public void setQuorum(Quorum quorum) {
        quorumKeeper.setQuorum(quorum);
    }

    /** Keeps out players who have no seat yet, or lets them in again. */
    public void setLocked(boolean locked) {
        quorumKeeper.setLocked(locked);
    }

    /**
     * Lets the game outlive this host, by keeping willing clients as standbys. They are sent every field.
     *
     * @param term how many hosts the game has had before
     * @param bans the bans in force, one a line, for the standbys to keep up
     */
    public HostMigration allowMigration(int term, Dialer dialer, Supplier<List<String>> bans) {
        Supplier<RoomPolicy> policy =
                () -> new RoomPolicy(settings, quorumKeeper.quorum(), quorumKeeper.isLocked(), bans.get());
        migration = new HostMigration(running, roster, term, dialer, policy, worker);
        return migration;
    }

    /** The answer to a probe. */
    public Migration.Standing standing() {
        if (closed) {
            return Migration.Standing.WAITING;
        }
        return migration == null ? HostMigration.uncontested(running.lineage()) : migration.standing();
    }

    /** Whether a standby is ready to take the game. */
    public boolean hasStandby() {
        return migration != null && migration.hasStandby();
    }

    /** Closes the room, leaving the game to the standbys as of this very tic. With none, it ends for this reason. */
    public void abdicate(String reason) {
        if (closed || migration == null || !migration.hasStandby()) {
            close(Packet.Goodbye.Cause.ENDED, reason);
            return;
        }
        running.world().commit(changes);
        migration.handOver(running.moment(true));
        close(Packet.Goodbye.Cause.MOVED, "the host has handed the game over");
    }

    /** Autosaves, if that is on and the game has been played. */
    public void autosave() {
        if (running.frame() > 0) {
            saving.autosave(settings);
        }
    }

    /** Finishes saves, and says goodbye to everyone. A recording is for the caller to {@linkplain #finishRecording finish}. */
    public void close(Packet.Goodbye.Cause cause, String reason) {
        if (closed) {
            return;
        }
        closed = true;
        Callbacks.run("stop", running.rules()::stop);
        if (migration != null) {
            migration.close();
        }
        saving.finish();
        saving.deliver(roster.members(), settings);
        roster.disconnectAll(cause, reason);
    }
}
