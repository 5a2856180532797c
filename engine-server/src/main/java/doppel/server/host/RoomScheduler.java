package doppel.server.host;

import doppel.server.room.Room;
import doppel.server.running.RoomThreads;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Spreads the rooms' steps over threads. The server's own work may touch any room, so it is done only when all stand still.
 * While it waits for a slow room, those that are quicker go on.
 */
final class RoomScheduler {
    /** How often a room that is held back is looked at again. A step that is shorter is simply waited for. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private final List<OpenRoom> rooms;
    private final RoomThreads threads;
    private final Runnable wake;

    /** Since when the server's own work has been waiting. */
    private long waitingSince = Room.NEVER;

    /** @param wake asks for another update, from any thread */
    RoomScheduler(List<OpenRoom> rooms, RoomThreads threads, Runnable wake) {
        this.rooms = rooms;
        this.threads = threads;
        this.wake = wake;
    }

    /** Whether no room is being stepped. That stays true until the next {@link #step}. */
    boolean isStill() {
        for (int index = 0; index < rooms.size(); index++) {
            if (rooms.get(index).step().isRunning()) {
                return false;
            }
        }
        return true;
    }

    void awaitStill() {
        while (!isStill()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    /**
     * Steps the rooms, or starts to, and returns when there will be more to do.
     *
     * @param serverWaits whether the server has work that needs all rooms to stand still
     */
    long step(long nanos, boolean serverWaits) {
        waitingSince = serverWaits ? Math.min(waitingSince, nanos) : Room.NEVER;
        long slowestNanos = serverWaits ? longestAwaited(nanos) : Room.NEVER;
        long next = Room.NEVER;
        for (int index = 0; index < rooms.size(); index++) {
            OpenRoom entry = rooms.get(index);
            RoomStep step = entry.step();
            if (step.isRunning() || step.failure() != null) {
                continue;
            }
            if (!goesApart(entry.room()) || !step.hasWork(nanos)) {
                step.run(nanos);
                next = Math.min(next, step.nextNanos());
            } else if (Math.max(POLL_NANOS, step.tookNanos()) < slowestNanos) {
                step.start(nanos, threads.pool(), wake);
            } else {
                next = Math.min(next, nanos + POLL_NANOS);
            }
        }
        return next;
    }

    private boolean goesApart(Room room) {
        return threads.real() && rooms.size() > 1 && room.game().isThreadSafe();
    }

    /** Only steps from before the server's wait count, or two rooms could take turns for ever. */
    private long longestAwaited(long nanos) {
        long longest = 0;
        for (int index = 0; index < rooms.size(); index++) {
            RoomStep step = rooms.get(index).step();
            if (step.isRunning() && step.startedNanos() < waitingSince) {
                longest = Math.max(longest, nanos - step.startedNanos());
            }
        }
        return longest;
    }
}
