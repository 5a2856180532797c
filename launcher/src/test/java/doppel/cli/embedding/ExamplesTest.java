package doppel.cli.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.connection.Participant;
import doppel.client.embed.GameGuest;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.identity.KeyRing;
import doppel.common.link.Address;
import doppel.common.state.World;
import doppel.examples.gems.Gems;
import doppel.examples.maze.Maze;
import doppel.server.embed.GameHost;
import doppel.server.game.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the examples get from the engine with no code of their own, over real sockets and the real command. */
@Timeout(180)
class ExamplesTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Address LOOPBACK = new Address("127.0.0.1", 0);

    private final List<GameGuest> guests = new ArrayList<>();

    @TempDir
    Path home;

    @AfterEach
    void leave() {
        guests.forEach(GameGuest::close);
        guests.clear();
    }

    @ParameterizedTest
    @CsvSource({"maze, runners", "gems, players"})
    void aGameSavesResumesRecordsSeeksAndIsReadByTheTools(String name, String pieces) throws IOException {
        Game game = name.equals("maze") ? new Maze() : new Gems();
        Doppel doppel = new Doppel(home);
        Path demo = home.resolve("match.demo.zip");
        JsonNode saving;
        try (Background server = serve(name, "--record", demo)) {
            Address address = Address.parse(server.next().required("listening").asText());
            Client ann = join(game, address, "Ann").client();
            join(game, address, "Bob");
            playUntil(() -> ann.mirror().moment().acknowledged() > 3);
            saving = server.ask("save midway");
            int savedAt = saving.required("tic").asInt();
            playUntil(() -> ann.mirror().moment().frame() > savedAt + 2);
        }
        leave();

        Path save = Path.of(saving.required("file").asText());
        for (Path file : List.of(save, demo)) {
            assertThat(doppel.run("info", file, "--json")
                            .json()
                            .required("game")
                            .asText())
                    .isEqualTo(name);
            assertThat(doppel.run("verify", file).status()).isZero();
        }
        JsonNode saved = doppel.run("dump", save).json().required("tables");
        assertThat(saved.required(pieces).findValuesAsText("name")).containsExactly("Ann", "Bob");
        assertThat(doppel.run("dump", demo).json().at("/tables/" + pieces).findValuesAsText("name"))
                .containsExactly("Ann", "Bob");

        SavedGame midway = SaveFile.read(save, game.schema());
        try (DemoPlayer player = DemoPlayer.open(demo, game.schema())) {
            player.seek(player.lastFrame());
            assertThat(player.mirror().world().tic())
                    .isGreaterThan(midway.world().tic());
            while (player.mirror().moment().frame() > midway.frame()) {
                player.step(-1);
            }
            assertThat(player.mirror().world().hash()).isEqualTo(midway.world().hash());
        }

        try (Background server = serve(name, "--load", save)) {
            Address address = Address.parse(server.next().required("listening").asText());
            server.ask("pause");
            join(game, address, "Bob");
            join(game, address, "Ann");
            JsonNode resumed = doppel.run(
                            "dump", server.ask("save again").required("file").asText())
                    .json();
            assertThat(resumed.required("tables").get(pieces)).isEqualTo(saved.get(pieces));
        }
    }

    @Test
    void mazeGoesOnWhenItsServerIsKilled() throws IOException {
        Maze maze = new Maze();
        try (Doppel.Running server =
                new Doppel(home).start("serve", "--game", "maze", "--migration", "--bind", "127.0.0.1", "--port", 0)) {
            Address address = Address.parse(server.next().required("listening").asText());
            List<Client> players = List.of(
                    standBy(maze, new GameGuest(address, login("Ann"), maze)),
                    join(maze, address, "Bob").client());
            Client ann = players.get(0);
            playUntil(() -> players.stream().allMatch(Client::hasStandby));
            List<Integer> seats =
                    players.stream().map(player -> player.peers().ownId()).toList();
            int tic = ann.mirror().world().tic();

            server.process().destroyForcibly();
            playUntil(() -> players.stream()
                    .allMatch(player -> player.stats().migrations() == 1
                            && player.mirror().world().tic() > tic + 10));
            assertThat(players).map(player -> player.peers().ownId()).isEqualTo(seats);
            assertThat(players.get(1).peers().roster())
                    .filteredOn(Participant::host)
                    .map(Participant::name)
                    .containsExactly("Ann");
        }
    }

    @Test
    void aPlayerWhoHostsMazeHandsItToTheOtherOnLeaving() {
        Maze maze = new Maze();
        Client bob;
        try (GameHost host = new GameHost(maze, home)) {
            host.allowMigration();
            enter(new GameGuest(host.connect(), login("Ann"), maze));
            bob = standBy(maze, new GameGuest(host.listen(LOOPBACK), login("Bob"), maze));
            playUntil(host::hasStandby);
        }
        playUntil(() -> bob.stats().migrations() == 1 && bob.state() == ConnectionState.IN_PLAY);
        assertThat(bob.peers().isWaiting()).isTrue();
        assertThat(bob.peers().roster())
                .map(player -> player.name() + (player.host() ? " hosts" : "") + (player.active() ? "" : " is away"))
                .containsExactly("Ann is away", "Bob hosts");
    }

    @Test
    void aHostRecordsSavesAndLoadsForItsOwnProgram() {
        Gems gems = new Gems();
        Path demo = home.resolve("own.demo.zip");
        try (GameHost host = new GameHost(gems, home)) {
            host.startRecording(demo);
            Client ann = enter(new GameGuest(host.connect(), login("Ann"), gems::schema))
                    .client();
            host.command("save early");
            int savedTic = SaveFile.read(home.resolve("early.save.zip")).world().tic();
            playUntil(() -> ann.mirror().world().tic() > savedTic + 2);
            host.command("pause");
            host.command("load early");
            assertThat(host.inspect(World::tic)).isEqualTo(savedTic);
            assertThatThrownBy(() -> host.command("load missing"))
                    .isInstanceOf(DoppelException.class)
                    .hasMessageContaining("missing");
            host.finishRecording().join();
            assertThat(new Doppel(home)
                            .run("info", demo, "--json")
                            .json()
                            .path("complete")
                            .asBoolean())
                    .isTrue();
        }
        assertThat(new Doppel(home).run("verify", demo).status()).isZero();
    }

    private Background serve(String game, String flag, Object file) throws IOException {
        return new Doppel(home)
                .startHere("serve", "--bind=127.0.0.1", "--port=0", "--no-lan", "--game", game, flag, file);
    }

    private Login login(String name) {
        return Login.of(name, new KeyRing(home.resolve("keys")).keyOf(name));
    }

    private GameGuest join(Game game, Address address, String name) {
        return enter(new GameGuest(address, login(name), game::schema));
    }

    private Client standBy(Game game, GameGuest guest) {
        guest.offerToHost(GameHost.standby(game, home, 0));
        return enter(guest).client();
    }

    /** Both games take dx and dy. Going right and down takes a piece away from where a new game has it. */
    private GameGuest enter(GameGuest guest) {
        guests.add(guest);
        guest.client().steerWith((world, seat) -> () -> world.tic() % 2 == 0 ? new int[] {1, 0} : new int[] {0, 1});
        playUntil(() -> guest.client().state() == ConnectionState.IN_PLAY);
        return guest;
    }

    private void playUntil(BooleanSupplier done) {
        await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> {
                    guests.forEach(guest -> guest.client().update(System.nanoTime()));
                    return done.getAsBoolean();
                });
    }
}
