package doppel.server.doom.modes;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.Contact;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Nearby;
import doppel.server.doom.specials.Motion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a player somewhere to appear: a free start, or else the nearest free floor that can be walked to from one. */
final class SpawnSpots {
    record Spot(int x, int y, int angle) {}

    /** A little more than a player's width. */
    private static final int SPACING = Fixed.of(36);

    private static final int MAX_SEARCHED = 4096;
    private static final int DEATHMATCH_DRAWS = 3;
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private final DoomWorld doom;
    private final Dice dice;
    private final Nearby nearby;
    private final PathTrace trace;
    private final Motion motion;
    private final List<Start> coopStarts;
    private final List<Start> deathmatchStarts;

    SpawnSpots(DoomWorld doom, Space space, Motion motion) {
        this.doom = doom;
        this.dice = doom.dice();
        this.nearby = new Nearby(doom, space);
        this.trace = new PathTrace(space);
        this.motion = motion;
        Map<Boolean, List<Start>> starts = doom.starts().stream()
                .sorted(Comparator.comparingInt(Start::number))
                .collect(Collectors.partitioningBy(start -> start.number() == Start.DEATHMATCH));
        coopStarts = requireNonNull(starts.get(false));
        deathmatchStarts = requireNonNull(starts.get(true));
    }

    /** When the map has no free floor left, players share a start: they can walk out of each other. */
    Spot find(Player player, Thing body) {
        List<Spot> starts = inOrderOfPreference(player, body);
        return starts.stream()
                .filter(start -> isFree(start, body))
                .findFirst()
                .or(() -> searchAround(starts, body))
                .orElse(starts.get(0));
    }

    private List<Spot> inOrderOfPreference(Player player, Thing body) {
        boolean competitive = doom.match().mode().isCompetitive();
        boolean useDeathmatch = competitive ? !deathmatchStarts.isEmpty() : coopStarts.isEmpty();
        List<Spot> starts = new ArrayList<>();
        (useDeathmatch ? deathmatchStarts : coopStarts)
                .forEach(start -> starts.add(new Spot(start.x(), start.y(), start.angle())));
        int first = (int) doom.participants()
                        .takeWhile(other -> other.slot() < player.slot())
                        .count()
                % starts.size();
        if (competitive) {
            first = IntStream.generate(() -> dice.below(starts.size()))
                    .limit(DEATHMATCH_DRAWS)
                    .boxed()
                    .max(Comparator.comparingLong(index -> distanceToNearestPlayer(starts.get(index), body)))
                    .orElseThrow();
        }
        Collections.rotate(starts, -first);
        return starts;
    }

    private long distanceToNearestPlayer(Spot spot, Thing body) {
        long nearest = Long.MAX_VALUE;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Thing other = doom.players().get(slot).body();
            if (other != null && other != body && other.has(Flags.SHOOTABLE)) {
                nearest = Math.min(nearest, Fixed.distance((long) other.x() - spot.x(), (long) other.y() - spot.y()));
            }
        }
        return nearest;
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
                    || line.has(Line.BLOCKING)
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
