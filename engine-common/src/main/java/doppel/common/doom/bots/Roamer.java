package doppel.common.doom.bots;

import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.math.Fixed;
import java.util.Random;

/** Runs in gentle curves. At an obstacle it tries the use button, and turns away unless that opens a door. */
final class Roamer implements Pilot {
    private static final int CHECK_TICS = 12;
    private static final int MIN_PROGRESS = Fixed.of(24);
    private static final int TURN_TICS = 6;
    private static final int DEGREE = 182;

    private final DoomWorld doom;
    private final int seat;
    private final Random random;
    private int age;
    private int checkedX;
    private int checkedY;
    private int checksBlocked;
    private int turn;
    private int turnTics;

    Roamer(DoomWorld doom, int seat, Random random) {
        this.doom = doom;
        this.seat = seat;
        this.random = random;
    }

    @Override
    public int[] steer() {
        int[] command = Controls.none();
        Player player = doom.playerIn(seat);
        Thing body = player == null ? null : player.body();
        if (player == null || body == null) {
            return command;
        }
        if (++age % CHECK_TICS == 0) {
            boolean blocked = Fixed.distance((long) body.x() - checkedX, (long) body.y() - checkedY) < MIN_PROGRESS;
            checksBlocked = blocked ? checksBlocked + 1 : 0;
            checkedX = body.x();
            checkedY = body.y();
            // The same press respawns a dead player, and goes on from the tally.
            command[Controls.BUTTONS] = checksBlocked % 4 == 1 ? Controls.USE : 0;
            chooseTurn();
        }
        command[Controls.FORWARD] = Controls.MAX_MOVE;
        command[Controls.TURN] = turnTics-- > 0 ? turn : 0;
        return command;
    }

    private void chooseTurn() {
        int degrees = checksBlocked > 1 ? 70 + random.nextInt(110) : checksBlocked == 0 ? random.nextInt(25) : 0;
        turn = (random.nextBoolean() ? degrees : -degrees) * DEGREE / TURN_TICS;
        turnTics = TURN_TICS;
    }
}
