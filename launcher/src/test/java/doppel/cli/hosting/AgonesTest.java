package doppel.cli.hosting;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.cli.net.Dots;
import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.common.archive.SaveFolder;
import doppel.common.link.Faults;
import doppel.common.socket.Links;
import doppel.server.admission.Bans;
import doppel.server.agones.FleetReporter;
import doppel.server.agones.Sidecar;
import doppel.server.assembly.LocalServer;
import doppel.server.game.RoomSettings;
import doppel.server.host.Rooms;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --agones}, against a stand-in for the sidecar. */
class AgonesTest {
    private static final String SERVE = "serve --agones --iwad builtin --no-monsters --no-lan --max-players 6";

    @TempDir
    Path home;

    private StandInSidecar sidecar;

    @BeforeEach
    void startSidecar() throws IOException {
        sidecar = new StandInSidecar();
    }

    @AfterEach
    void stopSidecar() {
        if (sidecar != null) {
            sidecar.close();
        }
    }

    private Doppel inPod() {
        return new Doppel(home, Map.of("AGONES_SDK_HTTP_PORT", "" + sidecar.port()));
    }

    private void awaitPlayers(int count, int capacity) {
        Links.await()
                .until(() ->
                        sidecar.counters.get("players").equals(Map.of("count", "" + count, "capacity", "" + capacity)));
    }

    @Test
    void aServersLifeWithASidecarThatStartsLateAndDiesMidway() throws IOException {
        sidecar.down = true;
        try (Daemon lobby = Daemon.of(home, "lobby --trust 127.0.0.0/8");
                Doppel.Running server = inPod().start((Object[])
                        (SERVE + " --bind 127.0.0.1 --port 0 --lobby " + lobby.address).split(" "))) {
            String address = server.next().get("listening").asText();
            Links.await().until(() -> server.errors().contains("still trying"));

            sidecar.down = false;
            awaitPlayers(0, 6);
            assertThat(sidecar.state).isEqualTo("Ready");
            Links.await()
                    .until(() -> listed(lobby).contains(StandInSidecar.PUBLIC_HOST + ":" + StandInSidecar.PUBLIC_PORT));

            Background bots = inPod().startHere("bots", address, "--light", "--count", 2);
            try (bots) {
                awaitPlayers(2, 6);
                assertThat(sidecar.state).isEqualTo("Allocated");

                sidecar.down = true;
                int tic = server.ask("status").get("tic").asInt();
                Links.await().until(() -> server.ask("status").get("tic").asInt() > tic + 70);
                sidecar.down = false;
            }
            assertThat(bots.next().get("dropped").asInt()).isZero();

            server.terminate();
            assertThat(server.status()).as(server.errors()).isZero();
        }
        assertThat(sidecar.count("/ready")).isOne();
        assertThat(sidecar.count("/allocate")).isOne();
        assertThat(sidecar.state).isEqualTo("Shutdown");
        assertThat(home.resolve("saves")).isDirectoryRecursivelyContaining("glob:**.save.zip");
    }

    private String listed(Daemon lobby) {
        return new Doppel(home)
                .run("servers", "--no-lan", "--lobby", lobby.address)
                .out();
    }

    @Test
    void aLobbyBelievesOnlyTheNetworksThatItTrusts() throws IOException {
        try (Daemon lobby = Daemon.of(home, "lobby --trust 10.0.0.0/8");
                Daemon server = Daemon.serve(home, "--lobby", lobby.address, "--public-address", "127.0.0.7")) {
            Links.await().until(() -> listed(lobby).contains(":" + server.address.port()));
            assertThat(listed(lobby)).doesNotContain("127.0.0.7");
        }
    }

