package doppel.server.room;

import doppel.common.archive.AtomicFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.state.Chat;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A room's saves. The tic is held only to copy the world; a worker compresses and writes it. */
public final class Saving {
    private static final Logger LOG = LoggerFactory.getLogger(Saving.class);

    /** A finished save, of this frame number. */
    public record Saved(Path file, int frame) {}

    private record Written(String name, BulkSender.Load copy) {}

    private final RunningGame running;
    private final Supplier<RoomSettings> settings;
    private final Storage storage;
    private final Executor worker;
    private final Queue<Written> written = new ConcurrentLinkedQueue<>();
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(null);
    private int ticsSinceAutosave;

    Saving(RunningGame running, Supplier<RoomSettings> settings, Storage storage, Executor worker) {
        this.running = running;
        this.settings = settings;
        this.storage = storage;
        this.worker = worker;
    }

    public SaveFolder folder() {
        return storage.saves();
    }

    /** Saves this moment. The future ends on the worker's thread, once the file is safe. */
    public CompletableFuture<Saved> save(String name) {
        storage.saves().fileOf(name);
        return write(() -> SaveFolder.nameOf(name));
    }

    /** Counts a tic of play, and autosaves when it is time, unless a slow disk still has the last save to write. */
    void tic() {
        long intervalTics = (long) settings.get().autosaveSeconds()
                * running.game().schema().ticsPerSecond();
        if (++ticsSinceAutosave >= intervalTics && latest.isDone()) {
            autosave();
        }
    }

    /** Autosaves, if that is on and the game has been played. */
    public void autosaveIfPlayed() {
        if (running.frame() > 0) {
            autosave();
        }
    }

    void autosave() {
        ticsSinceAutosave = 0;
        if (settings.get().autosaveSeconds() > 0) {
            String room = settings.get().name();
            String prefix = room.equals(RoomSettings.DEFAULT.name()) ? "auto" : "auto-" + room;
            latest = write(() -> storage.saves().nextAutosave(prefix)).exceptionally(failure -> {
                LOG.warn(
                        "the autosave failed: {}",
                        Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
                return null;
            });
        }
    }

    private CompletableFuture<Saved> write(Supplier<String> naming) {
        SavedGame save = running.save();
        Game game = running.game();
        CompletableFuture<Saved> done = CompletableFuture.supplyAsync(
                () -> {
                    String name = naming.get();
                    Path file = storage.saves().fileOf(name);
                    byte[] bytes = storage.encode(game, save);
                    AtomicFile.write(file, bytes);
                    written.add(new Written(name, BulkSender.Load.of(new Packet.SaveCopy(name, bytes))));
                    return new Saved(file, save.frame());
                },
                worker);
        latest = done;
        return done;
    }

    /** Tells those who are here now of the saves that the worker has finished, and queues their copies. */
    void deliver(List<Member> members) {
        if (members.isEmpty()) {
            written.clear();
        }
        for (Written save = written.poll(); save != null; save = written.poll()) {
            running.outbox().announce(new Chat("", "Saved as " + save.name()).toEvent());
            for (Member member : members) {
                if (settings.get().saveCopies() || member.visitor.link().isLocal()) {
                    member.subscriber.sendCopy(save.copy());
                }
            }
        }
    }

    /** Waits until no save is being written. The worker takes them in order. */
    void finish() {
        latest.handle((saved, failure) -> saved).join();
    }
}
