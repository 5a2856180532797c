package doppel.server.doom.weapons;

import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.WeaponCues;
import doppel.common.doom.world.ButtonState.Trigger;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Aim;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.Hitscan;
import doppel.server.doom.actors.Muzzle;
import doppel.server.doom.actors.Volley;
import org.jspecify.annotations.Nullable;

/** What each weapon does to the world: where it aims, how it spreads and how much it hurts. */
final class Shots {
    private static final int AUTOAIM_RANGE = Fixed.of(1024);
    private static final int AUTOAIM_SWING = 1 << 26;
    private static final int[] AUTOAIM_TRIES = {0, AUTOAIM_SWING, -AUTOAIM_SWING};
    private static final int MAX_SLOPE = Fixed.of(12);
    private static final int NARROW_SPREAD = 18;
    private static final int WIDE_SPREAD = 19;
    private static final int SAW_TUG = Angles.DEGREES_90 / 20;
    private static final int SAW_PULL = 100 * 2048;
    private static final int SPRAY_RAYS = 40;
    private static final int SPRAY_DICE = 15;

    private final Actors actors;
    private final DoomWorld doom;
    private final Dice dice;
    private final Aim aim;

    Shots(Actors actors) {
        this.actors = actors;
        this.doom = actors.doom();
        this.dice = doom.dice();
        this.aim = actors.aim();
    }

    void attack(Player player, Thing body, FrameDef frame) {
        // The first bullet of a burst flies true.
        int bulletSpread = player.buttonState().is(Trigger.REPEATING) ? 1 << NARROW_SPREAD : 0;
        switch (frame.action()) {
            case PUNCH -> blow(player, body, 2 * dice.die(10), Fixed.of(10), Sounds.PUNCH, 0);
            case WEAPON_MELEE_ATTACK ->
                blow(player, body, frame.arg(0) * dice.die(frame.arg(1)), frame.arg(2), frame.arg(3), frame.arg(4));
            case WEAPON_BULLET_ATTACK -> volley(player, body, frame);
            case WEAPON_PROJECTILE -> project(player, body, frame);
            case FIRE_OLD_BFG -> scatterPlasma(player, body);
            case SAW -> saw(player, body);
            case FIRE_PISTOL, FIRE_CGUN -> pellets(player, body, 1, bulletSpread, 0);
            case FIRE_SHOTGUN -> pellets(player, body, 7, 1 << NARROW_SPREAD, 0);
            case FIRE_SHOTGUN2 -> pellets(player, body, 20, 1 << WIDE_SPREAD, 32);
            default -> missile(player, body, WeaponCues.missile(frame), Muzzle.STRAIGHT);
        }
    }

    /**
     * @param berserk the factor on its damage with that power, in fixed point
     * @param range zero for the player's own
     */
    private void blow(Player player, Thing body, int amount, int berserk, int sound, int range) {
        int dealt = player.has(Power.BERSERK) ? Fixed.multiply(amount, berserk) : amount;
        Thing victim = swing(player, body, range == 0 ? body.def().meleeRange() : range, dealt);
        if (victim != null) {
            actors.emitter().sound(body, sound);
            body.setAngle(Bearings.angle(body, victim));
        }
    }

    /** The saw bites in: it shakes its wielder about the victim and drags them closer. */
    private void saw(Player player, Thing body) {
        Thing victim = swing(player, body, body.def().meleeRange() + 1, 2 * dice.die(10));
        actors.emitter().sound(body, victim == null ? Sounds.SAW_MISS : Sounds.SAW_HIT, Channel.WEAPON);
        if (victim != null) {
            int wanted = Bearings.angle(body, victim);
            int side = wanted - body.angle() < 0 ? -1 : 1;
            boolean wide = Math.abs((long) (wanted - body.angle())) > SAW_TUG;
            body.setAngle(wide ? wanted - side * (Angles.DEGREES_90 / 21) : body.angle() + side * SAW_TUG);
            actors.population()
                    .push(body, Bearings.alongX(body.angle(), SAW_PULL), Bearings.alongY(body.angle(), SAW_PULL), 0);
        }
    }

    /** A blow finds its target up or down even with free aim. */
    private @Nullable Thing swing(Player player, Thing body, int range, int amount) {
        int angle = body.angle() + (dice.spread() << NARROW_SPREAD);
        aim.search(body, angle, range, lookSlope(player), player.buttonState().lag());
        Thing victim = actors.hitscan()
                .fire(
                        body,
                        angle,
                        range,
                        aim.slope(),
                        amount,
                        player.buttonState().lag());
        count(player, victim != null);
        return victim;
    }

