package doppel.common.doom.content;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import java.util.List;

/** Where the cast call is at some tic: each actor in turn walks, attacks and dies. */
public record CastCall(ThingDef actor, String name, int firstFrame, int ticsInto, int sound) {
    private static final int ATTACK_TIC = 56;
    private static final int DEATH_TIC = 96;

    private static final List<Integer> ACTORS = List.of(
            Types.ZOMBIE,
            Types.SERGEANT,
            Types.CHAINGUNNER,
            Types.IMP,
            Types.DEMON,
            Types.LOST_SOUL,
            Types.CACODEMON,
            Types.KNIGHT,
            Types.BARON,
            Types.ARACHNOTRON,
            Types.PAIN_ELEMENTAL,
            Types.REVENANT,
            Types.MANCUBUS,
            Types.ARCH_VILE,
            Types.SPIDERDEMON,
            Types.CYBERDEMON,
            Types.PLAYER);

    /** The keys of their names in a patch, after {@code CC_}. */
    private static final List<String> KEYS =
            List.of("ZOMBIE SHOTGUN HEAVY IMP DEMON LOST CACO HELL BARON ARACH PAIN REVEN MANCU ARCH SPIDER CYBER HERO"
                    .split(" ", -1));

    /** It starts again after the last actor. The sound is that which begins the present move. */
    public static CastCall at(Definitions definitions, int tics) {
        int turn = Math.floorMod(tics / Finale.TICS_PER_ACTOR, ACTORS.size());
        int into = Math.floorMod(tics, Finale.TICS_PER_ACTOR);
        ThingDef actor = definitions.thing(ACTORS.get(turn));
        String patched = definitions.string("CC_" + KEYS.get(turn));
        String name = patched.isEmpty() || patched.startsWith("CC_") ? actor.name() : patched;
        if (into >= DEATH_TIC) {
            return new CastCall(actor, name, actor.deathFrame(), into - DEATH_TIC, actor.deathSound());
        }
        int attack = actor.attackFrame() != 0 ? actor.attackFrame() : actor.meleeFrame();
        return into >= ATTACK_TIC
                ? new CastCall(actor, name, attack, into - ATTACK_TIC, actor.attackSound())
                : new CastCall(actor, name, actor.walkFrame(), into, actor.alertSound());
    }
}
