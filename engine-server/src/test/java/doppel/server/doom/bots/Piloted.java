package doppel.server.doom.bots;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.common.math.Fixed;
import doppel.server.doom.Scene;
import java.util.function.BooleanSupplier;

/** A scene whose first player is a bot. */
final class Piloted {
    final Scene scene;
    private final Pilot pilot;
    private int[] command = Controls.none();

    Piloted(Pilot.Factory bot, TestMap map) {
        this(bot, map, DoomOptions.of(Mode.COOP));
    }

    Piloted(Pilot.Factory bot, TestMap map, DoomOptions options) {
        scene = Scene.of(map, options);
        pilot = bot.board(scene.doom().world(), scene.doom().seats().get(0));
    }

    /** Returns whether the condition came true within so many seconds. */
    boolean within(int seconds, BooleanSupplier condition) {
        for (int tic = 0; tic < seconds * Definitions.TICS_PER_SECOND && !condition.getAsBoolean(); tic++) {
            command = pilot.steer();
            for (int control = 0; control < Controls.COUNT; control++) {
                scene.hold(control, command[control]);
            }
            scene.step(1);
        }
        return condition.getAsBoolean();
    }

    boolean exitsWithin(int seconds) {
        return within(seconds, () -> !scene.match().isPlaying());
    }

    /** What it did in the last tic. */
    int command(int control) {
        return command[control];
    }

    boolean isFiring() {
        return (command(Controls.BUTTONS) & Controls.FIRE) != 0;
    }

    int x() {
        return Fixed.floor(scene.body().x());
    }
}
