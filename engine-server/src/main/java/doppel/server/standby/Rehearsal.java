package doppel.server.standby;

import doppel.common.DoppelException;
import doppel.common.Versions;
import doppel.common.archive.SavedGame;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.option.OptionValues;
import doppel.common.wire.Packet;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hosts a copy of a replica for one made-up player, by a made-up clock, and throws it away. A server that has never
 * run a room takes seconds to load the code and read the map, which a real take-over cannot spare.
 */
final class Rehearsal {
    private static final Logger LOG = LoggerFactory.getLogger(Rehearsal.class);
    private static final RoomSettings UNSAVED =
            RoomSettings.of("rehearsal", Optional.empty(), OptionValues.NONE).withSaving(false, 0);
    private static final int FRAMES = 20;

    private final PlayerKey key = PlayerKey.generate();
    private final LocalLink.Pair ends = LocalLink.remotePair(() -> 0);
    private int epoch;
    private int receivedBytes;

    private Rehearsal() {}

    /** It is slow, and changes the save's world. */
    static void run(Game game, SavedGame save, Storage storage) {
        LOG.info("rehearsing a take-over, in a room of its own with a made-up player");
        Server server = new Server(new Bans(null), Runnable::run);
        try {
            game.origin(save.setting().map());
            server.add(new Room(game, Optional.of(save), UNSAVED, storage, Runnable::run));
            new Rehearsal()
                    .play(server, TimeUnit.SECONDS.toNanos(1) / game.schema().ticsPerSecond());
        } catch (DoppelException e) {
            LOG.warn("this standby may not be able to take over: {}", e.getMessage());
        } finally {
            server.close("", false);
        }
    }

    private void play(Server server, long frameNanos) {
        server.accept(ends.server());
        send(new Packet.Hello(Versions.PROTOCOL, "", "", "made-up player", key.publicKey(), false, ""));
        for (int frame = 0; frame < FRAMES; frame++) {
            server.update(frame * frameNanos);
            for (Link.Arrival arrival = ends.client().poll();
                    arrival != null;
                    arrival = ends.client().poll()) {
                receivedBytes += arrival.packet().length;
                answer(Packet.decode(arrival.packet()));
            }
            if (epoch != 0) {
                send(new Packet.Input(epoch, receivedBytes, 0, List.of()));
            }
        }
    }

    private void answer(Packet packet) {
        if (packet instanceof Packet.Challenge challenge) {
            send(new Packet.Proof(key.sign(challenge.nonce()), new byte[0]));
        } else if (packet instanceof Packet.Welcome) {
            receivedBytes = 0;
        } else if (packet instanceof Packet.Offer offer) {
            epoch = offer.epoch();
            send(new Packet.Want(epoch, 0, List.of()));
        }
    }

    private void send(Packet packet) {
        ends.client().send(packet.encode());
    }
}
