package doppel.server.doom;

import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures damage: keeps things in place and a victim alive, and notes what it loses in each tic. */
final class Wounds {
    private static final int PLENTY = 100_000;

    private Wounds() {}

    static List<Integer> of(Scene scene, Thing victim, int tics, Thing... alsoPinned) {
        List<Thing> pinned =
                Stream.concat(Stream.of(victim), Stream.of(alsoPinned)).toList();
        List<int[]> places = pinned.stream()
                .map(thing -> new int[] {Fixed.floor(thing.x()), Fixed.floor(thing.y())})
                .toList();
        List<Integer> wounds = new ArrayList<>();
        for (int tic = 0; tic < tics; tic++) {
            victim.setHealth(PLENTY);
            scene.step(1);
            if (victim.health() < PLENTY) {
                wounds.add(PLENTY - victim.health());
            }
            for (int index = 0; index < pinned.size(); index++) {
                pinned.get(index).setMomentum(0, 0, 0);
                scene.move(pinned.get(index), places.get(index)[0], places.get(index)[1]);
            }
        }
        return wounds;
    }

    static Integer[] multiples(int factor, int from, int to) {
        return IntStream.rangeClosed(from, to).mapToObj(roll -> roll * factor).toArray(Integer[]::new);
    }
}
