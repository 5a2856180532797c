package doppel.server.host;

import doppel.server.room.Room;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Steps a server by the real clock, and sleeps when nothing is due. */
public final class ServerThread {
    private record Stop(String reason, boolean autosave) {}

    private final Server server;
    private final Thread thread = new Thread(this::run, "server");
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile @Nullable Stop stop;

    public ServerThread(Server server) {
        this.server = server;
    }

    public void start() {
        server.onWork(() -> LockSupport.unpark(thread));
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        try {
            while (stop == null && server.hasRooms()) {
                long next = server.update(System.nanoTime());
                if (next != Room.NEVER) {
                    LockSupport.parkNanos(next - System.nanoTime());
                } else if (server.hasRooms()) {
                    LockSupport.park();
                }
            }
            Stop asked = Objects.requireNonNullElse(stop, new Stop("the server has failed", false));
            server.close(asked.reason(), asked.autosave());
            ended.complete(stop != null);
        } finally {
            ended.complete(false);
        }
    }

    /** Asks the server to end its rooms and stop. */
    public void stop(String reason, boolean autosave) {
        if (stop == null) {
            stop = new Stop(reason, autosave);
        }
        LockSupport.unpark(thread);
    }

    /** Completes once the server has stopped: with true if it was asked to, and false if it failed. */
    public CompletableFuture<Boolean> ended() {
        return ended;
    }
}
