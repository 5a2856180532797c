package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Participant;
import doppel.client.doom.DoomClient;
import doppel.common.Needs;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.link.Faults;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The stream's promises, kept with Doom on it. */
class DoomStreamTest {
    @TempDir
    Path folder;

    private static DoomClient client() {
        return new DoomClient(Library.of(null, List.of()));
    }

    static IntStream seeds() {
        return Seeds.usually(6);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void randomFightsKeepEveryPromise(int seed) {
        DoomOptions options =
                DoomOptions.of(Mode.ALL.get(seed % 3)).orSeed(seed).with(DoomOptions.WAKE, seed % 2 == 0);
        new Scenario(
                        new DoomGame(Content.builtin(), options),
                        client(),
                        () -> Bots.fight(seed),
                        Content.builtin().mapNames(),
                        seed,
                        folder)
                .play(25);
    }

    @ParameterizedTest
    @CsvSource({"COOP, Ann Bob", "DEATHMATCH, Ann"})
    void aSeatOutlastsAWholeMapAwayOnlyWhereItsPlayerStillOwnsSomething(Mode mode, String kept) {
        DoomGame game = new DoomGame(Content.builtin(), DoomOptions.of(mode));
        Testbed bed = new Testbed(game, client(), RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        bed.join("Bob", Faults.NONE).client().close();
        bed.run(1);

        bed.room.controls().travel("MAP02");
        bed.run(1);
        assertThat(ann.client().peers().roster()).extracting(Participant::name).containsExactly("Ann", "Bob");

        bed.room.controls().travel("MAP03");
        bed.run(1);
        assertThat(ann.client().peers().roster()).extracting(Participant::name).containsExactly(kept.split(" "));
        bed.assertConverges(List.of(ann));
    }

    @Test
    void whenAWholeMapWakesNobodyIsDroppedAndEverythingArrivesInTheEnd() {
        Content content = Library.openExactly(Needs.iwad("freedoom2.wad"));
        DoomOptions options = DoomOptions.of(Mode.COOP)
                .withMap("MAP12")
                .withSkill(4)
                .with(DoomOptions.WAKE, true)
                .with(DoomOptions.GOD, true);
        Testbed bed = new Testbed(
                new DoomGame(content, options),
                client(),
                RoomSettings.DEFAULT.withRate(2000),
                Optional.empty(),
                folder,
                1);
        List<Testbed.Guest> guests = List.of(bed.join("Ann", Faults.lag(100, 20)), bed.join("Bob", Faults.NONE));
        guests.get(0).client().steerWith(Bots.fight(1));
        bed.run(15);

        assertThat(bed.room.status().players()).hasSize(2).allMatch(player -> player.oldestUpdateMillis() > 500);
        bed.assertConverges(guests);
    }
}
