package doppel.server.doom.actors;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.server.doom.specials.Motion;
import org.jspecify.annotations.Nullable;

/** Turns the killed into corpses. */
public final class Deaths {
    /** Hears of each death, while the victim still has its place and type. */
    public interface Listener {
        void killed(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, Cause cause);
    }

    private static final int GIBS_FRAME = 895;

    private final Definitions definitions;
    private final Dice dice;
    private final Population population;
    private final Animator animator;
    private final Listener listener;

    public Deaths(DoomWorld doom, Population population, Listener listener) {
        this.definitions = doom.definitions();
        this.dice = doom.dice();
        this.population = population;
        this.animator = population.animator();
        this.listener = listener;
    }

    void kill(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, Cause cause) {
        ThingDef def = victim.def();
        int lost = Flags.SHOOTABLE | Flags.FLOAT | Flags.SKULLFLY;
        lost |= victim.type() == Types.LOST_SOUL ? 0 : Flags.NOGRAVITY;
        lost |= victim.type() == Types.PLAYER ? Flags.SOLID : 0;
        victim.setFlags((victim.flags() & ~lost) | Flags.CORPSE | Flags.DROPOFF);
        victim.setSize(victim.radius(), victim.height() / 4);
        if (victim.type() == Types.BARREL && source != null) {
            victim.mind().setTarget(source);
        }
        population.setMoving(victim, true);
        listener.killed(victim, inflictor, source, cause);

        if (definitions.hasThing(def.droppedItem())) {
            population
                    .spawn(def.droppedItem(), victim.x(), victim.y(), Motion.ON_FLOOR)
                    .setFlag(Flags.DROPPED, true);
        }
        boolean bursts = victim.health() < -def.health() && def.gibFrame() != 0;
        animator.jump(victim, bursts ? def.gibFrame() : def.deathFrame());
        animator.hasten(victim, dice.below(4));
    }

    /** Deals with a thing that a moving plane leaves no room for. Returns whether it is in the plane's way. */
    public boolean crush(Thing thing) {
        if (thing.health() <= 0) {
            thing.setFlag(Flags.SOLID, false);
            // A player's body keeps its width, so that it stays out of walls until they respawn.
            population.resize(thing, thing.owner() == Reference.NONE ? 0 : thing.radius(), 0);
            if (thing.animation() != GIBS_FRAME) {
                animator.jump(thing, GIBS_FRAME);
            }
            return false;
        }
        if (thing.has(Flags.DROPPED)) {
            population.remove(thing);
            return false;
        }
        return thing.has(Flags.SHOOTABLE);
    }
}
