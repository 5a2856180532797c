package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.DoomClient;
import doppel.common.Needs;
import doppel.common.doom.bots.BlindRunner;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.link.Faults;
import doppel.server.doom.DoomGame;
import doppel.server.doom.TestGames;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Doom's fog between a real room and real clients that predict, at up to 200 ms. */
class FogTest {
    private static final DoomOptions FOGGED = DoomOptions.of(Mode.DEATHMATCH)
            .with(DoomOptions.FOG, true)
            .with(DoomOptions.NO_MONSTERS, true)
            .with(DoomOptions.NO_EXIT, true);
    private static final int DEATHMATCH_START = 11;
    private static final int PLAYERS = 6;
    private static final int USUAL_SEEDS = 2;

    @TempDir
    Path folder;

    private Testbed host(DoomGame game, long seed) {
        DoomClient client = new DoomClient(Library.of(null, List.of()));
        return new Testbed(game, client, RoomSettings.DEFAULT, Optional.empty(), folder, seed);
    }

    static IntStream seeds() {
        return Seeds.usually(USUAL_SEEDS);
    }

    /** The seed picks the map, and who fights or runs blindly. Round trips are from 20 to 200 ms. */
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void whoeverIsInSightHasArrivedAndMostOthersAreHidden(int seed) {
        String iwad = seed % 2 == 0 ? "freedoom2.wad" : "freedm.wad";
        Content content = Library.openExactly(Needs.iwad(iwad));
        String map = "MAP%02d".formatted(1 + seed / 2 % 32);
        Testbed bed = host(
                new DoomGame(content, FOGGED.withMap(map).orSeed(seed).with(DoomOptions.JUMP, seed % 3 == 0)), seed);
        List<Testbed.Guest> guests = IntStream.range(0, PLAYERS)
                .mapToObj(number -> bed.join("Bot " + number, Faults.lag(Math.min(180, 20 + 50 * number), 20)))
                .toList();
        for (int number = 0; number < PLAYERS; number++) {
            long own = 100L * seed + number;
            guests.get(number).client().steerWith((seed + number) % 3 == 0 ? runner(own) : Bots.fight(own));
        }
        bed.run(1);
        SightCensus census = new SightCensus(bed, guests);

        bed.run(30);

        System.out.printf("seed %d, %s of %s: %s%n", seed, map, iwad, census);
        assertThat(census.late).isEmpty();
        // In an open arena nearly everyone is about to be seen.
        assertThat(census.shareHidden()).isGreaterThan(seed <= USUAL_SEEDS ? 0.5 : 0);
    }

    private static Pilot.Factory runner(long seed) {
        return (world, seat) -> new BlindRunner(seed, true)::get;
    }

    /** Blind runners on a steady link send the same commands in both games, so any difference is the fog's doing. */
    @Test
    void fogChangesNeitherTheGameNorTheCorrections() {
        assertThat(outcome(true)).isEqualTo(outcome(false));
    }

    private List<Object> outcome(boolean fog) {
        Testbed bed = host(new DoomGame(Content.builtin(), FOGGED.orSeed(1).with(DoomOptions.FOG, fog)), 1);
        List<Testbed.Guest> guests = IntStream.range(0, 10)
                .mapToObj(number -> bed.join("Bot " + number, Faults.lag(200, 0)))
                .toList();
        IntStream.range(0, guests.size())
                .forEach(number -> guests.get(number).client().steerWith(runner(number)));
        bed.run(30);
        List<Long> corrections = guests.stream()
                .map(guest -> guest.client().stats().corrections())
                .toList();
        assertThat(corrections).anyMatch(count -> count > 0);
        bed.room.controls().set("fog", "off");
        return List.of(corrections, bed.room.world().hash());
    }

    /** Ann is in the west, and Bob stands in the east. */
    private void assertBobIsHiddenAndThenOnTime(TestMap map, String script) {
        Testbed bed = host(TestGames.on(map, FOGGED.orSeed(1)), 1);
        List<Testbed.Guest> both = List.of(bed.join("Ann", Faults.lag(200, 10)), bed.join("Bob", Faults.lag(200, 10)));
        bed.run(3);
        DoomWorld server = new DoomWorld(bed.room.world());
        boolean inOrder =
                bodyOf(server, both.get(0)).x() < bodyOf(server, both.get(1)).x();
        Testbed.Guest west = both.get(inOrder ? 0 : 1);
        Testbed.Guest east = both.get(inOrder ? 1 : 0);
        assertThat(bodyOf(new DoomWorld(west.world()), east)).isNull();
        assertThat(bodyOf(new DoomWorld(east.world()), west)).isNull();
        SightCensus census = new SightCensus(bed, both);

        west.client().steerWith(InputScript.parse("script", script).once());
        bed.run(4);

        assertThat(census.inSight).isPositive();
        assertThat(census.late).isEmpty();
        assertThat(west.client().stats().corrections()).isZero();
    }

    private static Thing bodyOf(DoomWorld doom, Testbed.Guest guest) {
        return doom.playerIn(guest.seat()).body();
    }

    @Test
    void nobodyPopsInRoundACorner() {
        assertBobIsHiddenAndThenOnTime(
                new TestMap()
                        .width(2048)
                        .room(1024)
                        .wall(256, -1100, 256, 300)
                        .thing(DEATHMATCH_START, 128, -500, 0)
                        .thing(DEATHMATCH_START, 900, 400, 0),
                "70 0 -50 0");
    }

    /** A door of each speed. */
    @ParameterizedTest
    @ValueSource(ints = {1, 117})
    void nobodyPopsInThroughADoor(int door) {
        assertBobIsHiddenAndThenOnTime(
                new TestMap()
                        .room(256)
                        .thing(DEATHMATCH_START, 220, 0, 0)
                        .room(16)
                        .ceiling(0)
                        .entrance(door, 0)
                        .room(256)
                        .thing(DEATHMATCH_START, 320, 0, 180),
                "1 0 0 0 use");
    }

    /** One with a flash, and a silent one. */
    @ParameterizedTest
    @ValueSource(ints = {97, 208})
    void nobodyPopsInAtATeleporter(int teleporter) {
        assertBobIsHiddenAndThenOnTime(
                new TestMap()
                        .room(1024)
                        .thing(DEATHMATCH_START, 64, 0, 0)
                        .room(256)
                        .entrance(teleporter, 1)
                        .room(64)
                        .ceiling(0)
                        .room(2048)
                        .tag(1)
                        .thing(14, 2000, 0, 0)
                        .thing(DEATHMATCH_START, 3300, 200, 180),
                "75 50 0 0");
    }
}
