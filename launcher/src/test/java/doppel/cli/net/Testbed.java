package doppel.cli.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.SimulatedNetwork;
import doppel.common.mirror.Differences;
import doppel.common.mirror.Mirror;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import doppel.common.state.World;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.platform.commons.support.ReflectionSupport;

/** A real server with one room, and real clients, on a simulated network. */
public final class Testbed {
    private static final Map<String, PlayerKey> KEYS = new ConcurrentHashMap<>();

    public final SimulatedNetwork network;
    public final Server server;
    public final Room room;
    public final SaveFolder saves;

    final SimulatedNetwork.Runner serverRunner;
    private final ClientGame clientGame;

    /** A client, with its end of the link and what it has heard. */
    public record Guest(Client client, FaultyLink link, SimulatedNetwork.Runner runner, List<Event> events) {
        public World world() {
            return client.mirror().world();
        }

        public int seat() {
            return client.mirror().seat();
        }

        public List<String> chat() {
            return events.stream()
                    .filter(event -> event.is(Chat.LAYOUT))
                    .map(event -> Chat.of(event).text())
                    .toList();
        }
    }

    public Testbed(
            Game game, ClientGame clientGame, RoomSettings settings, Optional<SavedGame> save, Path folder, long seed) {
        this.clientGame = clientGame;
        network = new SimulatedNetwork(seed);
        saves = new SaveFolder(folder);
        server = new Server(new Bans(null), Runnable::run);
        room = new Room(game, save, settings, new Storage(saves, null), Runnable::run);
        server.add(room);
        serverRunner = network.start(server::update, ofMillis(1));
    }

    public static Testbed ofDots(int crumbs, RoomSettings settings, Path folder) {
        Dots dots = new Dots(crumbs);
        return new Testbed(dots, dots, settings, Optional.empty(), folder, 1);
    }

    public static Login login(String name) {
        return Login.of(name, KEYS.computeIfAbsent(name, Testbed::keyOf));
    }

    /** The same in every run: keys are in the world, and so decide how small it packs and how soon it arrives. */
    private static PlayerKey keyOf(String name) {
        try {
            SecureRandom seeded = SecureRandom.getInstance("SHA1PRNG");
            seeded.setSeed(name.getBytes(UTF_8));
            KeyPairGenerator generator = KeyPairGenerator.getInstance("Ed25519");
            generator.initialize(NamedParameterSpec.ED25519, seeded);
            KeyPair keys = generator.generateKeyPair();
            return ReflectionSupport.newInstance(
                    PlayerKey.class,
                    keys.getPublic().getEncoded(),
                    keys.getPrivate().getEncoded());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Starts to connect. */
    public Guest connect(Login login, Faults faults) {
        FaultyLink link = network.connect(server::accept, faults);
        Client client = new Client(link, login, clientGame);
        List<Event> events = new ArrayList<>();
        client.mirror().addListener(new Mirror.Listener() {
            @Override
            public void event(Event event) {
                events.add(event);
            }
        });
        return new Guest(client, link, network.start(client::update, ofMillis(7)), events);
    }

    /** Connects, and runs until in play. */
    public Guest join(String name, Faults faults) {
        Guest guest = connect(login(name), faults);
        awaitPlay(guest);
        return guest;
    }

    public void awaitPlay(Guest guest) {
        network.runUntil(
                () -> guest.client().state() == ConnectionState.IN_PLAY
                        || guest.client().state().isOver(),
                ofSeconds(60));
        assertThat(guest.client().state()).as(guest.client().reason()).isEqualTo(ConnectionState.IN_PLAY);
    }

    public void run(double seconds) {
        network.run(ofMillis((long) (seconds * 1000)));
    }

    public List<String> differences(Guest guest) {
        return Differences.between(room.world(), guest.world(), guest.seat());
    }

    /** Pauses the room, and checks that these mirrors come to equal what they may see of it. */
    public void assertConverges(List<Guest> guests) {
        room.controls().setPaused(true);
        run(0.5);
        for (Guest guest : guests) {
            awaitPlay(guest);
            for (int waited = 0;
                    waited < 240
                            && (!guest.client().mirror().moment().paused()
                                    || guest.client().state() != ConnectionState.IN_PLAY
                                    || !differences(guest).isEmpty());
                    waited++) {
                run(0.5);
            }
            assertThat(differences(guest)).isEmpty();
            assertThat(guest.world().tic()).isEqualTo(room.world().tic());
        }
    }
}
