package doppel.server.room;

import doppel.common.identity.PasswordVerifier;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import java.util.List;

/**
 * All that a standby must know to run a room as its host did, besides the world.
 *
 * @param idleFrames the frame number less the tics that people have played, which stays the same while they play
 */
public record RoomPolicy(RoomSettings settings, Quorum quorum, boolean locked, List<String> bans, long idleFrames) {
    byte[] encode() {
        WireOut out = new WireOut()
                .text(settings.name())
                .unsigned(settings.maxPlayers())
                .unsigned(settings.maxSpectators())
                .unsigned(settings.rate());
        out.list(
                settings.password().stream().toList(),
                verifier -> out.counted(verifier.salt()).counted(verifier.secret()));
        out.unsigned(settings.bots()).bool(settings.saveCopies()).unsigned(settings.autosaveSeconds());
        out.unsigned(quorum.playersToStart())
                .bool(quorum.needsReady())
                .unsigned(quorum.playersToGoOn())
                .bool(quorum.locksAtStart());
        return out.bool(locked)
                .list(bans, out::text)
                .signed((int) Math.max(Integer.MIN_VALUE, idleFrames))
                .toBytes();
    }

    public static RoomPolicy decode(byte[] secrets) {
        WireIn in = new WireIn(secrets);
        RoomSettings settings = new RoomSettings(
                in.text(),
                in.unsigned(),
                in.unsigned(),
                in.unsigned(),
                in.list(() -> new PasswordVerifier(in.counted(), in.counted())).stream()
                        .findFirst(),
                in.unsigned(),
                in.bool(),
                in.unsigned());
        return new RoomPolicy(
                settings,
                new Quorum(in.unsigned(), in.bool(), in.unsigned(), in.bool()),
                in.bool(),
                in.list(in::text),
                in.hasMore() ? in.signed() : 0);
    }
}
