package doppel.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.Login;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.game.Predictor;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.server.admission.Bans;
import doppel.server.admission.RequestRouter;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** A room and a client that a test steps, with the packets between them in its hands. */
final class Session {
    private static final long TIC_NANOS = 1_000_000_000L / 35;

    private static final int TICS = 40;
    private static final DoomGame GAME = SmallGame.of(SmallGame.wad().read());

    private static final ClientGame DOOM = new ClientGame() {
        @Override
        public Schema schema() {
            return DoomSchema.SCHEMA;
        }

        @Override
        public Optional<Predictor> predictor(World world, Seat seat) {
            return Optional.of(new PlayerPredictor(new DoomWorld(world), seat.reference()));
        }
    };

    /** Moves a room or a client on, and is the other end of its link. */
    static final class End {
        private final LocalLink.Pair links = LocalLink.remotePair(this::now);
        private LongConsumer update = unused -> {};
        private long nanos;

        private long now() {
            return nanos;
        }

        /** Delivers packets, lets a tic pass, and gives what was sent in it. */
        List<byte[]> exchange(List<byte[]> packets) {
            packets.forEach(links.client()::send);
            nanos += TIC_NANOS;
            update.accept(nanos);
            return Stream.generate(links.client()::poll)
                    .takeWhile(Objects::nonNull)
                    .map(Link.Arrival::packet)
                    .toList();
        }
    }

    record Packets(List<byte[]> toServer, List<byte[]> toClient) {}

    private Session() {}

    /** Plays a short honest game. */
    static Packets play(Room room) {
        List<byte[]> toServer = new ArrayList<>();
        List<byte[]> toClient = new ArrayList<>();
        End server = server(room);
        End client = client();
        List<byte[]> down = List.of();
        for (int tic = 0; tic < TICS; tic++) {
            List<byte[]> up = client.exchange(down);
            down = server.exchange(up);
            toServer.addAll(up);
            toClient.addAll(down);
        }
        assertThat(room.status().players()).as("an honest client joins").hasSize(1);
        toServer.add(new Packet.Say("hello").encode());
        return new Packets(toServer, toClient);
    }

    static Room room(Scratch scratch) {
        Storage storage = new Storage(new SaveFolder(scratch.path("saves")), null);
        return new Room(GAME, Optional.empty(), RoomSettings.DEFAULT, storage, Runnable::run);
    }

    static End server(Room room) {
        End end = new End();
        RequestRouter router = new RequestRouter(name -> Optional.of(room), new Bans(null), Runnable::run);
        router.receive(end.links.server(), 0);
        end.update = nanos -> {
            router.update(nanos);
            room.update(nanos);
        };
        return end;
    }

    static End client() {
        End end = new End();
        Client client = new Client(end.links.server(), Login.of("Ann", null), DOOM);
        client.steerWith(SmallGame.pilots());
        end.update = client::update;
        return end;
    }
}
