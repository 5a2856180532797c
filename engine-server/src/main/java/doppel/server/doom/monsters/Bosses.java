package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.BossTrigger;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.server.doom.specials.Specials;

/** What a map does when the last of some monster has died. */
final class Bosses {
    private static final int OPEN_DOOR = 2;
    private static final int KEEN_TAG = 666;

    private final DoomWorld doom;
    private final Specials specials;
    private final MonsterSenses senses;

    Bosses(DoomWorld doom, Specials specials, MonsterSenses senses) {
        this.doom = doom;
        this.specials = specials;
        this.senses = senses;
    }

    /** Somebody has to live to see it. */
    void died(Thing boss) {
        for (BossTrigger trigger : doom.bossTriggers()) {
            if (trigger.waitsFor(boss) && isLast(boss) && senses.isAnyPlayerAlive()) {
                specials.trigger(trigger.special(), trigger.tag());
            }
        }
    }

    /** Keens open their door on any map. */
    void keenDied(Thing keen) {
        keen.setFlag(Flags.SOLID, false);
        if (isLast(keen)) {
            specials.trigger(OPEN_DOOR, KEEN_TAG);
        }
    }

    private boolean isLast(Thing boss) {
        return doom.things().stream()
                .noneMatch(other -> other != boss && other.type() == boss.type() && other.health() > 0);
    }
}
