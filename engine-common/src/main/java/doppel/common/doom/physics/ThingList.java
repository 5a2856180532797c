package doppel.common.doom.physics;

import doppel.common.doom.world.Thing;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;

/** A list of things that is filled again and again without allocating. */
public final class ThingList {
    /** Takes every thing that a search offers, and so never ends it. */
    final Predicate<Thing> gatherer = thing -> {
        add(thing);
        return false;
    };

    private Thing[] things = new Thing[16];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public Thing get(int index) {
        return things[Objects.checkIndex(index, size)];
    }

    void add(Thing thing) {
        if (size == things.length) {
            things = Arrays.copyOf(things, size * 2);
        }
        things[size++] = thing;
    }

    /** Searches the whole list, so it suits short ones. */
    void addOnce(Thing thing) {
        for (int index = 0; index < size; index++) {
            if (things[index].slot() == thing.slot()) {
                return;
            }
        }
        add(thing);
    }

    public Thing removeLast() {
        Thing last = get(size - 1);
        size--;
        return last;
    }

    void clear() {
        size = 0;
    }
}
