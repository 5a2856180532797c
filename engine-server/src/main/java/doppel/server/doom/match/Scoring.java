package doppel.server.doom.match;

import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.actors.EventEmitter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Counts kills, frags and deaths, and tells everyone how a player died. */
public final class Scoring {
    private static final Pattern NAME_MARK = Pattern.compile("%[okghpsr]");

    private final DoomWorld doom;
    private final EventEmitter emitter;

    public Scoring(DoomWorld doom, EventEmitter emitter) {
        this.doom = doom;
        this.emitter = emitter;
    }

    /** A lone player is credited with every death, as in single player. */
    public void monsterKilled(@Nullable Thing source) {
        doom.match().add(Match.Figure.KILLS, 1);
        Player killer = doom.playerOf(source);
        if (killer == null && doom.participants().count() == 1) {
            killer = doom.participants().findFirst().orElseThrow();
        }
        if (killer != null) {
            killer.addScore(Score.KILLS, 1);
        }
    }

    public void playerKilled(Player victim, @Nullable Thing inflictor, @Nullable Thing source, Cause cause) {
        Player killer = doom.playerOf(source);
        victim.addScore(Score.DEATHS, 1);
        if (doom.match().has(ModeTrait.FRAGS)) {
            countFrag(victim, source, cause);
        }
        String killerName = killer != null
                ? killer.name()
                : source == null ? "" : source.def().name();
        String template = doom.definitions().string(obituaryKey(victim, inflictor, source, cause));
        // One pass, so that a mark inside a name stays text.
        String text = NAME_MARK
                .matcher(template)
                .replaceAll(mark -> Matcher.quoteReplacement(
                        switch (mark.group()) {
                            case "%o" -> victim.name();
                            case "%k" -> killerName;
                            case "%g" -> "they";
                            case "%h" -> "them";
                            case "%p" -> "their";
                            case "%s" -> "theirs";
                            default -> "they're";
                        }));
        emitter.obituary(new ObituaryEvent(victim.seat(), killer == null ? Reference.NONE : killer.seat(), text));
    }

    /** Killing an opponent scores a frag. Killing an ally or oneself, or dying to the map, costs one. */
    private void countFrag(Player victim, @Nullable Thing source, Cause cause) {
        Player killer = doom.playerOf(source);
        if (killer != null && killer != victim && !killer.isAllyOf(victim)) {
            killer.addFrags(1);
        } else if (killer == victim || source == null) {
            victim.addFrags(-1);
        } else if (killer != null && cause != Cause.TELEFRAG) {
            killer.addFrags(-1);
        }
    }

    private String obituaryKey(Player victim, @Nullable Thing inflictor, @Nullable Thing source, Cause cause) {
        return switch (cause) {
            case FLOOR -> "OB_SLIME";
            case CRUSHER -> "OB_CRUSH";
            case TELEFRAG -> source == null ? "OB_DEFAULT" : "OB_MPTELEFRAG";
            case ATTACK -> attackKey(victim, inflictor == null ? 0 : inflictor.type(), source);
        };
    }

    private String attackKey(Player victim, int inflictorType, @Nullable Thing source) {
        Player killer = doom.playerOf(source);
        if (inflictorType == Types.BARREL) {
            return "OB_BARREL";
        }
        if (killer == null) {
            return source == null ? "OB_DEFAULT" : "OB_MONSTER";
        }
        if (killer == victim) {
            return inflictorType == 0 ? "OB_GAVEUP" : "OB_SUICIDE";
        }
        if (killer.isAllyOf(victim)) {
            return "OB_FRIENDLY1";
        }
        return switch (inflictorType) {
            case Types.ROCKET -> weaponKey(Weapon.ROCKET_LAUNCHER);
            case Types.PLASMA -> weaponKey(Weapon.PLASMA_RIFLE);
            case Types.BFG_BALL -> weaponKey(Weapon.BFG);
            case Types.PLAYER -> weaponKey(killer.weapon());
            default -> "OB_MPDEFAULT";
        };
    }

    private static String weaponKey(Weapon weapon) {
        return switch (weapon) {
            case FIST -> "OB_MPFIST";
            case CHAINSAW -> "OB_MPCHAINSAW";
            case PISTOL -> "OB_MPPISTOL";
            case SHOTGUN -> "OB_MPSHOTGUN";
            case SUPER_SHOTGUN -> "OB_MPSSHOTGUN";
            case CHAINGUN -> "OB_MPCHAINGUN";
            case ROCKET_LAUNCHER -> "OB_MPROCKET";
            case PLASMA_RIFLE -> "OB_MPPLASMARIFLE";
            case BFG -> "OB_MPBFG_BOOM";
        };
    }
}
