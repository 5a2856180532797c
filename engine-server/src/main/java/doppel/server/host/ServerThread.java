package doppel.server.host;

import doppel.common.TimerResolution;
import doppel.server.admission.Bans;
import doppel.server.room.Room;
import doppel.server.running.RoomThreads;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Steps a server by the real clock, sleeps when nothing is due, and gives it a worker and threads for its rooms. */
public final class ServerThread implements AutoCloseable {
    public static final String ENDED_BY_HOST = "the host has ended the game";

    private final ExecutorService worker = Executors.newSingleThreadExecutor(new DefaultThreadFactory("worker", true));
    private final ExecutorService pool = Executors.newCachedThreadPool(new DefaultThreadFactory("room", true));

    /** Not the thread's own permit, which a task that waits for a future would use up. */
    private final Semaphore wakeUps = new Semaphore(0);

    private final Server server;
    private final Thread thread = new Thread(this::run, "server");
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile @Nullable String stopReason;

    /** Starts a server that has no room yet. */
    public ServerThread(Bans bans) {
        server = new Server(bans, worker, new RoomThreads(pool, true));
        server.onWork(wakeUps::release);
        TimerResolution.raise();
        thread.setDaemon(true);
        thread.start();
    }

    /** Whatever ends the loop, the server is closed, so that nobody is left waiting for its thread. */
    private void run() {
        boolean crashed = true;
        try {
            loop();
            crashed = false;
        } catch (InterruptedException e) {
            // Nothing of ours interrupts it, so it ends as after a crash: with its games saved.
        } finally {
            try {
                server.close(Objects.requireNonNullElse(stopReason, "the server has failed"), crashed);
                ended.complete(!crashed && !server.rooms().haveFailed());
            } finally {
                ended.complete(false);
            }
        }
    }

    private void loop() throws InterruptedException {
        while (goesOn()) {
            wakeUps.drainPermits();
            long next = server.update(System.nanoTime());
            if (goesOn()) {
                var unused =
                        wakeUps.tryAcquire(next == Room.NEVER ? next : next - System.nanoTime(), TimeUnit.NANOSECONDS);
            }
        }
    }

    private boolean goesOn() {
        return stopReason == null && !server.rooms().haveFailed();
    }

    public Server server() {
        return server;
    }

    /** Has the server stop when its last room has gone. */
    public void stopWhenEmpty() {
        server.execute(() -> server.rooms().onClosed(room -> {
            if (server.rooms().all().isEmpty() && !server.rooms().haveFailed()) {
                stop("the game is over");
            }
        }));
    }

    /** Asks the server to end its rooms for everyone, and stop. */
    public void stop(String reason) {
        if (stopReason == null) {
            stopReason = reason;
        }
        wakeUps.release();
    }

    /** Asks the server to autosave its rooms, leave each to its standbys if it has any, and stop. */
    public void shutDown(String reason) {
        server.execute(() -> {
            if (stopReason == null) {
                stop(reason);
                server.rooms().handOverAll(reason);
            }
        });
    }

    /** Asks the server to autosave its rooms, end them whoever stands by, and stop. */
    public void end() {
        server.execute(() -> {
            stop(ENDED_BY_HOST);
            server.rooms().all().forEach(room -> server.rooms().close(room, ENDED_BY_HOST, true));
        });
    }

    /** Completes once the server has stopped: with true if it was asked to, and false if it failed. */
    public CompletableFuture<Boolean> ended() {
        return ended;
    }

    /** Stops once the tasks given so far are done, and waits for that. */
    @Override
    public void close() {
        server.execute(() -> stop(ENDED_BY_HOST));
        ended.join();
        worker.shutdown();
        pool.shutdown();
    }
}
