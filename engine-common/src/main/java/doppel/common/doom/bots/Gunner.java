package doppel.common.doom.bots;

import doppel.common.Codes;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import java.util.List;
import java.util.Random;

/** Aims and fires as a fair player does: a moment late, a little off, and worse at what has just appeared or is hard to see. */
final class Gunner {
    private record Skill(int reactionTics, double errorDegrees) {}

    /** For the game's skills, from 1 to 5. */
    private static final List<Skill> SKILLS =
            List.of(new Skill(15, 5), new Skill(12, 3.5), new Skill(9, 2.5), new Skill(8, 2), new Skill(7, 1.5));

    private static final int SETTLING_TICS = 35;

    /** How many times its usual error is added to its first aim. */
    private static final double FIRST_ERROR = 3.5;

    private static final double ERROR_MEMORY = 0.85;
    private static final double SLACK_DEGREES = 5;
    private static final double TYPICAL_DISTANCE = 300;

    /** How far to either side of a shot an ally, or a barrel, is in its way. */
    private static final double LANE = 28;

    private final DoomWorld doom;
    private final BotSenses senses;
    private final BotControls controls;
    private final Random random;
    private final Skill skill;

    /** Wanders about zero, with a spread of about one. */
    private double tremor;

    private int tracked = Reference.NONE;
    private Point lastPlace = Point.ZERO;
    private Point drift = Point.ZERO;

    Gunner(DoomWorld doom, BotSenses senses, BotControls controls, Random random) {
        this.doom = doom;
        this.senses = senses;
        this.controls = controls;
        this.random = random;
        this.skill = new Codes<>(SKILLS, SKILLS.get(2)).of(doom.match().skill() - 1L);
    }

    void chooseWeapon(BotBody self) {
        Thing enemy = senses.enemy();
        double distance = enemy == null ? TYPICAL_DISTANCE : self.place().distance(Point.of(enemy));
        Weapon weapon = Tactic.choose(self.player, distance).weapon();
        if (weapon != self.player.weapon() && self.player.nextWeapon() == null) {
            controls.select(weapon);
        }
    }

    void engage(BotBody self, Thing enemy) {
        track(enemy);
        Tactic tactic = Tactic.of(self.player.weapon());
        double distance = self.place().distance(lastPlace);
        Point way = lastPlace.plus(drift.times(flightTics(tactic, distance))).minus(self.place());
        double unsettled = Math.max(0, 1 - senses.enemyTics() / (double) SETTLING_TICS);
        double spread = skill.errorDegrees() * (1 + FIRST_ERROR * unsettled) * (enemy.has(Flags.SHADOW) ? 2 : 1);
        tremor = ERROR_MEMORY * tremor + Math.sqrt(1 - ERROR_MEMORY * ERROR_MEMORY) * random.nextGaussian();
        int aim = way.angle() + Angles.ofDegrees(tremor * spread);
        controls.face(aim);
        if (doom.match().has(DoomOptions.FREE_AIM)) {
            Point rise = new Point(distance, Fixed.toDouble((long) enemy.z() - self.body.z()));
            controls.tilt((rise.angle() - self.player.pitch()) / (2 + self.delay()));
        }
        int width = new Point(distance, Fixed.toDouble(enemy.radius())).angle() + Angles.ofDegrees(SLACK_DEGREES);
        boolean alert = senses.enemyTics() >= skill.reactionTics();
        if (alert && self.isFacing(aim, width) && tactic.reaches(distance) && isLaneClear(self, distance)) {
            controls.fire();
        }
    }

    /** Only the owner is told a thing's momentum, so its speed is judged by eye. */
    private void track(Thing enemy) {
        Point place = Point.of(enemy);
        Point step = place.minus(lastPlace);
        boolean same = enemy.reference() == tracked && step.length() < 4 * BotControls.RUN;
        drift = same ? drift.times(0.8).plus(step.times(0.2)) : Point.ZERO;
        tracked = enemy.reference();
        lastPlace = place;
    }

    /** A target seldom keeps its course, so a long shot is led by only part of the way. */
    private double flightTics(Tactic tactic, double distance) {
        if (tactic.missile() == 0) {
            return 1;
        }
        double speed = Fixed.toDouble(doom.definitions().thing(tactic.missile()).speed());
        return Math.min(14, distance / Math.max(1, speed));
    }

    private boolean isLaneClear(BotBody self, double distance) {
        for (Thing thing : senses.obstacles()) {
            if (thing.type() == Types.BARREL && isInLane(thing, self, distance)) {
                return false;
            }
        }
        Rows<Player> players = doom.players();
        boolean hasAllies = !doom.match().has(ModeTrait.RIVALS) || doom.match().has(ModeTrait.TEAMS);
        for (int slot = 0; slot < players.slots() && hasAllies; slot++) {
            Player other = players.get(slot);
            Thing body = other.isPlaying() && !other.isDead() && other.isAllyOf(self.player) ? other.body() : null;
            if (body != null && slot != self.player.slot() && isInLane(body, self, distance)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInLane(Thing thing, BotBody self, double distance) {
        Point way = Point.of(thing).minus(self.place());
        Point ahead = Point.along(self.angle());
        return way.dot(ahead) > 0 && way.dot(ahead) < distance && Math.abs(way.dot(ahead.right())) < LANE;
    }
}
