package doppel.server.host;

import doppel.common.DoppelException;
import doppel.common.link.Link;
import doppel.common.wire.Packet;
import doppel.server.admission.Bans;
import doppel.server.admission.Reception;
import doppel.server.room.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Rooms and their reception. It has no thread or clock of its own: {@link ServerThread} steps it by the real one, and
 * tests by theirs. Only {@link #accept}, {@link #call} and {@link #execute} may be used from other threads.
 */
public final class Server {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final long HANDSHAKE_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    private final Bans bans;
    private final Reception reception;
    private final List<Room> rooms = new ArrayList<>();
    private final Queue<LongConsumer> tasks = new ConcurrentLinkedQueue<>();
    private volatile Runnable wake = () -> {};
    private volatile boolean closed;

    /** @param worker takes slow work off the server's thread, one task at a time */
    public Server(Bans bans, Executor worker) {
        this.bans = bans;
        this.reception = new Reception(this::room, bans, worker);
    }

    public void add(Room room) {
        rooms.add(room);
    }

    /** A room by name, or the first for the empty name. */
    public Optional<Room> room(String name) {
        return rooms.stream()
                .filter(room -> name.isEmpty() || room.settings().name().equalsIgnoreCase(name))
                .findFirst();
    }

    public Reception reception() {
        return reception;
    }

    public Bans bans() {
        return bans;
    }

    public void accept(Link link) {
        submit(nanos -> {
            if (closed) {
                link.close();
            } else {
                reception.receive(link, nanos);
            }
        });
    }

    /** Runs something on the server's thread, between frames. */
    public <T> CompletableFuture<T> call(Supplier<T> task) {
        return CompletableFuture.supplyAsync(
                () -> {
                    if (closed) {
                        throw new DoppelException("the server has stopped");
                    }
                    return task.get();
                },
                this::execute);
    }

    /** Runs something on the server's thread, between frames; once the server has stopped, on the caller's. */
    public void execute(Runnable task) {
        submit(nanos -> task.run());
    }

    private void submit(LongConsumer task) {
        tasks.add(task);
        wake.run();
        if (closed) {
            runTasks(0);
        }
    }

    private void runTasks(long nanos) {
        for (var task = tasks.poll(); task != null; task = tasks.poll()) {
            task.accept(nanos);
        }
    }

    void onWork(Runnable waker) {
        wake = waker;
    }

    /** Does what is due, and returns when there will be more, or {@link Room#NEVER}. */
    public long update(long nanos) {
        runTasks(nanos);
        long next = reception.update(nanos) ? nanos + HANDSHAKE_POLL_NANOS : Room.NEVER;
        for (int index = 0; index < rooms.size(); index++) {
            try {
                next = Math.min(next, rooms.get(index).update(nanos));
            } catch (RuntimeException | StackOverflowError e) {
                fail(rooms.remove(index--), e);
            }
        }
        return next;
    }

    private static void fail(Room room, Throwable cause) {
        LOG.error("room {} has failed, and is closed", room.settings().name(), cause);
        try {
            room.autosave();
        } catch (RuntimeException unsaved) {
            LOG.error("it could not be saved", unsaved);
        }
        room.close(Packet.Goodbye.Cause.FAILED, "the game failed on the server");
    }

    boolean hasRooms() {
        return !rooms.isEmpty();
    }

    /** Ends every room, telling its players why. */
    public void close(String reason, boolean autosave) {
        reception.close(reason);
        for (Room room : rooms) {
            if (autosave) {
                room.autosave();
            }
            room.close(Packet.Goodbye.Cause.ENDED, reason);
        }
        rooms.clear();
        closed = true;
        runTasks(0);
    }
}
