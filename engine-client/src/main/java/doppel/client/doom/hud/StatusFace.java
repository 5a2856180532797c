package doppel.client.doom.hud;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Power;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the status bar's face from what has just happened to the player. */
final class StatusFace {
    private static final int WOUND_LEVELS = 5;
    private static final int SEVERE_DAMAGE = 20;
    private static final int SECOND = Definitions.TICS_PER_SECOND;
    private static final int GLANCE_TICS = SECOND / 2;

    /** In rising order of importance: while a look lasts, a lesser one does not replace it. */
    private enum Look {
        CALM("STFST%d1", 0),
        RAGE("STFKILL%d", 2),
        HURT("STFKILL%d", SECOND),
        HURT_FROM_LEFT("STFTL%d0", SECOND),
        HURT_FROM_RIGHT("STFTR%d0", SECOND),
        SHOCK("STFOUCH%d", SECOND),
        GRIN("STFEVL%d", 2 * SECOND);

        private final String pattern;
        private final int tics;

        Look(String pattern, int tics) {
            this.pattern = pattern;
            this.tics = tics;
        }

        int rank() {
            return this == HURT_FROM_LEFT || this == HURT_FROM_RIGHT ? HURT.ordinal() : ordinal();
        }
    }

    private static final String[][] LOOKS =
            Arrays.stream(Look.values()).map(look -> byWounds(look.pattern)).toArray(String[][]::new);
    private static final String[][] GLANCES = {byWounds("STFST%d0"), byWounds("STFST%d1"), byWounds("STFST%d2")};

    private @Nullable Player last;
    private int lastTic;
    private int health;
    private int weapons;
    private int quietTic;
    private Look look = Look.CALM;
    private int lookEnd;

    private static String[] byWounds(String pattern) {
        return IntStream.range(0, WOUND_LEVELS)
                .mapToObj(level -> String.format(Locale.ROOT, pattern, level))
                .toArray(String[]::new);
    }

    /** The name of the picture to show. It must be asked every frame, as it learns by comparing. */
    String picture(Player player, int tic, boolean firing, boolean immortal) {
        if (player.equals(last) && tic >= lastTic && health > 0) {
            react(player, tic, firing);
        } else {
            lookEnd = tic;
            quietTic = tic;
        }
        last = player;
        lastTic = tic;
        health = player.health();
        weapons = player.weapons();

        int wounds = (100 - Math.max(0, Math.min(100, health))) * WOUND_LEVELS / 101;
        if (player.isDead()) {
            return "STFDEAD0";
        }
        if (tic < lookEnd) {
            return LOOKS[look.ordinal()][wounds];
        }
        if (immortal || player.has(Power.INVULNERABILITY)) {
            return "STFGOD0";
        }
        int shuffled = (tic / GLANCE_TICS * 0x9E3779B1) >>> 24;
        return GLANCES[shuffled % GLANCES.length][wounds];
    }

    private void react(Player player, int tic, boolean firing) {
        quietTic = firing ? quietTic : tic;
        Look next = Look.CALM;
        if ((player.weapons() & ~weapons) != 0) {
            next = Look.GRIN;
        } else if (player.health() < health) {
            next = health - player.health() > SEVERE_DAMAGE ? Look.SHOCK : towardsAttacker(player);
        } else if (tic - quietTic > 2 * SECOND) {
            next = Look.RAGE;
        }
        if (tic >= lookEnd || next.rank() >= look.rank()) {
            look = next;
            lookEnd = tic + next.tics;
        }
    }

    private static Look towardsAttacker(Player player) {
        Thing body = player.body();
        Thing attacker = player.attacker();
        if (body == null || attacker == null || attacker.equals(body)) {
            return Look.HURT;
        }
        int bearing = Angles.of((long) attacker.x() - body.x(), (long) attacker.y() - body.y()) - body.angle();
        if (Math.abs((long) bearing) < Angles.DEGREES_45) {
            return Look.HURT;
        }
        return bearing > 0 ? Look.HURT_FROM_LEFT : Look.HURT_FROM_RIGHT;
    }
}
