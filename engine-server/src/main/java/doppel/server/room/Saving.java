package doppel.server.room;

import doppel.common.archive.AtomicFile;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SaveLabel;
import doppel.common.archive.SaveWriter;
import doppel.common.archive.SavedGame;
import doppel.common.state.Chat;
import doppel.common.state.Gathering;
import doppel.common.state.Reference;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.running.RunningGame;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A room's saves. The tic is held only to copy the world; a worker compresses and writes it. */
public final class Saving {
    private static final Logger LOG = LoggerFactory.getLogger(Saving.class);

    /** A finished save, of this frame number. */
    public record Saved(Path file, int frame) {}

    /**
     * @param forEveryone false for an autosave, which is news only to those who get a copy
     * @param copy null if the save failed
     */
    private record News(String text, boolean forEveryone, BulkSender.@Nullable Load copy) {}

    private final RunningGame running;
    private final Roster roster;
    private final Supplier<RoomSettings> settings;
    private final RoomNotes notes;
    private final Storage storage;
    private final SaveWriter writer;
    private final Executor worker;
    private final Queue<News> news = new ConcurrentLinkedQueue<>();
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(null);
    private volatile @Nullable String failure;
    private int ticsSinceAutosave;
    private long soonTics = Long.MAX_VALUE;
    private String autosavedLineage = "";
    private boolean attended;

    Saving(
            RunningGame running,
            Roster roster,
            Supplier<RoomSettings> settings,
            RoomNotes notes,
            Storage storage,
            Executor worker) {
        this.running = running;
        this.roster = roster;
        this.settings = settings;
        this.notes = notes;
        this.storage = storage;
        this.writer = new SaveWriter(storage.saves());
        this.worker = worker;
        worker.execute(() -> AtomicFile.removeAbandonedDrafts(storage.saves().path()));
    }

    public SaveFolder folder() {
        return storage.saves();
    }

    /** Saves this moment. The future ends on the worker's thread, once the file is safe. */
    public CompletableFuture<Saved> save(String name) {
        folder().fileOf(name);
        running.setCheckpoint();
        Supplier<Saved> writing = snapshot(SaveFolder.nameOf(name), writer::writeNamed);
        CompletableFuture<Saved> done = CompletableFuture.supplyAsync(writing, worker);
        latest = done;
        return done;
    }

    /** Counts a tic of play, and autosaves when it is time, unless a slow disk still has the last save to write. */
    void tic() {
        long intervalTics = (long) settings.get().autosaveSeconds()
                * running.game().schema().ticsPerSecond();
        if (++ticsSinceAutosave >= Math.min(intervalTics, soonTics) && latest.isDone()) {
            autosaveIfPlayed();
        }
    }

    /**
     * For a game that has come from another host, whose last autosave may be a whole interval old. The next is made in a
     * second, when the worker has sent everyone their world.
     */
    void autosaveSoon() {
        ticsSinceAutosave = 0;
        soonTics = running.game().schema().ticsPerSecond();
    }

    /** For a game that can outlive this host, which needs a save of it to take it back after a crash. */
    void autosaveOnce() {
        if (!running.lineage().equals(autosavedLineage) && soonTics == Long.MAX_VALUE) {
            autosaveIfPlayed();
        }
    }

    /** Autosaves, if that is on and a person has played. What bots do after the last person was saved is not worth a file. */
    public void autosaveIfPlayed() {
        ticsSinceAutosave = 0;
        soonTics = Long.MAX_VALUE;
        if (settings.get().autosaveSeconds() > 0) {
            saveIfPlayed();
        }
    }

    /** The same, even if autosaves are off. */
    void saveIfPlayed() {
        GameIdentity identity = running.identity();
        if (identity.playedTics() == 0 || running.isStopped()) {
            return;
        }
        autosavedLineage = identity.lineage();
        String prefix = autosavePrefix(settings.get().name());
        boolean playing = roster.playerCount() > 0;
        Supplier<Saved> writing = snapshot("", (meta, bytes) -> writer.writeAutosave(prefix, meta, bytes));
        Supplier<Optional<Saved>> task = () -> playing
                        || folder().list().stream()
                                .noneMatch(save -> save.identity().equals(identity))
                ? Optional.of(writing.get())
                : Optional.empty();
        latest = CompletableFuture.supplyAsync(task, worker).exceptionally(thrown -> {
            failure = Objects.requireNonNullElse(thrown.getCause(), thrown).getMessage();
            LOG.warn("the autosave failed: {}", failure);
            // The cause names this machine's folders, which are not for the players.
            news.add(new News("The autosave failed; the host's log says why", true, null));
            return Optional.empty();
        });
    }

    /** What the names of a room's autosaves have before their number. */
    public static String autosavePrefix(String room) {
        return room.equals(RoomSettings.DEFAULT.name()) ? "auto" : "auto-" + room;
    }

    /**
     * Copies this moment, and returns the slow work of writing it.
     *
     * @param name empty for an autosave
     */
    private Supplier<Saved> snapshot(String name, BiFunction<Meta, byte[], Path> place) {
        boolean dedicated = Gathering.of(running.world()).map(Gathering::host).orElse(Reference.NONE) == Reference.NONE;
        SavedGame save = running.save().with(notes.note(dedicated));
        Meta meta = SaveFile.metaOf(
                save, new SaveLabel(name, storage.guest()), storage.clock().instant());
        Game game = running.game();
        return () -> {
            byte[] bytes = SaveFile.encode(save, meta, storage.picture(game, save.world()));
            Path file = place.apply(meta, bytes);
            failure = null;
            String savedAs = name.isEmpty() ? SaveFolder.nameOf(String.valueOf(file.getFileName())) : name;
            news.add(new News(
                    "Saved as " + savedAs, !name.isEmpty(), BulkSender.Load.of(new Packet.SaveCopy(savedAs, bytes))));
            return new Saved(file, save.frame());
        };
    }

    /** Autosaves when the last player has gone, and hands out the saves that the worker has finished. */
    void update() {
        boolean wasAttended = attended;
        attended = roster.playerCount() > 0;
        // An idle room may wait for days, and then be killed.
        if (wasAttended && !attended) {
            autosaveIfPlayed();
        }
        for (News next = news.poll(); next != null; next = news.poll()) {
            if (next.forEveryone()) {
                running.outbox().announce(new Chat("", next.text()).toEvent());
            }
            for (Member member : roster.members()) {
                if (next.copy() != null
                        && ((settings.get().saveCopies() && !running.isFogged())
                                || member.applicant.link().isLocal())) {
                    member.subscriber.sendCopy(next.copy());
                    if (!next.forEveryone()) {
                        member.tell(next.text());
                    }
                }
            }
        }
    }

    /** Waits until no save is being written. The worker takes them in order. */
    public void finish() {
        latest.handle((saved, thrown) -> saved).join();
    }

    /** Why the last autosave failed, unless a save has succeeded since. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }
}
