package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.Release;
import doppel.common.archive.SaveFolder;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.link.SimulatedNetwork;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import doppel.server.room.Storage;
import doppel.server.standby.StandbyHost;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Machines on a simulated network that can be killed, stopped and cut off: a dedicated host, and players willing to host. */
final class Village {
    private static final String HOST = "host";

    /** One process: a server, a client, or a client with a standby's server. */
    final class Machine {
        final String name;
        final Server server = new Server(new Bans(null), Runnable::run);
        final List<SimulatedNetwork.Runner> runners = new ArrayList<>();
        final List<FaultyLink> links = new ArrayList<>();
        final int port = machines.size() + 1;
        Client client;
        /** The release that its hellos name. */
        Release release = Release.CURRENT;

        boolean dead;
        long cutOffUntil;

        Machine(String name) {
            this.name = name;
            machines.add(this);
            runners.add(network.start(server::update, ofMillis(2)));
        }

        Link dial(Migration.Contact contact) {
            Machine target = machines.get(contact.port() - 1);
            FaultyLink link = network.connect(target.dead ? Link::close : target.server::accept, Faults.lag(30, 10));
            links.add(link);
            target.links.add(link);
            link.stall(TimeUnit.NANOSECONDS.toMillis(Math.max(cutOffUntil, target.cutOffUntil) - network.nanos()));
            return release.equals(Release.CURRENT) ? link : naming(release, link);
        }

        void kill() {
            dead = true;
            runners.forEach(SimulatedNetwork.Runner::stop);
            links.forEach(FaultyLink::cut);
        }

        /** As SIGSTOP: nothing runs, and no socket closes. */
        void stop(double seconds) {
            runners.forEach(runner -> runner.freeze(ofMillis((long) (seconds * 1000))));
        }

        /** Its link to the world fails, while it goes on running. */
        void cutOff(double seconds) {
            cutOffUntil = network.nanos() + (long) (seconds * 1e9);
            links.forEach(link -> link.stall((long) (seconds * 1000)));
        }

        Optional<Room> hosted() {
            return dead ? Optional.empty() : server.room("").filter(room -> !room.isClosed());
        }

        int steps() {
            return Dots.dotOf(client.mirror().world(), client.mirror().seat())
                    .orElseThrow()
                    .steps();
        }
    }

    final SimulatedNetwork network;
    final Machine host;

    private final List<Machine> machines = new ArrayList<>();
    private final Game game;
    private final ClientGame clientGame;
    private final Storage storage;

    Village(long seed, RoomSettings settings, Path folder) {
        this(seed, settings, folder, new Dots(40), new Dots(40));
    }

    Village(long seed, RoomSettings settings, Path folder, Game game, ClientGame clientGame) {
        this.game = game;
        this.clientGame = clientGame;
        network = new SimulatedNetwork(seed);
        storage = new Storage(new SaveFolder(folder), null);
        host = new Machine(HOST);
        Room room = new Room(game, Optional.empty(), settings, storage, Runnable::run);
        room.migration().allow(0, host::dial, host.server.bans()::lines);
        host.server.add(room);
    }

    Machine connect(Login login, Machine target, boolean willing) {
        Machine machine = new Machine(login.name());
        Migration.Contact home = new Migration.Contact("local", target.port, "");
        machine.client = new Client(machine.dial(home), login, clientGame);
        machine.client.steerWith((world, seat) ->
                () -> Arrays.copyOf(new int[] {1}, game.schema().command().size()));
        machine.client.followGame(home, machine::dial);
        if (willing) {
            machine.client.offerToHost(new StandbyHost(siteOf(machine), setting -> game, storage));
        }
        machine.runners.add(network.start(machine.client::update, ofMillis(7)));
        network.runUntil(
                () -> machine.client.state() == ConnectionState.IN_PLAY
                        || machine.client.state().isOver(),
                ofSeconds(5));
        run(0.5);
        return machine;
    }

    Machine join(String name, boolean willing) {
        return connect(Testbed.login(name), host, willing);
    }

    private static Link naming(Release release, Link link) {
        return (Link) Proxy.newProxyInstance(
                Link.class.getClassLoader(), new Class<?>[] {Link.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("send")
                            && Packet.decode((byte[]) arguments[0]) instanceof Packet.Hello hello) {
                        arguments[0] = new Packet.Hello(
                                        hello.protocol(),
                                        hello.game(),
                                        hello.room(),
                                        hello.name(),
                                        hello.publicKey(),
                                        hello.spectator(),
                                        hello.message(),
                                        release,
                                        hello.capabilities())
                                .encode();
                    }
                    return method.invoke(link, arguments);
                });
    }

    private StandbyHost.Site siteOf(Machine machine) {
        return new StandbyHost.Site() {
            @Override
            public Server server() {
                return machine.server;
            }

            @Override
            public Migration.Volunteer open() {
                return new Migration.Volunteer(machine.port, "");
            }

            @Override
            public Link connect() {
                LocalLink.Pair ends = LocalLink.pair(network::nanos);
                machine.server.accept(ends.server());
                return ends.client();
            }

            @Override
            public void close() {
                machine.server.update(network.nanos());
                machine.dead = true;
            }
        };
    }

    void run(double seconds) {
        network.run(ofMillis((long) (seconds * 1000)));
    }

    List<Machine> hosts() {
        return machines.stream().filter(machine -> machine.hosted().isPresent()).toList();
    }

    /** Checks that there is one host, and that exactly these players are in play there. */
    Machine assertTogether(Machine... players) {
        assertThat(hosts()).extracting(machine -> machine.name).hasSize(1);
        for (Machine player : players) {
            assertThat(player.client.state())
                    .as("%s: %s", player.name, player.client.reason())
                    .isEqualTo(ConnectionState.IN_PLAY);
        }
        assertThat(hosts().get(0).hosted().orElseThrow().status().players())
                .extracting(RoomStatus.Player::name)
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(players).map(player -> player.name).toList());
        return hosts().get(0);
    }
}
