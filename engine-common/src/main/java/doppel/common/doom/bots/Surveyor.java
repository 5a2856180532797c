package doppel.common.doom.bots;

import doppel.common.doom.bots.route.GraphBuilder;
import doppel.common.doom.map.Geometry;
import doppel.common.doom.world.Controls;
import doppel.common.game.Pilot;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands still while it surveys the map, a slice each tic, and then hands over to the pilot that needs the survey. */
final class Surveyor implements Pilot {
    private final Geometry geometry;
    private final Supplier<Pilot> successor;
    private @Nullable Pilot pilot;
    private int slices;

    Surveyor(Geometry geometry, Supplier<Pilot> successor) {
        this.geometry = geometry;
        this.successor = successor;
    }

    @Override
    public int[] steer() {
        if (pilot == null && GraphBuilder.endsWithin(geometry, ++slices)) {
            pilot = successor.get();
        }
        return pilot == null ? Controls.none() : pilot.steer();
    }
}