    @Test
    void aBadPortIsNamed() {
        Doppel.Result result = new Doppel(home, Map.of("AGONES_SDK_HTTP_PORT", "http"))
                .run((Object[]) (SERVE + " --bind 127.0.0.1 --port 0").split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("AGONES_SDK_HTTP_PORT is a port");
    }

    @Test
    void theStandInFindsWhatTheDefinitionsForbid() {
        RestDefinitions definitions = new RestDefinitions();
        String json = "application/json";
        String counter = "/v1beta1/counters/players";

        assertThat(definitions.faults("PUT", "/ready", json, "{}", "{}")).containsExactly("PUT /ready is not defined");
        assertThat(definitions.faults("POST", "/ready", json, "", "{}")).hasSize(1);
        assertThat(definitions.faults("PATCH", counter, json, "{\"count\":1,\"size\":\"1\"}", "{}"))
                .hasSize(2);
    }

    /** The reporter's rounds, by the test's own clock. */
    @Nested
    class Rounds {
        private final Dots dots = new Dots(0);
        private final LocalServer server = new LocalServer(new Bans(null), setting -> dots);
        private final AtomicBoolean emptied = new AtomicBoolean();
        private FleetReporter reporter;
        private Room room;

        @BeforeEach
        void open() {
            room = new Room(
                    dots,
                    Optional.empty(),
                    RoomSettings.DEFAULT,
                    new Storage(new SaveFolder(home), null),
                    server.worker());
            server.add(room);
            reporter = new FleetReporter(
                    new Sidecar(sidecar.port()), server.server(), address -> {}, () -> emptied.set(true));
        }

        @AfterEach
        void close() {
            server.close();
        }

        private void reportAt(int second) {
            reporter.report(SECONDS.toNanos(second));
        }

        private Client join() {
            Client client = new Client(server.connect(), Login.of("Ann", null), dots);
            Links.await().until(() -> {
                client.update(System.nanoTime());
                return server.server().ask(room::playerCount) == 1;
            });
            return client;
        }

        private void leave(Client client) {
            client.close();
            Links.await().until(() -> server.server().ask(room::isEmpty));
        }

        @Test
        void anAllocatedServerStopsOnceItHasStayedEmpty() {
            reportAt(0);
            reportAt(1000);
            assertThat(emptied).as("a server that is only ready waits for ever").isFalse();

            Client ann = join();
            reportAt(1001);
            leave(ann);
            reportAt(1002);
            ann = join();
            reportAt(1010);
            leave(ann);
            reportAt(1011);
            reportAt(1010 + Rooms.EMPTY_SECONDS);
            assertThat(emptied).as("one who came back started the wait again").isFalse();

            reportAt(1011 + Rooms.EMPTY_SECONDS);
            assertThat(emptied).isTrue();
        }

        @Test
        void oneThatAgonesAllocatedWaitsLongerForItsFirstPlayer() {
            sidecar.state = "Allocated";
            sidecar.counters = Map.of();

            reportAt(0);
            reportAt(FleetReporter.FIRST_PLAYER_SECONDS - 1);
            assertThat(emptied).isFalse();
            reportAt(FleetReporter.FIRST_PLAYER_SECONDS);

            assertThat(emptied).isTrue();
            assertThat(sidecar.calls).containsOnly("/health", "/gameserver");
        }

        @Test
        void aStuckServerReportsNoHealth() {
            CompletableFuture<Void> freed = new CompletableFuture<>();
            server.server().execute(freed::join);
            reportAt(0);
            freed.complete(null);
            assertThat(sidecar.count("/health")).isZero();

            reportAt(1);
            assertThat(sidecar.count("/health")).isOne();
        }

        @Test
        void norDoesOneThatAnswersWhileARoomWithPlayersStandsStill() {
            Testbed bed = Testbed.ofDots(0, RoomSettings.DEFAULT, home);
            bed.join("Ann", Faults.NONE);
            FleetReporter stepped = new FleetReporter(new Sidecar(sidecar.port()), bed.server, address -> {}, () -> {});
            Runnable roundWithoutAFrame = () -> {
                CompletableFuture<Void> round = CompletableFuture.runAsync(() -> stepped.report(0));
                Links.await().until(() -> {
                    bed.server.update(bed.server.nanos());
                    return round.isDone();
                });
            };

            roundWithoutAFrame.run();
            roundWithoutAFrame.run();
            assertThat(sidecar.count("/health")).isOne();

            bed.run(0.1);
            roundWithoutAFrame.run();
            assertThat(sidecar.count("/health")).isEqualTo(2);
        }
    }
}
