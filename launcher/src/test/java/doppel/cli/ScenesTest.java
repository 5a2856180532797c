package doppel.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.common.Release;
import doppel.common.archive.SaveFile;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Library;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import doppel.common.state.World;
import doppel.common.text.BundledText;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the maps in {@code scenes/} with the real commands, and holds the player's end against dsda-doom's. */
class ScenesTest {
    private static final double TOLERANCE_UNITS = 6;

    /** A row of the index. Its place is x, y, z and the lowest z on the way. */
    record Expected(String name, String rules, int players, List<String> place) {
        void assertReached(World world) {
            Thing body = body(world);
            assertReached(Fixed.toDouble(body.x()), Fixed.toDouble(body.y()), Fixed.toDouble(body.z()));
        }

        void assertReached(double... actual) {
            for (int axis = 0; axis < actual.length; axis++) {
                if (!place.get(axis).equals("-")) {
                    assertThat(actual[axis])
                            .as("%s, figure %d of %s", name, axis + 1, place)
                            .isCloseTo(Double.parseDouble(place.get(axis)), within(TOLERANCE_UNITS));
                }
            }
        }
    }

    @TempDir
    Path home;

    static Stream<Expected> scenes() {
        return BundledText.read(ScenesTest.class, "scenes/INDEX.tsv")
                .lines()
                .skip(1)
                .map(line -> List.of(line.split("\t")))
                .map(row -> new Expected(row.get(0), row.get(1), Integer.parseInt(row.get(2)), row.subList(3, 7)));
    }

    static Stream<Expected> forOne() {
        return scenes().filter(scene -> scene.players() == 1);
    }

    static Stream<Expected> forTwo() {
        return scenes().filter(scene -> scene.players() == 2);
    }

    private static Expected named(String name) {
        return scenes().filter(scene -> scene.name().equals(name)).findFirst().orElseThrow();
    }

    private Path file(Expected scene, String ending) throws IOException {
        Path file = home.resolve(scene.name() + ending);
        try (InputStream in = requireNonNull(getClass().getResourceAsStream("scenes/" + scene.name() + ending))) {
            return Files.write(file, in.readAllBytes());
        }
    }

    @ParameterizedTest
    @MethodSource("forOne")
    void aSimulationEndsWhereDsdaDoomDoesWhetherOrNotItIsToldTheRules(Expected scene) throws IOException {
        for (String rules : List.of("auto", scene.rules())) {
            Doppel.Result run = new Doppel(home)
                    .run(
                            "sim",
                            "--iwad=builtin",
                            "--file",
                            file(scene, ".wad"),
                            "--inputs",
                            file(scene, ".inputs"),
                            "--trace",
                            "-complevel",
                            rules);

            assertThat(run.status()).as(run.err()).isZero();
            List<double[]> trace = run.out()
                    .lines()
                    .skip(1)
                    .map(line -> Arrays.stream(line.split("\t"))
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .toList();
            double[] last = trace.get(trace.size() - 1);
            scene.assertReached(
                    last[1],
                    last[2],
                    last[3],
                    trace.stream().mapToDouble(row -> row[3]).min().orElseThrow());
        }
    }

    /** Doom's co-op has friendly fire, and in one scene the second player telefrags the first. */
    @ParameterizedTest
    @MethodSource("forTwo")
    void twoClientsEndWhereDsdaDoomsPlayersDo(Expected scene) throws IOException {
        Testbed bed = room(scene, DoomOptions.of(Mode.COOP).withOthers().with(DoomOptions.FRIENDLY_FIRE, true));
        List<Testbed.Guest> guests = List.of(bed.join("Ann", Faults.NONE), bed.join("Bob", Faults.NONE));

        for (Testbed.Guest guest : guests) {
            guest.client().steerWith(script(scene));
        }
        bed.run(9);

        scene.assertReached(bed.room.world());
        bed.assertConverges(guests);
    }

    @Test
    void aServerHasTheDollsOfCoopWithNoOption() throws IOException {
        Expected scene = named("player2-doll");
        Doppel doppel = new Doppel(home);
        try (Background server = doppel.startHere(
                "serve",
                "--iwad=builtin",
                "--file",
                file(scene, ".wad"),
                "--bind=127.0.0.1",
                "--port=0",
                "--no-lan",
                "--autosave=0")) {
            String address = server.next().path("listening").asText();

            Doppel.Result bots =
                    doppel.run("bots", address, "--count=2", "--inputs", file(scene, ".inputs"), "--seconds=9");

            assertThat(bots.status()).as(bots.err()).isZero();
            Path save = Path.of(server.ask("save end").path("file").asText());
            scene.assertReached(SaveFile.read(save, DoomSchema.SCHEMA).world());
        }
    }

    @Test
    void aClientPredictsALineThatBlocksPlayersAndSoNeedsTheSecondRelease() throws IOException {
        Expected scene = named("block-players");
        Testbed bed = room(scene, DoomOptions.of(Mode.COOP).withOthers());
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        ann.client().steerWith(script(scene));
        bed.run(7);
        PlayerPredictor predictor = new PlayerPredictor(new DoomWorld(ann.world()), ann.seat());
        int[] forward = Controls.none();
        forward[Controls.FORWARD] = 25;

        for (int tic = ann.world().tic() + 1, last = tic + 35; tic < last; tic++) {
            predictor.step(new Command(tic, tic, 0, forward), false);
        }

        assertThat(Fixed.toDouble(predictor.current().x())).isBetween(272.0, 284.0);
        assertThat(bed.room.neededRelease()).isEqualTo(Release.V1_1);
    }

    @Test
    void aLoneDeathGoesBackToTheLastSaveEveryTime() throws IOException {
        Testbed bed = room(named("respawn-lockout"), DoomOptions.of(Mode.COOP).alone());
        Client client = bed.join("Ann", Faults.NONE).client();
        client.steerWith(InputScript.parse("steps", "6 25 0 0").once());
        bed.run(3);
        int savedX = body(bed.room.world()).x();
        assertThat(savedX).isGreaterThan(Fixed.of(100));
        bed.room.saves().save("here").join();

        for (int life = 0; life < 2; life++) {
            dieAndPressUse(bed, client, () -> {});
            assertThat(body(bed.room.world()).x()).isEqualTo(savedX);
        }

        dieAndPressUse(bed, client, () -> bed.room.saves().save("dead").join());
        assertThat(body(bed.room.world()).x())
                .as("a save of a corpse is no way back")
                .isEqualTo(Fixed.of(64));
    }

    private static void dieAndPressUse(Testbed bed, Client client, Runnable whileDead) {
        client.steerWith(InputScript.parse("in", "80 25 0 0").once());
        bed.run(12);
        assertThat(body(bed.room.world()).health()).isNotPositive();
        whileDead.run();
        client.steerWith(InputScript.parse("use", "1 0 0 0 use").once());
        bed.run(2);
        assertThat(body(bed.room.world()).health()).isEqualTo(100);
    }

    private Testbed room(Expected scene, DoomOptions options) throws IOException {
        Library library = Library.of(null, List.of());
        DoomGame game = new DoomGame(library.open(Library.BUILTIN, List.of(file(scene, ".wad"))), options);
        return new Testbed(game, new DoomClient(library), RoomSettings.DEFAULT, Optional.empty(), home, 1);
    }

    private static Pilot.Factory script(Expected scene) {
        return InputScript.parse(scene.name(), BundledText.read(ScenesTest.class, "scenes/" + scene.name() + ".inputs"))
                .once();
    }

    private static Thing body(World world) {
        return requireNonNull(new DoomWorld(world).players().get(0).body());
    }
}
