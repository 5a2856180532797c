package doppel.server.doom.fog;

import static doppel.server.doom.fog.Whereabouts.length;

import doppel.common.doom.defs.specials.LineAction.Teleport;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.physics.Teleporters;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where players can walk into teleporters. A client predicts that, and so looks out of the exit before the server knows. */
final class TeleportViews {
    /** How far a player runs from an exit that does not hold them, in the longest lag. */
    private static final double RUN = 320;

    /** In fixed point, but for the reach. */
    private record Exit(int x, int y, double reach) {}

    private record Passage(Line entry, Viewpoint exit) {}

    private final Level level;
    private final List<Passage> passages = new ArrayList<>();

    TeleportViews(Level level, Teleporters teleporters, WallChains chains) {
        this.level = level;
        Map<Exit, Viewpoint> shared = new HashMap<>();
        for (Line line : level.lines()) {
            LineSpecial special = line.meaning(Trigger.WALK);
            if (special != null
                    && special.trigger() == Trigger.WALK
                    && special.players()
                    && special.action() instanceof Teleport teleport) {
                for (Exit exit : exits(teleporters, line, teleport)) {
                    passages.add(new Passage(line, shared.computeIfAbsent(exit, at -> viewFrom(at, chains))));
                }
            }
        }
    }

    private static List<Exit> exits(Teleporters teleporters, Line entry, Teleport teleport) {
        if (teleport.reach() == Teleport.Reach.OTHER_LINES) {
            Line exit = teleporters.exit(entry);
            return exit == null
                    ? List.of()
                    : List.of(new Exit(
                            (int) (exit.x1() + exit.dx() / 2),
                            (int) (exit.y1() + exit.dy() / 2),
                            RUN + Fixed.toDouble(Fixed.distance(exit.dx(), exit.dy())) / 2));
        }
        boolean holds = teleport.kind() == Teleport.Kind.FOG || teleport.kind() == Teleport.Kind.TURNED;
        return teleporters.destinations(entry, teleport).stream()
                .map(marker -> new Exit(marker.x(), marker.y(), holds ? 0 : RUN))
                .toList();
    }

    private Viewpoint viewFrom(Exit exit, WallChains chains) {
        Viewpoint view = new Viewpoint(chains);
        view.eye.surround(exit.x, exit.y, level.sectorAt(exit.x, exit.y).floor(), exit.reach);
        // Its floor may be a lift, and a body may arrive above it.
        view.eye.bottom = Short.MIN_VALUE;
        view.eye.top = Short.MAX_VALUE;
        return view;
    }

    /** Lists the exits whose entries are within an eye's reach, and returns how far the nearest entry is beyond that. */
    double collect(Whereabouts eye, List<Viewpoint> found) {
        found.clear();
        double nearest = Double.POSITIVE_INFINITY;
        for (int index = 0; index < passages.size(); index++) {
            Passage passage = passages.get(index);
            double gap = distance(passage.entry, eye.centreX, eye.centreY) - eye.radius;
            if (gap <= 0 && !found.contains(passage.exit)) {
                found.add(passage.exit);
            }
            nearest = Math.min(nearest, gap);
        }
        return nearest;
    }

    private static double distance(Line line, double x, double y) {
        double dx = Fixed.toDouble(line.dx());
        double dy = Fixed.toDouble(line.dy());
        double offsetX = x - Fixed.toDouble(line.x1());
        double offsetY = y - Fixed.toDouble(line.y1());
        double along = Math.max(0, Math.min(1, (offsetX * dx + offsetY * dy) / Math.max(1, dx * dx + dy * dy)));
        return length(offsetX - along * dx, offsetY - along * dy);
    }
}
