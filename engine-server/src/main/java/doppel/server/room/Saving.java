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
final class Saving {
    private static final Logger LOG = LoggerFactory.getLogger(Saving.class);

    private record Written(String name, BulkSender.Load copy) {}

    private final RunningGame running;
    private final Storage storage;
    private final Executor worker;
    private final Queue<Written> written = new ConcurrentLinkedQueue<>();
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(null);
    private int ticsSinceAutosave;

    Saving(RunningGame running, Storage storage, Executor worker) {
        this.running = running;
        this.storage = storage;
        this.worker = worker;
    }

    CompletableFuture<Room.Saved> save(String name) {
        storage.saves().fileOf(name);
        return write(() -> SaveFolder.nameOf(name));
    }

    /** Counts a tic of play, and autosaves when it is time, unless a slow disk still has the last save to write. */
    void tic(RoomSettings settings) {
        if (++ticsSinceAutosave
                        >= (long) settings.autosaveSeconds()
                                * running.game().schema().ticsPerSecond()
                && latest.isDone()) {
            autosave(settings);
        }
    }

    void autosave(RoomSettings settings) {
        ticsSinceAutosave = 0;
        if (settings.autosaveSeconds() > 0) {
            String prefix = settings.name().equals(RoomSettings.DEFAULT.name()) ? "auto" : "auto-" + settings.name();
            latest = write(() -> storage.saves().nextAutosave(prefix)).exceptionally(failure -> {
                LOG.warn(
                        "the autosave failed: {}",
                        Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
                return null;
            });
        }
    }

    private CompletableFuture<Room.Saved> write(Supplier<String> naming) {
        SavedGame save = running.save();
        Game game = running.game();
        CompletableFuture<Room.Saved> done = CompletableFuture.supplyAsync(
                () -> {
                    String name = naming.get();
                    Path file = storage.saves().fileOf(name);
                    byte[] bytes = storage.encode(game, save);
                    AtomicFile.write(file, bytes);
                    written.add(new Written(name, BulkSender.Load.of(new Packet.SaveCopy(name, bytes))));
                    return new Room.Saved(file, save.frame());
                },
                worker);
        latest = done;
        return done;
    }

    /** Tells those who are here now of the saves that the worker has finished, and queues their copies. */
    void deliver(List<Member> members, RoomSettings settings) {
        if (members.isEmpty()) {
            written.clear();
        }
        for (Written save = written.poll(); save != null; save = written.poll()) {
            running.outbox().announce(new Chat("", "Saved as " + save.name()).toEvent());
            for (Member member : members) {
                if (settings.saveCopies() || member.visitor.link().isLocal()) {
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
