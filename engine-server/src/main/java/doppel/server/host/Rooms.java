package doppel.server.host;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomCode;
import doppel.server.room.Room;
import doppel.server.running.RoomThreads;
import doppel.server.succession.HostProfile;
import doppel.server.succession.RoomListing;
import java.util.ArrayList;
import java.util.Comparator;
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

    private final HostProfile profile;
    private final RoomThreads threads;
    private final RoomScheduler scheduler;
    private final List<OpenRoom> rooms = new ArrayList<>();
    private Consumer<Room> closed = room -> {};
    private volatile @Nullable String unsaved;
    private long failures;
    private boolean lastingFailed;
    private CompletableFuture<Void> recordings = CompletableFuture.completedFuture(null);

    Rooms(HostProfile profile, RoomThreads threads, Runnable wake) {
        this.profile = profile;
        this.threads = threads;
        this.scheduler = new RoomScheduler(rooms, threads, wake);
    }

    /** Adds a room that was another server's. */
    public OpenRoom inherit(Room room, RoomListing listing) {
        OpenRoom entry = add(room, listing.temporary() ? "" : null);
        entry.setData(listing.data());
        return entry;
    }

    public OpenRoom add(Room room) {
        return add(room, null);
    }

    /** @param creator the address of the client that asked for it, if it is temporary */
    OpenRoom add(Room room, @Nullable String creator) {
        requireFree(room.settings().name());
        OpenRoom entry = new OpenRoom(room, RoomCode.choose(room.notes().code(), this::isTaken), creator);
        room.setCode(entry.code());
        room.migration().attach(profile, entry::listing);
        room.setThreads(threads);
        rooms.add(entry);
        return entry;
    }

    /** Fails unless a room of this name can be added. */
    void requireFree(String name) {
        if (!isName(name)) {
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

    public static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    private boolean isTaken(String nameOrCode) {
        return find(nameOrCode).isPresent();
    }

    /** Gives a room another code, and says whether that was free. */
    public boolean recode(ListedRoom entry, String code) {
        boolean free = find(code).filter(other -> other != entry).isEmpty();
        if (free) {
            entry.setCode(code);
        }
        return free;
    }

    /** By name or code, in any letter case; the first for the empty name. */
    public Optional<OpenRoom> find(String name) {
        return rooms.stream()
                .filter(room -> name.isEmpty()
                        || room.name().equalsIgnoreCase(name)
                        || room.code().equalsIgnoreCase(name))
                .findFirst();
    }

    public List<OpenRoom> all() {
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

    /** Says which room has gone with its last autosave failed, if any has. Any thread may ask. */
    public Optional<String> unsaved() {
        return Optional.ofNullable(unsaved);
    }

    /** Says whom to tell of a room that has gone, for whatever reason. */
    public void onClosed(Consumer<Room> listener) {
        closed = listener;
    }

    RoomScheduler scheduler() {
        return scheduler;
    }

    /** When the first room that stands still is to be taken away; now or earlier, if one has ended. */
    long nextEndNanos(long nanos) {
        long next = Room.NEVER;
        for (int index = 0; index < rooms.size(); index++) {
            OpenRoom entry = rooms.get(index);
            if (!entry.step().isRunning()) {
                boolean over = entry.step().failure() != null || entry.room().isClosed();
                next = Math.min(next, over ? nanos : entry.vanishNanos(nanos));
            }
        }
        return next;
    }

    /** Takes away the rooms that have ended, failed or been empty too long. All must stand still. */
    void removeEnded(long nanos) {
        for (OpenRoom entry : all()) {
            Throwable failure = entry.step().failure();
            if (failure != null) {
                failures++;
                LOG.error("room {} has failed, and is closed", entry.name(), failure);
                end(entry, Packet.Goodbye.Cause.FAILED, "the game failed on the server", true);
            } else if (entry.room().isClosed()) {
                close(entry, "the game is over", false);
            } else if (nanos >= entry.vanishNanos(nanos)) {
                LOG.info("room {} is empty, and is closed", entry.name());
                close(entry, "the room has closed", false);
            }
        }
    }

    /** Ends a room for everyone in it. */
    public void close(OpenRoom entry, String reason, boolean autosave) {
        end(entry, Packet.Goodbye.Cause.ENDED, reason, autosave);
    }

    /** Autosaves a room and leaves it to its standbys. With none, it ends for this reason. */
    public void handOver(OpenRoom entry, String reason) {
        handOver(List.of(entry), reason);
    }

    /** The same for several. All are on their way before any save is waited for. */
    public void handOver(List<OpenRoom> entries, String reason) {
        Comparator<OpenRoom> movingFirst =
                Comparator.comparing(entry -> !entry.room().migration().hasStandby());
        for (OpenRoom entry : entries.stream().sorted(movingFirst).toList()) {
            attempt(entry, "saved", entry.room().saves()::autosaveIfPlayed);
            attempt(entry, "handed over", () -> entry.room().abdicate(reason));
        }
        entries.forEach(entry -> close(entry, reason, false));
    }

    public void handOverAll(String reason) {
        handOver(all(), reason);
    }

    /** Each step is tried whatever became of the last, as the room may be broken. */
    private void end(OpenRoom entry, Packet.Goodbye.Cause cause, String reason, boolean autosave) {
        rooms.remove(entry);
        lastingFailed = entry.isTemporary() ? lastingFailed : cause == Packet.Goodbye.Cause.FAILED;
        if (autosave) {
            attempt(entry, "saved", entry.room().saves()::autosaveIfPlayed);
        }
        attempt(entry, "closed", () -> entry.room().close(cause, reason));
        entry.step().runTasks();
        entry.room().saves().finish();
        entry.room().saves().failure().ifPresent(why -> unsaved = "room " + entry.name() + " was not saved: " + why);
        recordings = CompletableFuture.allOf(
                recordings,
                entry.room().broadcast().records().finish(),
                entry.room().broadcast().finishRecording().exceptionally(logged -> null));
        closed.accept(entry.room());
    }

    /** Waits until the demos of the rooms that have gone are finished. */
    void awaitRecordings() {
        recordings.join();
    }

    private static void attempt(OpenRoom entry, String what, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            LOG.error("room {} could not be {}", entry.name(), what, e);
        }
    }
}
