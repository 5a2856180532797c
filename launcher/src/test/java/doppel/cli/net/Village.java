package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.Release;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.game.Setting;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.link.SimulatedNetwork;
import doppel.common.mirror.Mirror;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import doppel.common.state.Schema;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.common.wire.Tv;
import doppel.server.admin.StandbyHandler;
import doppel.server.admin.SubscribeHandler;
import doppel.server.admin.Upstream;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.ReturnHandler;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import doppel.server.running.Storage;
import doppel.server.standby.DedicatedSite;
import doppel.server.standby.DedicatedStandby;
import doppel.server.standby.DemoPlan;
import doppel.server.standby.StandbyHost;
import doppel.server.tv.TvGame;
import doppel.server.tv.TvRelay;
import doppel.server.tv.TvSettings;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One game's machines on a simulated network, which can be killed, restarted, stopped and cut off: a dedicated host,
 * players willing to host, and dedicated standbys.
 */
final class Village {
    private static final PlayerKey ADMIN = Testbed.login("admin").key();

    /** How often servers and clients are stepped. */
    record Pace(Duration server, Duration client) {
        static final Pace FINE = new Pace(ofMillis(2), ofMillis(7));

        /** About once a tic, which takes far less time to simulate. */
        static final Pace COARSE = new Pace(ofMillis(19), ofMillis(28));
    }

    /** One process: a server, a client, or a client with a standby's server. */
    final class Machine {
        final String name;
        final int port;
        final Server server = new Server(new Bans(null), Runnable::run);
        final List<SimulatedNetwork.Runner> runners = new ArrayList<>();
        final List<String> heard = new ArrayList<>();
        Client client;

        /** The release that its hellos name. */
        Release release = Release.CURRENT;

        /** Of the links that it opens. */
        Faults faults = Faults.lag(30, 10);

        /** Whether it can be reached only through the lobby. */
        boolean behindNat;

        boolean dead;

        private Machine(String name, int port) {
            this.name = name;
            this.port = port;
            machines.put(port, this);
            server.profile().setDialer(this::dial);
            server.profile().deriveSecretsFrom(() -> name);
            server.profile().setReach("", relay(), new Migration.Ask(hasLobby, false, false));
            server.requests().serve(Migration.Return.class, new ReturnHandler(server, setting -> game)::open);
            server.requests()
                    .serve(
                            Service.StandBy.class,
                            new StandbyHandler(server, PlayerKey.text(ADMIN.publicKey())::equals)::open);
            // Only the first host knows the relays' key.
            server.requests()
                    .serve(Tv.Subscribe.class, new SubscribeHandler(server, key -> port == 1 && isRelays(key))::open);
            runners.add(network.start(
                    nanos -> {
                        server.update(nanos);
                        afterServerStep.accept(this);
                    },
                    pace.server()));
        }

        Migration.Contact contact() {
            return new Migration.Contact("local", port, "");
        }

        private String relay() {
            return hasLobby ? "%024x".formatted(port) : "";
        }

        Migration.Volunteer offer() {
            return new Migration.Volunteer(port, "", relay(), "");
        }

        Link dial(Migration.Contact contact) {
            Machine target = machines.get(contact.port());
            boolean lost = target.behindNat && contact.relay().isEmpty();
            Cable cable = new Cable(
                    this,
                    target,
                    network.connect(lost ? link -> {} : target.dead ? Link::close : target.server::accept, faults));
            cables.add(cable);
            splits.forEach(cable::suffer);
            return release.equals(Release.CURRENT) ? cable : naming(release, cable);
        }

        void kill() {
            dead = true;
            runners.forEach(SimulatedNetwork.Runner::stop);
            loseLinks();
        }

        void loseLinks() {
            cables.stream()
                    .filter(cable -> cable.from == this || cable.to == this)
                    .forEach(Cable::close);
        }

        /** As SIGSTOP: nothing runs, and no socket closes. */
        void stop(double seconds) {
            runners.forEach(runner -> runner.freeze(ofMillis((long) (seconds * 1000))));
        }

        /** Its link to the world fails, while it goes on running. */
        void cutOff(double seconds) {
            split(seconds, this);
        }

