package doppel.server.host;

import doppel.common.game.Setting;
import doppel.common.identity.PasswordVerifier;
import doppel.common.wire.RoomInfo;
import doppel.server.game.Summary;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import doppel.server.succession.RoomListing;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A room, with what only its server knows of it. */
public final class OpenRoom implements ListedRoom {

    private final Room room;
    private final RoomStep step;
    private final @Nullable String creator;
    private final CachedValue<RoomStatus> status;
    private final CachedValue<Summary> summary;
    private String code;
    private Map<String, String> data = Map.of();

    private long emptySinceNanos = Room.NEVER;

    OpenRoom(Room room, String code, @Nullable String creator) {
        this.room = room;
        this.step = new RoomStep(room);
        this.code = code;
        this.creator = creator;
        this.status = new CachedValue<>(room::status);
        this.summary = new CachedValue<>(room::summary);
    }

    public Room room() {
        return room;
    }

    public String name() {
        return room.settings().name();
    }

    public String code() {
        return code;
    }

    @Override
    public void setCode(String code) {
        this.code = code;
    }

    /** Says what listings show besides the game's own figures. */
    public void setData(Map<String, String> data) {
        this.data = new LinkedHashMap<>(data);
    }

    /** Whether a client opened it, so that it goes when it is empty. */
    public boolean isTemporary() {
        return creator != null;
    }

    RoomListing listing() {
        return new RoomListing(code, data, isTemporary());
    }

    boolean wasCreatedBy(String household) {
        return household.equals(creator);
    }

    RoomStep step() {
        return step;
    }

    /** Starts something that touches this room alone before its next frame, so that however long it takes, others go on. */
    public <T> CompletableFuture<T> start(Function<Room, CompletableFuture<T>> task) {
        return step.add(task);
    }

    /** When a temporary room will have been empty for long enough. Ask after each step. */
    long vanishNanos(long nanos) {
        emptySinceNanos = room.isEmpty() ? Math.min(emptySinceNanos, nanos) : Room.NEVER;
        return isTemporary() && emptySinceNanos != Room.NEVER
                ? emptySinceNanos + TimeUnit.SECONDS.toNanos(Rooms.EMPTY_SECONDS)
                : Room.NEVER;
    }

    @Override
    public RoomStatus status(long nanos) {
        return status.at(nanos);
    }

    @Override
    public Setting setting() {
        Summary now = room.summary();
        return new Setting(now.map(), now.mode(), room.game().content());
    }

    @Override
    public Optional<PasswordVerifier> password() {
        return room.settings().password();
    }

    @Override
    public String codeKey() {
        return room.migration().codeKey();
    }

    @Override
    public Class<?> gameClass() {
        return room.game().getClass();
    }

    @Override
    public RoomInfo info(long nanos) {
        Summary now = summary.at(nanos);
        Map<String, String> shown = new LinkedHashMap<>(data);
        now.counts().forEach((name, count) -> shown.putIfAbsent(name, count.toString()));
        return new RoomInfo(
                name(),
                code,
                room.game().schema().game(),
                now.map(),
                now.mode(),
                room.playerCount(),
                room.settings().maxPlayers(),
                room.settings().password().isPresent(),
                shown);
    }
}
