package doppel.server.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.server.doom.Scene;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SurveyorTest {
    @Test
    void aRoomsBotSpreadsALargeSurveyOverTicsAndWaitsAsLongWhenItIsDoneAlready() {
        Scene scene = Scene.of(
                Library.openExactly(Needs.iwad("freedoom2.wad")),
                DoomOptions.of(Mode.DEATHMATCH).withMap("MAP28"));

        int first = ticsBeforeItActs(scene);
        int second = ticsBeforeItActs(scene);

        assertThat(first).as("over a second, and under five").isBetween(35, 175);
        assertThat(second).isEqualTo(first);
    }

    private static int ticsBeforeItActs(Scene scene) {
        Pilot pilot = Bots.resident(1)
                .board(scene.doom().world(), scene.doom().seats().get(0));
        int tics = 0;
        while (tics < 1000 && Arrays.equals(pilot.steer(), Controls.none())) {
            tics++;
        }
        return tics;
    }
}
