package doppel.common.doom.bots;

import doppel.common.doom.world.Thing;
import java.util.ArrayList;
import java.util.List;

/** Keeps the few things with the lowest ranks out of any number that are offered, in order. */
final class Shortlist {
    private final int capacity;
    private final List<Thing> things = new ArrayList<>();
    private final double[] ranks;

    Shortlist(int capacity) {
        this.capacity = capacity;
        this.ranks = new double[capacity + 1];
    }

    /** Whether something of this rank would be kept, which is worth asking before any costly test of it. */
    boolean admits(double rank) {
        return things.size() < capacity || rank < ranks[capacity - 1];
    }

    void offer(Thing thing, double rank) {
        int place = things.size();
        while (place > 0 && ranks[place - 1] > rank) {
            ranks[place] = ranks[place - 1];
            place--;
        }
        ranks[place] = rank;
        things.add(place, thing);
        if (things.size() > capacity) {
            things.remove(capacity);
        }
    }

    List<Thing> things() {
        return things;
    }

    void clear() {
        things.clear();
    }
}