    /** The spreads are what each step of {@link Dice#spread} adds to the angle and to the slope. */
    private void pellets(Player player, Thing body, int count, int angleSpread, int slopeSpread) {
        int lag = player.buttonState().lag();
        takeAim(player, body, lag);
        int slope = aimedSlope(player);
        boolean hit = false;
        for (int pellet = 0; pellet < count; pellet++) {
            int angle = body.angle() + dice.spread() * angleSpread;
            int climb = slope + dice.spread() * slopeSpread;
            hit |= actors.hitscan().fire(body, angle, Hitscan.BULLET_RANGE, climb, 5 * dice.die(3), lag) != null;
        }
        count(player, hit);
    }

    private void volley(Player player, Thing body, FrameDef frame) {
        int lag = player.buttonState().lag();
        takeAim(player, body, lag);
        count(player, Volley.fire(actors.hitscan(), dice, body, frame, aimedSlope(player), lag));
    }

    /** A missile's hit is counted when it lands. */
    private void missile(Player player, Thing body, int type, Muzzle muzzle) {
        int angle = takeAim(player, body, 0);
        count(player, false);
        actors.missiles().fire(body, type, angle, aimedSlope(player), muzzle);
    }

    /** A missile that seeks goes for what was aimed at, which with free aim is what lies straight ahead. */
    private void project(Player player, Thing body, FrameDef frame) {
        if (doom.definitions().hasThing(frame.arg(0)) && actors.population().hasRoom()) {
            int angle = takeAim(player, body, 0);
            if (doom.match().has(DoomOptions.FREE_AIM)) {
                aim.search(body, angle, AUTOAIM_RANGE, lookSlope(player), 0);
            }
            Thing aimedAt = aim.target();
            count(player, false);
            actors.missiles()
                    .fire(body, frame.arg(0), angle, aimedSlope(player), Muzzle.of(frame))
                    .mind()
                    .setTracer(aimedAt);
        }
    }

    /** The BFG of Doom's beta: a green ball and a red one, each a little astray. */
    private void scatterPlasma(Player player, Thing body) {
        for (int type = Types.BETA_PLASMA_1; type <= Types.BETA_PLASMA_2; type++) {
            int turn = (dice.below(128) - 64) * (Angles.DEGREES_90 / 768);
            int pitch = (dice.below(128) - 64) * (Angles.DEGREES_90 / 640);
            missile(player, body, type, new Muzzle(turn, Bearings.slopeOf(pitch), 0, 0));
        }
    }

    /** The BFG's second strike: a fan of rays from the shooter, in the direction in which the ball was fired. */
    void spray(Thing ball) {
        Thing shooter = ball.mind().target();
        for (int ray = 0; ray < SPRAY_RAYS && shooter != null && shooter.exists(); ray++) {
            aim.search(shooter, ball.angle() - Angles.DEGREES_45 + Angles.DEGREES_90 / SPRAY_RAYS * ray, AUTOAIM_RANGE);
            Thing victim = aim.target();
            if (victim != null) {
                actors.emitter().effect(Types.BFG_FLARE, victim.x(), victim.y(), victim.z() + victim.height() / 4);
                int amount = 0;
                for (int die = 0; die < SPRAY_DICE; die++) {
                    amount += dice.die(8);
                }
                actors.damage().countHit(ball, shooter);
                actors.damage().strike(victim, shooter, shooter, amount);
            }
        }
    }

    /** Seeks a target ahead and a little to each side, and returns the direction in which it found one. Friends come last. */
    private int takeAim(Player player, Thing body, int lag) {
        if (!doom.match().has(DoomOptions.FREE_AIM)) {
            for (int swing : AUTOAIM_TRIES) {
                if (aim.searchPastFriends(body, body.angle() + swing, AUTOAIM_RANGE, lookSlope(player), lag)) {
                    return body.angle() + swing;
                }
            }
            for (int index = 0;
                    index < AUTOAIM_TRIES.length && actors.population().nextFriend(0) != null;
                    index++) {
                int swing = AUTOAIM_TRIES[index];
                if (aim.search(body, body.angle() + swing, AUTOAIM_RANGE, lookSlope(player), lag)) {
                    return body.angle() + swing;
                }
            }
        }
        return body.angle();
    }

    private int aimedSlope(Player player) {
        return doom.match().has(DoomOptions.FREE_AIM) ? lookSlope(player) : aim.slope();
    }

    private static int lookSlope(Player player) {
        int pitch = player.pitch();
        int slope = pitch == 0 ? 0 : Fixed.divide(Angles.sine(pitch), Math.abs(Angles.cosine(pitch)));
        return Math.max(-MAX_SLOPE, Math.min(MAX_SLOPE, slope));
    }

    private static void count(Player player, boolean hit) {
        player.addScore(Score.SHOTS, 1);
        player.addScore(Score.HITS, hit ? 1 : 0);
    }
}