        Optional<Room> hosted() {
            return dead ? Optional.empty() : server.room(settings.name()).filter(room -> !room.isClosed());
        }

        /** How many of its player's commands have been run. */
        int steps() {
            return Dots.dotOf(client.mirror().world(), client.mirror().seat())
                    .orElseThrow()
                    .steps();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** Those on the ports of one side reach only each other. */
    private record Split(Set<Integer> side, long untilNanos) {}

    /** A link whose closing, too, is held up by a split. */
    private final class Cable implements Link {
        final Machine from;
        final Machine to;
        private final FaultyLink link;
        private long heldUntilNanos;
        private boolean closed;

        Cable(Machine from, Machine to, FaultyLink link) {
            this.from = from;
            this.to = to;
            this.link = link;
        }

        void suffer(Split split) {
            if (split.side.contains(from.port) != split.side.contains(to.port)) {
                heldUntilNanos = Math.max(heldUntilNanos, split.untilNanos);
                link.stall(TimeUnit.NANOSECONDS.toMillis(split.untilNanos - network.nanos()));
            }
        }

        private boolean isHeld() {
            return network.nanos() < heldUntilNanos;
        }

        /** Says whether it is gone at both ends. */
        boolean tidy() {
            if (closed && !isHeld()) {
                link.cut();
            }
            return closed && !isHeld();
        }

        @Override
        public void send(byte[] packet) {
            link.send(packet);
        }

        @Override
        public void flush() {
            link.flush();
        }

        @Override
        public Arrival poll() {
            return link.poll();
        }

        @Override
        public String ended() {
            return isHeld() ? null : link.ended();
        }

        @Override
        public String peer() {
            return link.peer();
        }

        @Override
        public void close() {
            closed = true;
            if (from.dead || to.dead) {
                tidy();
            } else if (!isHeld()) {
                link.close();
            }
        }
    }

    final SimulatedNetwork network;
    final Storage storage;
    final RoomSettings settings;
    final String code;
    Machine host;
    Consumer<Machine> afterServerStep = machine -> {};

    private final Map<Integer, Machine> machines = new LinkedHashMap<>();
    private final List<Cable> cables = new ArrayList<>();
    private final List<Split> splits = new ArrayList<>();
    private final Game game;
    private final ClientGame clientGame;
    private final boolean hasLobby;
    private final Pace pace;

    Village(long seed, RoomSettings settings, Path folder) {
        this(seed, settings, folder, new Dots(40), new Dots(40));
    }

    Village(long seed, RoomSettings settings, Path folder, Game game, ClientGame clientGame) {
        this(new SimulatedNetwork(seed), seed, Pace.FINE, settings, folder, false, game, clientGame);
    }

    /** @param hasLobby whether everyone can be reached through a relay too */
    Village(SimulatedNetwork network, RoomSettings settings, Path folder, boolean hasLobby) {
        this(network, 1, Pace.FINE, settings, folder, hasLobby, new Dots(40), new Dots(40));
    }

    /** @param seed of the room's code, and of the ids of its games and hosts */
    Village(
            SimulatedNetwork network,
            long seed,
            Pace pace,
            RoomSettings settings,
            Path folder,
            boolean hasLobby,
            Game game,
            ClientGame clientGame) {
        this.game = game;
        this.clientGame = clientGame;
        this.network = network;
        this.settings = settings;
        this.hasLobby = hasLobby;
        this.pace = pace;
        SplittableRandom random = new SplittableRandom(seed);
        code = random.ints(6, 2, 10).mapToObj(String::valueOf).collect(Collectors.joining());
        InstantSource clock = () -> Instant.EPOCH.plus(Duration.ofDays(20_000)).plusNanos(network.nanos());
        storage = new Storage(new SaveFolder(folder), null, clock, random::nextLong, false);
        network.start(
                nanos -> {
                    cables.removeIf(Cable::tidy);
                    splits.removeIf(split -> split.untilNanos <= nanos);
                },
                pace.client());
        startHost(Optional.empty());
    }

    /** Starts the first host, or starts it again. */
    void startHost(Optional<Path> save) {
        host = new Machine("host", 1);
        Room room = new Room(
                game,
                save.map(file -> storage.saves().resumed(SaveFile.read(file, game.schema()))),
                settings,
                storage,
                Runnable::run);
        room.setCode(code);
        room.migration().allow();
        host.server.add(room);
    }

    /** For a time, these reach only each other. */
    void split(double seconds, Machine... side) {
        Split split = new Split(
                Arrays.stream(side).map(machine -> machine.port).collect(Collectors.toSet()),
                network.nanos() + (long) (seconds * 1e9));
        splits.add(split);
        cables.forEach(cable -> cable.suffer(split));
    }

    Machine newMachine(String name) {
        return new Machine(name, machines.size() + 1);
    }

    /** Starts {@code serve --standby-for}. */
    Machine standBy(Machine machine, Machine primary) {
        startStandby(machine, primary);
        run(1);
        return machine;
    }

    /** The same, without waiting. */
    void startStandby(Machine machine, Machine primary) {
        DedicatedStandby.Repertoire dots = new DedicatedStandby.Repertoire() {
            @Override
            public Schema schema(String name) {
                return game.schema();
            }

            @Override
            public Game open(String name, Setting setting) {
                return game;
            }
        };
        machine.server.poll(new DedicatedStandby(
                new Upstream(primary.contact(), machine::dial, ADMIN),
                new DedicatedSite(machine.server, machine.offer(), DemoPlan.NONE, room -> {}),
                dots,
                storage)::update);
    }

    /** Starts {@code tv}, with the key of that name. The key of "relay" is obeyed. */
    TvRelay relay(Machine machine, Machine source, String key, TvGame shown, TvSettings tv) {
        TvRelay relay = new TvRelay(
                machine.server,
                new Upstream(source.contact(), machine::dial, Testbed.login(key).key()),
                shown,
                tv);
        relay.feedRelays(machine.server, Village::isRelays);
        run(0.5);
        return relay;
    }

    private static boolean isRelays(String key) {
        return key.equals(PlayerKey.text(Testbed.login("relay").key().publicKey()));
    }

    Machine connect(Login login, Machine target, boolean willing) {
        return connect(newMachine(login.name()), login, target, willing);
    }

    Machine connect(Machine machine, Login login, Machine target, boolean willing) {
        startClient(machine, login, target, willing);
        network.runUntil(
                () -> machine.client.state() == ConnectionState.IN_PLAY
                        || machine.client.state().isOver(),
                ofSeconds(5));
        run(0.5);
        return machine;
    }

    /** The same, without waiting. */
    void startClient(Machine machine, Login login, Machine target, boolean willing) {
        startClient(machine, machine.dial(target.contact()), login, target, willing);
    }

    void startClient(Machine machine, Link link, Login login, Machine target, boolean willing) {
        machine.client = new Client(link, login, clientGame);
        machine.client.steerWith((world, seat) ->
                () -> Arrays.copyOf(new int[] {1}, game.schema().command().size()));
        machine.client.followGame(target.contact(), machine::dial);
        machine.client.mirror().addListener(new Mirror.Listener() {
            @Override
            public void event(Event event) {
                if (event.is(Chat.LAYOUT)) {
                    machine.heard.add(Chat.of(event).text());
                }
            }
        });
        if (willing) {
            machine.client.offerToHost(new StandbyHost(siteOf(machine), setting -> game, storage.asGuest()));
        }
        machine.runners.add(network.start(machine.client::update, pace.client()));
    }

    Machine join(String name, boolean willing) {
        return join(newMachine(name), willing);
    }

    Machine join(Machine machine, boolean willing) {
        return connect(machine, Testbed.login(machine.name), host, willing);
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
            public Migration.Volunteer open(Migration.Ask ask) {
                return machine.offer();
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
        return machines.values().stream()
                .filter(machine -> machine.hosted().isPresent())
                .toList();
    }

    /** Checks that there is one host, and that exactly these players are in play there. */
    Machine assertTogether(Machine... players) {
        assertThat(hosts()).hasSize(1);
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
