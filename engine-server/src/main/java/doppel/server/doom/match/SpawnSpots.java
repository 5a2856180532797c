package doppel.server.doom.match;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.Contact;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Nearby;
import doppel.server.doom.specials.Motion;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a player somewhere to appear: a free start, or else the nearest free floor that can be walked to from one. */
final class SpawnSpots {
    record Spot(int x, int y, int angle) {}

    /** A little more than a player's width. */
    private static final int SPACING = Fixed.of(36);

    private static final int MAX_SEARCHED = 4096;
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private final DoomWorld doom;
    private final Nearby nearby;
    private final PathTrace trace;
    private final Motion motion;

    SpawnSpots(DoomWorld doom, Space space, Motion motion) {
        this.doom = doom;
        this.nearby = new Nearby(doom, space);
        this.trace = new PathTrace(space);
        this.motion = motion;
    }

    /** When the map has no free floor left, players share a start: they can walk out of each other. */
    Spot find(List<Start> preferred, Thing body) {
        List<Spot> starts = preferred.stream()
                .map(start -> new Spot(start.x(), start.y(), start.angle()))
                .toList();
        return starts.stream()
                .filter(start -> isFree(start, body))
                .findFirst()
                .or(() -> searchAround(starts, body))
                .orElse(starts.get(0));
    }

    /** Where there is no free floor, the two share a place. */
    Spot beside(Thing other, Thing body) {
        Spot centre = new Spot(other.x(), other.y(), other.angle());
        return searchAround(List.of(centre), body).orElse(centre);
    }

    /** Only what can be shot takes a start. Authors put starts against walls and lamps, and expect them to be used. */
    private boolean isFree(Spot spot, Thing body) {
        int mark = nearby.gather(spot.x(), spot.y(), body.radius(), Flags.SHOOTABLE);
        Thing other = nearby.next(mark);
        boolean free = other == null || (other == body && nearby.next(mark) == null);
        nearby.abandon(mark);
        return free;
    }

    /** Spreads outwards over a grid, so the first free spot is among the nearest. */
    private Optional<Spot> searchAround(List<Spot> starts, Thing body) {
        Deque<Spot> frontier = new ArrayDeque<>(starts);
        Set<Spot> seen = new HashSet<>(starts);
        while (!frontier.isEmpty() && seen.size() < MAX_SEARCHED) {
            Spot from = frontier.remove();
            for (int[] direction : DIRECTIONS) {
                Spot to = new Spot(from.x() + direction[0] * SPACING, from.y() + direction[1] * SPACING, from.angle());
                if (!seen.contains(to) && isWalkable(from, to, body.height())) {
                    if (isFree(to, body) && hasRoom(to, body)) {
                        return Optional.of(to);
                    }
                    seen.add(to);
                    frontier.add(to);
                }
            }
        }
        return Optional.empty();
    }

    /** Both ways, and past no trigger: a player must not begin beyond what the map does when they walk there. */
    private boolean isWalkable(Spot from, Spot to, int height) {
        trace.start(from.x(), from.y(), to.x(), to.y());
        while (trace.next()) {
            Line line = requireNonNull(trace.line());
            Sector back = line.backSector();
            if (back == null
                    || line.stopsPlayers()
                    || line.special() != 0
                    || line.openTop() - line.openBottom() < height
                    || Math.abs((long) back.floor() - line.frontSector().floor()) > Contact.STEP_HEIGHT) {
                return false;
            }
        }
        return true;
    }

    private boolean hasRoom(Spot spot, Thing body) {
        Contact contact = motion.contact();
        Sector sector = doom.level().sectorAt(spot.x(), spot.y());
        return motion.fits(body, spot.x(), spot.y())
                && (long) contact.ceilingZ() - contact.floorZ() >= body.height()
                && (long) contact.floorZ() - sector.floor() <= Contact.STEP_HEIGHT;
    }
}
