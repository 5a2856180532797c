package doppel.server.tv;

import doppel.common.game.Setting;
import doppel.common.identity.PasswordVerifier;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Tv;
import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import doppel.server.host.ListedRoom;
import doppel.server.room.RoomStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What listings and pages say of a relay: the delayed game, under a code of the relay's own. */
final class TvListing implements ListedRoom {
    private final OnAir onAir;
    private final TvViewers viewers;
    private final TvGame game;
    private final TvSettings settings;
    private final String codeKey = UUID.randomUUID().toString();
    private String code = RoomCode.choose("", taken -> false);

    TvListing(OnAir onAir, TvViewers viewers, TvGame game, TvSettings settings) {
        this.onAir = onAir;
        this.viewers = viewers;
        this.game = game;
        this.settings = settings;
    }

    /** It has no free place, so that nobody who looks for a game to play is sent here. */
    @Override
    public RoomInfo info(long nanos) {
        Optional<RoomInfo> room = onAir.status().map(Tv.Status::room);
        Map<String, String> data = new LinkedHashMap<>();
        data.put(Tv.VIEWERS, String.valueOf(viewers.count()));
        data.put("delay", String.valueOf(onAir.delaySeconds()));
        room.ifPresent(shown -> shown.data().forEach(data::putIfAbsent));
        int players = room.map(RoomInfo::players).orElse(0);
        return new RoomInfo(
                room.map(RoomInfo::name).orElse("tv"),
                code,
                onAir.game(),
                setting().map(),
                setting().mode(),
                players,
                players,
                settings.password().isPresent(),
                data);
    }

    @Override
    public RoomStatus status(long nanos) {
        Optional<Tv.Status> told = onAir.status();
        return new RoomStatus(
                onAir.frame(),
                onAir.isPaused(),
                new Summary(setting().map(), setting().mode(), Map.of()),
                told.map(status -> new Scoreline(status.phase(), 1, status.teams(), status.scores()))
                        .orElse(Scoreline.NONE),
                told.map(Tv.Status::people).orElse(List.of()).stream()
                        .map(one ->
                                new RoomStatus.Player(one.name(), one.ping(), "", one.spectator(), one.bot(), 0, 0, 0))
                        .toList(),
                List.of(),
                onAir.ticMillis(),
                new RoomStatus.TicMillis(0, 0, 0),
                false);
    }

    @Override
    public Setting setting() {
        return onAir.setting();
    }

    @Override
    public Optional<PasswordVerifier> password() {
        return settings.password();
    }

    @Override
    public String codeKey() {
        return codeKey;
    }

    @Override
    public void setCode(String code) {
        this.code = code;
    }

    @Override
    public Class<?> gameClass() {
        return game.gameClass();
    }
}
