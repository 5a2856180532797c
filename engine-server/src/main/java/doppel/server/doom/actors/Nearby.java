package doppel.server.doom.actors;

import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.state.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Visits the things around a point. A visit may move, add or remove things, and may itself begin another visit. */
public final class Nearby {
    private final Rows<Thing> things;
    private final Space space;
    private final List<Thing> found = new ArrayList<>();
    private int[] references = new int[64];
    private int size;

    public Nearby(DoomWorld doom, Space space) {
        this.things = doom.things();
        this.space = space;
    }

    /** Notes the things within reach that have a flag, and returns the mark to pass to {@link #next}. */
    public int gather(int x, int y, int reach, int flag) {
        int mark = size;
        space.grid().collect(x, y, reach, found);
        if (size + found.size() > references.length) {
            references = Arrays.copyOf(references, 2 * (size + found.size()));
        }
        for (int index = 0; index < found.size(); index++) {
            if (found.get(index).has(flag)) {
                references[size++] = found.get(index).reference();
            }
        }
        return mark;
    }

    /** The next that still exists, or null when the visit is over. */
    public @Nullable Thing next(int mark) {
        while (size > mark) {
            Thing thing = things.find(references[--size]);
            if (thing != null) {
                return thing;
            }
        }
        return null;
    }

    /** Ends a visit early. */
    public void abandon(int mark) {
        size = mark;
    }
}
