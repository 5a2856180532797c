package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Pathfinder;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.state.Reference;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A bot that fights what it sees, and otherwise follows its {@link GoalChooser}. */
final class Fighter implements Pilot {
    private static final int PRESS_TICS = Definitions.TICS_PER_SECOND;

    /** An item worth this much is fetched under fire. */
    private static final double URGENT = 650;

    /** An enemy further than this many times a weapon's best range is shot at on the way, and not duelled with. */
    private static final double DUEL_RANGES = 3;

    private final DoomWorld doom;
    private final int seat;
    private final BotControls controls;
    private final Pathfinder pathfinder;
    private final BotSenses senses;
    private final Gunner gunner;
    private final BotMovement movement;
    private final RouteFollower follower;
    private @Nullable BotBody self;
    private int bodyReference;
    private int jumps;
    private int idleTics;

    /** Starts at random, so that bots do not all look around in the same tic. */
    private int age;

    Fighter(DoomWorld doom, int seat, Random random, boolean seeksExit) {
        this.doom = doom;
        this.seat = seat;
        age = random.nextInt(BotSenses.LOOK_TICS);
        controls = new BotControls(seeksExit ? InputScript.TURN_STEP : 1);
        pathfinder = new Pathfinder(doom);
        senses = new BotSenses(doom);
        gunner = new Gunner(doom, senses, controls, random);
        movement = new BotMovement(pathfinder.ground(), senses, controls, random);
        GoalChooser chooser = new GoalChooser(doom, pathfinder, senses, random, seeksExit);
        follower = new RouteFollower(doom, pathfinder, chooser, movement, controls, random);
    }

    @Override
    public int[] steer() {
        Player player = doom.playerIn(seat);
        Thing body = player == null ? null : player.body();
        if (player == null || body == null || !player.isPlaying()) {
            return Controls.none();
        }
        if (player.isDead() || !doom.match().isPlaying()) {
            // The same press respawns, and goes on from the tally.
            if (++idleTics % PRESS_TICS == 0) {
                controls.use();
            }
            bodyReference = Reference.NONE;
            return controls.release();
        }
        idleTics = 0;
        BotBody alive = inhabit(player, body);
        if (player.freeze() > 0) {
            alive.turned(0);
            return Controls.none();
        }
        act(alive);
        return controls.steer(alive);
    }

    private BotBody inhabit(Player player, Thing body) {
        if (self == null || body.reference() != bodyReference) {
            self = new BotBody(player, body, self == null ? 0 : self.delay());
            bodyReference = body.reference();
            follower.rethink();
        } else if (body.jumps() != jumps) {
            self = new BotBody(player, body, self.delay());
            follower.reroute();
        }
        jumps = body.jumps();
        pathfinder.setKeys(player.keys());
        self.sense();
        return self;
    }

    private void act(BotBody alive) {
        if (++age % BotSenses.LOOK_TICS == 0) {
            senses.look(alive);
            gunner.chooseWeapon(alive);
        }
        Thing enemy = senses.enemy();
        if (enemy == null) {
            follower.travel(alive);
            return;
        }
        gunner.engage(alive, enemy);
        int range = Tactic.of(alive.player.weapon()).bestRange();
        TeamFlag rivals = doom.flagOf(alive.player.team().rival());
        boolean carries = rivals != null && rivals.carrier() == seat;
        if (carries || follower.urgency() >= URGENT || alive.place().distance(Point.of(enemy)) > DUEL_RANGES * range) {
            follower.travel(alive);
        } else {
            movement.duel(alive, enemy, range);
            follower.rethink();
        }
    }
}
