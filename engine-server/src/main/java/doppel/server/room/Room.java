package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SavedGame;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.game.Summary;
import doppel.server.running.Callbacks;
import doppel.server.running.MatchRecords;
import doppel.server.running.RoomThreads;
import doppel.server.running.RunningGame;
import doppel.server.running.Storage;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One game and those who play it. A room has no thread or clock of its own: its methods are called one at a time, and
 * time passes only through {@link #update}. The room steps its parts, and hands them out for all else.
 */
public final class Room {
    /** What {@link #update} returns for a room that has nothing to do until someone comes. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final Logger LOG = LoggerFactory.getLogger(Room.class);

    private final RunningGame running;
    private final Roster roster;
    private final RoomNotes notes;
    private final Saving saving;
    private final RoomBackstage backstage;
    private final QuorumKeeper quorumKeeper;
    private final TvFeed tv;
    private final Broadcast broadcast;
    private final RoomControls controls;
    private final HostMigration migration;
    private final FrameTimer timer;
    private final TicTimes times;
    private final OverloadWatch overload;
    private final Change.Listener changes = this::changed;
    private RoomSettings settings;

    /**
     * Resumes a save, or starts a new game.
     *
     * @param worker compresses and writes off the room's thread, one task at a time
     */
    public Room(Game game, Optional<SavedGame> save, RoomSettings settings, Storage storage, Executor worker) {
        this.running = new RunningGame(game, save, storage.ids());
        this.settings = settings;
        Announcer announcer = new Announcer(settings.name(), running.outbox());
        this.roster = new Roster(running, announcer);

        this.quorumKeeper = new QuorumKeeper(running);
        this.notes = new RoomNotes(save.map(SavedGame::room).orElse(RoomNote.NONE), this);
        this.saving = new Saving(running, roster, this::settings, notes, storage, worker);

        MatchRecords records = new MatchRecords(running, settings.name(), storage, worker);
        this.backstage = new RoomBackstage(roster, announcer, records);
        running.stage().connect(backstage);
        this.tv = new TvFeed(this, running, roster, worker);
        this.broadcast = new Broadcast(running, roster, records, tv, storage, worker);
        this.controls = new RoomControls(running, roster, broadcast, saving);
        this.migration = new HostMigration(
                this, running, roster, worker, (int) storage.ids().getAsLong());
        this.timer = new FrameTimer(game.schema().ticsPerSecond());
        this.times = new TicTimes(game.schema().ticsPerSecond());
        this.overload = new OverloadWatch(game.schema().ticsPerSecond());
        if (save.isPresent()) {
            running.setCheckpoint();
        }
    }

    /** Lets it load maps and make packets on other threads. */
    public void setThreads(RoomThreads threads) {
        running.setThreads(threads);
    }

    /** Whether an update may now take long. */
    public boolean hasWork(long nanos) {
        return nanos >= controls.loader().nextNanos() || (!isResting() && timer.isDue(nanos));
    }

    private boolean isResting() {
        return isClosed() || (isEmpty() && !migration.isWatching() && !tv.isWatched());
    }

    /** Runs a frame if one is due, and returns when the next is. */
    public long update(long nanos) {
        saving.update();
        controls.loader().update(nanos);
        if (isEmpty()) {
            // What is said to an empty room must not pile up for whoever comes next.
            running.outbox().clear();
        }
        if (isResting()) {
            timer.rest();
            overload.rest();
        } else if (timer.isDue(nanos)) {
            long lateNanos = timer.startFrame(nanos);
            long started = System.nanoTime();
            if (migration.yieldsToRival(nanos, lateNanos)) {
                migration.saveBeforeYielding();
                close(Packet.Goodbye.Cause.MOVED, "the game has gone on at another host");
            } else if (!isEmpty()) {
                overload.frame(settings.name(), nanos, timer.inFrames(lateNanos) >= 1);
                frame(nanos, timer.inFrames(lateNanos));
                times.add(System.nanoTime() - started);
            } else {
                migration.updateStandbys(running.moment(true));
                tv.idle(nanos);
            }
        }
        return Math.min(timer.nextNanos(), controls.loader().nextNanos());
    }

    private void frame(long nanos, double lateFrames) {
        roster.listen(nanos);
        roster.fillWithBots(settings);
        running.startFrame();
        boolean advancing = quorumKeeper.update(roster.members(), roster.botCount(), settings.maxPlayers())
                && !running.isPaused()
                && !controls.loader().isLoading()
                && !migration.holdsWorld();
        if (advancing) {
            running.startTic(roster.isPlayed(nanos));
            roster.runCommands();
            running.rules().tic();
        }
        backstage.removeExpelled(nanos);
        roster.removeOutdated();
        replicate(running.moment(!advancing), nanos, lateFrames);
        String destination = running.stage().takeDestination();
        String ending = running.stage().ending();
        if (ending != null) {
            close(Packet.Goodbye.Cause.ENDED, ending);
        } else if (destination != null) {
            Callbacks.run("travel", () -> follow(destination));
        } else if (advancing) {
            saving.tic();
        }
    }

    private void replicate(Moment now, long nanos, double lateFrames) {
        broadcast.startFrame(now);
        running.world().commit(changes);
        migration.updateStandbys(now);
        broadcast.send(now, settings.rate(), nanos, lateFrames);
    }

    private void changed(Change change) {
        broadcast.changed(change);
        roster.changed(change);
        migration.changed(change);
    }

    private void follow(String destination) {
        Optional<SavedGame> checkpoint =
                running.checkpointBefore(running.stage().retriesBeforeTic());
        CompletableFuture<Void> arrival = checkpoint.isPresent()
                ? CompletableFuture.runAsync(() -> controls.load(running.game(), checkpoint.get()), Runnable::run)
                : controls.startTravel(destination);
        var unused = arrival.exceptionally(failure -> {
            Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
            if (cause instanceof DoppelException) {
                LOG.warn("{}", cause.getMessage());
                controls.say("Cannot go on to " + destination + ": " + cause.getMessage());
            } else {
                LOG.error("the game failed in travel", cause);
            }
            return null;
        });
    }

    /** Seats an applicant, or says why not. */
    public Optional<String> admit(Applicant applicant, long nanos) {
        if (quorumKeeper.keepsOut(applicant)) {
            return Optional.of("the room is locked: the game has started");
        }
        return backstage
                .refusal(applicant, nanos)
                .or(() -> roster.admit(applicant, settings, broadcast.publication(), nanos));
    }

    public RoomControls controls() {
        return controls;
    }

    public QuorumKeeper quorum() {
        return quorumKeeper;
    }

    public Saving saves() {
        return saving;
    }

    public RoomNotes notes() {
        return notes;
    }

    public GameIdentity identity() {
        return running.identity();
    }

    /** Asks for a code. Call it before the room is added to a server. */
    public void setCode(String code) {
        notes.setCode(code);
    }

    public Broadcast broadcast() {
        return broadcast;
    }

    public TvFeed tv() {
        return tv;
    }

    public HostMigration migration() {
        return migration;
    }

    public RoomStatus status() {
        return new RoomStatus(
                running.frame(),
                running.isPaused(),
                running.summary(),
                running.scoreline(),
                roster.status(),
                roster.members().stream()
                        .flatMap(member -> member.awaited().stream())
                        .toList(),
                times.summary(),
                broadcast.packetMillis(),
                overload.isOverloaded());
    }

    /** The earliest release that can play here now. */
    public Release neededRelease() {
        return running.neededRelease();
    }

    public int frame() {
        return running.frame();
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

    /** Applies the rows of {@link HostingOptions} that are not among its settings, as it is opened to others. */
    public void openWith(OptionValues options) {
        Quorum quorum = Quorum.of(options);
        notes.opened(options);
        // With none of these options, the game keeps its own quorum.
        if (!quorum.equals(Quorum.OPEN)) {
            quorumKeeper.setQuorum(quorum);
        }
        if (options.get(HostingOptions.MIGRATION)) {
            migration.allow();
        }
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
        return running.isStopped();
    }

    /** Closes the room, leaving the game to the standbys as of this very tic. With none, it ends for this reason. */
    public void abdicate(String reason) {
        if (isClosed() || !migration.hasStandby()) {
            close(Packet.Goodbye.Cause.ENDED, reason);
            return;
        }
        running.world().commit(changes);
        migration.handOver(running.moment(true));
        close(Packet.Goodbye.Cause.MOVED, "the host has handed the game over");
    }

    /** Finishes saves, and says goodbye to everyone. A recording is for the caller to {@linkplain Broadcast#finishRecording finish}. */
    public void close(Packet.Goodbye.Cause cause, String reason) {
        if (isClosed()) {
            return;
        }
        running.stop();
        tv.close(cause, reason);
        controls.loader().abandon("the room has closed");
        migration.close(cause, reason);
        // Where play goes on elsewhere, nobody is kept waiting for the disk. The server waits for it in their place.
        if (cause != Packet.Goodbye.Cause.MOVED) {
            saving.finish();
        }
        saving.update();
        roster.disconnectAll(cause, reason);
    }
}
