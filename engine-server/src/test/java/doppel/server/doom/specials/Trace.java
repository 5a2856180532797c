package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.text.BundledText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A player's places, tic by tic, to be held against dsda-doom's. */
final class Trace {
    private static final double TOLERANCE_UNITS = 2;

    private record Place(double x, double y, double z) {
        double distanceTo(Place other) {
            return Math.hypot(Math.hypot(x - other.x, y - other.y), z - other.z);
        }
    }

    private final List<Place> places = new ArrayList<>();

    void add(Thing body) {
        places.add(new Place(Fixed.toDouble(body.x()), Fixed.toDouble(body.y()), Fixed.toDouble(body.z())));
    }

    /** At every tic it must be near the reference at that tic or one beside it. */
    void assertFollows(String name) {
        List<Place> reference = BundledText.read(Trace.class, name)
                .lines()
                .skip(1)
                .map(line -> Arrays.stream(line.split("\t"))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .map(row -> new Place(row[1], row[2], row[3]))
                .toList();
        assertThat(places).isNotEmpty().hasSameSizeAs(reference);
        for (int index = 0; index < places.size(); index++) {
            Place ours = places.get(index);
            assertThat(reference.subList(Math.max(0, index - 1), Math.min(places.size(), index + 2)))
                    .as("tic %d, at %s", index + 1, ours)
                    .anyMatch(theirs -> theirs.distanceTo(ours) <= TOLERANCE_UNITS);
        }
    }
}
