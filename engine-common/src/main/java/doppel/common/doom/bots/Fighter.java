package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Atlas;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.state.Reference;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A bot that fights what it sees, and otherwise follows its {@link Agenda}. */
final class Fighter implements Pilot {
    private static final int PRESS_TICS = Definitions.TICS_PER_SECOND;

    /** An item worth this much is fetched under fire. */
    private static final double URGENT = 650;

    /** An enemy further than this many times a weapon's best range is shot at on the way, and not duelled with. */
    private static final double DUEL_RANGES = 3;

    private final DoomWorld doom;
    private final int seat;
    private final Hands hands;
    private final Atlas atlas;
    private final Senses senses;
    private final Gunner gunner;
    private final Legs legs;
    private final Navigator navigator;
    private @Nullable Self self;
    private int bodyReference;
    private int jumps;
    private int idleTics;

    /** Starts at random, so that bots do not all look around in the same tic. */
    private int age;

    Fighter(DoomWorld doom, int seat, Random random, boolean seeksExit) {
        this.doom = doom;
        this.seat = seat;
        age = random.nextInt(Senses.LOOK_TICS);
        hands = new Hands(seeksExit ? InputScript.TURN_STEP : 1);
        atlas = new Atlas(doom);
        senses = new Senses(doom);
        gunner = new Gunner(doom, senses, hands, random);
        legs = new Legs(atlas.ground(), senses, hands, random);
        navigator = new Navigator(doom, atlas, new Agenda(doom, atlas, senses, random, seeksExit), legs, hands, random);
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
                hands.use();
            }
            bodyReference = Reference.NONE;
            return hands.release();
        }
        idleTics = 0;
        Self alive = inhabit(player, body);
        if (player.freeze() > 0) {
            alive.turned(0);
            return Controls.none();
        }
        act(alive);
        return hands.steer(alive);
    }

    private Self inhabit(Player player, Thing body) {
        if (self == null || body.reference() != bodyReference) {
            self = new Self(player, body, self == null ? 0 : self.delay());
            bodyReference = body.reference();
            navigator.rethink();
        } else if (body.jumps() != jumps) {
            self = new Self(player, body, self.delay());
            navigator.reroute();
        }
        jumps = body.jumps();
        atlas.setKeys(player.keys());
        self.sense();
        return self;
    }

    private void act(Self alive) {
        if (++age % Senses.LOOK_TICS == 0) {
            senses.look(alive);
            gunner.chooseWeapon(alive);
        }
        Thing enemy = senses.enemy();
        if (enemy == null) {
            navigator.travel(alive);
            return;
        }
        gunner.engage(alive, enemy);
        int range = Tactic.of(alive.player.weapon()).bestRange();
        if (navigator.urgency() >= URGENT || alive.place().distance(Point.of(enemy)) > DUEL_RANGES * range) {
            navigator.travel(alive);
        } else {
            legs.duel(alive, enemy, range);
            navigator.rethink();
        }
    }
}
