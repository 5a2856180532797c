package doppel.server.doom.fog;

import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Rewind;
import java.util.ArrayList;
import java.util.List;

/** All that one player may see before their client hears more: from their own eyes, and out of teleporters within reach. */
final class Lookout {
    private final Viewpoint own;
    private final TeleportViews teleporters;
    private final List<Viewpoint> exits = new ArrayList<>();

    /** The eye's distance travelled, up to which no teleporter can be within reach. */
    private double teleporterLimit;

    private int lagTics;

    Lookout(WallChains chains, TeleportViews teleporters) {
        this.own = new Viewpoint(chains);
        this.teleporters = teleporters;
    }

    /** A client that answers more slowly than lag compensation allows gains no more by it. */
    void setLag(int tics) {
        lagTics = Math.min(tics, Rewind.MAX_LAG_TICS);
    }

    void follow(Thing body) {
        own.eye.predict(body, lagTics);
        if (own.eye.travelled >= teleporterLimit) {
            teleporterLimit = own.eye.travelled + teleporters.collect(own.eye, exits);
        }
    }

    boolean maySee(Suspect suspect, int tic) {
        boolean seen = own.maySee(suspect, tic);
        for (int index = 0; !seen && index < exits.size(); index++) {
            seen = exits.get(index).maySee(suspect, tic);
        }
        return seen;
    }

    boolean maySee(Whereabouts spot) {
        boolean seen = own.maySee(spot);
        for (int index = 0; !seen && index < exits.size(); index++) {
            seen = exits.get(index).maySee(spot);
        }
        return seen;
    }
}
