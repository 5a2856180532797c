package doppel.server.host;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomCode;
import doppel.server.room.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's rooms, in the order of their opening. It belongs to the server's thread. */
public final class Rooms {
    /** How long a temporary room waits, empty, for its creator or for a player who has dropped. */
    public static final int EMPTY_SECONDS = 20;

    public static final int MAX_ROOMS = 256;

    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    /** A name is one word at the console, and a part of its autosaves' file names. */
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{0," + (Limits.NAME_CHARACTERS - 1) + "}");

    private final List<Hosted> rooms = new ArrayList<>();
    private Consumer<Room> closed = room -> {};
    private long failures;
    private boolean lastingFailed;
    private CompletableFuture<Void> recordings = CompletableFuture.completedFuture(null);

    public Hosted add(Room room) {
        return add(room, null);
    }

    /** @param creator the address of the client that asked for it, if it is temporary */
    Hosted add(Room room, @Nullable String creator) {
        requireFree(room.settings().name());
        Hosted hosted = new Hosted(room, RoomCode.choose("", this::isTaken), creator);
        rooms.add(hosted);
        return hosted;
    }

    /** Fails unless a room of this name can be added. */
    void requireFree(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new DoppelException(
                    "a room's name is up to " + Limits.NAME_CHARACTERS + " letters, digits, - and _, which \""
                            + PlainText.line(name, Limits.NAME_CHARACTERS) + "\" is not");
        }
        if (isTaken(name)) {
            throw new DoppelException("there is a room called " + name + " already");
        }
        if (rooms.size() >= MAX_ROOMS) {
            throw new DoppelException("the server is at its limit of " + MAX_ROOMS + " rooms");
        }
    }

    private boolean isTaken(String nameOrCode) {
        return find(nameOrCode).isPresent();
    }

    /** Gives a room another code, and says whether that was free. */
    public boolean recode(Hosted hosted, String code) {
        boolean free = find(code).orElse(hosted) == hosted;
        if (free) {
            hosted.setCode(code);
        }
        return free;
    }

    /** By name or code, in any letter case; the first for the empty name. */
    public Optional<Hosted> find(String name) {
        return rooms.stream()
                .filter(room -> name.isEmpty()
                        || room.name().equalsIgnoreCase(name)
                        || room.code().equalsIgnoreCase(name))
                .findFirst();
    }

    public List<Hosted> all() {
        return List.copyOf(rooms);
    }

    /** How many rooms have ended in an exception. */
    public long failures() {
        return failures;
    }

    /** Whether no room is left, and the operator's last one ended in an exception. */
    public boolean haveFailed() {
        return lastingFailed && rooms.isEmpty();
    }

    /** Says whom to tell of a room that has gone, for whatever reason. */
    public void onClosed(Consumer<Room> listener) {
        closed = listener;
    }

    /** Steps every room, and returns when one next needs that. */
    long update(long nanos) {
        long next = Room.NEVER;
        for (int index = 0; index < rooms.size(); index++) {
            Hosted hosted = rooms.get(index);
            try {
                next = Math.min(next, hosted.update(nanos));
                if (hosted.room().isClosed()) {
                    close(hosted, "the game is over", false);
                    index--;
                } else if (nanos >= hosted.vanishNanos()) {
                    LOG.info("room {} is empty, and is closed", hosted.name());
                    close(hosted, "the room has closed", false);
                    index--;
                }
            } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
                fail(hosted, e);
                index--;
            }
        }
        return next;
    }

    private void fail(Hosted hosted, Throwable cause) {
        failures++;
        LOG.error("room {} has failed, and is closed", hosted.name(), cause);
        end(hosted, Packet.Goodbye.Cause.FAILED, "the game failed on the server", true);
    }

    /** Ends a room for everyone in it. */
    public void close(Hosted hosted, String reason, boolean autosave) {
        end(hosted, Packet.Goodbye.Cause.ENDED, reason, autosave);
    }

    /** Autosaves a room and leaves it to its standbys. With none, it ends for this reason. */
    public void handOver(Hosted hosted, String reason) {
        attempt(hosted, "saved", hosted.room()::autosave);
        attempt(hosted, "handed over", () -> hosted.room().abdicate(reason));
        close(hosted, reason, false);
    }

    public void handOverAll(String reason) {
        all().forEach(hosted -> handOver(hosted, reason));
    }

    /** Each step is tried whatever became of the last, as the room may be broken. */
    private void end(Hosted hosted, Packet.Goodbye.Cause cause, String reason, boolean autosave) {
        rooms.remove(hosted);
        lastingFailed = hosted.isTemporary() ? lastingFailed : cause == Packet.Goodbye.Cause.FAILED;
        if (autosave) {
            attempt(hosted, "saved", hosted.room()::autosave);
        }
        attempt(hosted, "closed", () -> hosted.room().close(cause, reason));
        recordings = CompletableFuture.allOf(
                recordings, hosted.room().finishRecording().exceptionally(logged -> null));
        closed.accept(hosted.room());
    }

    /** Waits until the demos of the rooms that have gone are finished. */
    void awaitRecordings() {
        recordings.join();
    }

    private static void attempt(Hosted hosted, String what, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            LOG.error("room {} could not be {}", hosted.name(), what, e);
        }
    }
}
