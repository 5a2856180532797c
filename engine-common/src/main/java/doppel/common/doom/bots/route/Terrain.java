package doppel.common.doom.bots.route;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.math.Fixed;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One bot's judgement of the links of a graph: which it could pass, with doors opened and lifts called, and at what toll. */
final class Terrain {
    static final int IMPASSABLE = -1;
    static final int HEIGHT = 56;
    static final int STEP = 24;

    private static final int MACHINE_TOLL = 48;
    private static final int TOLL_PER_DAMAGE = 20;
    private static final int EDGE_TOLL = 40;
    private static final int TELEPORT_TOLL = 96;
    private static final int OBSTACLE_TOLL = 800;

    private final Level level;
    private final Graph graph;
    private final DoorsAndLifts machines;
    private final TeleportExits teleportExits;

    /** Waypoints under barrels, and those where the bot has been stuck. */
    private final BitSet obstructed = new BitSet();

    /** Waypoints under pillars, lamps and trees. */
    private final BitSet blocked = new BitSet();

    private int landing;

    // Along the link that is being judged. On a lift, feet can be at any height between the two.
    private int lowestFeet;
    private int highestFeet;
    private int roof;

    Terrain(Level level, Graph graph, DoorsAndLifts machines) {
        this.level = level;
        this.graph = graph;
        this.machines = machines;
        this.teleportExits = new TeleportExits(level, graph.waypoints);
    }

    void obstruct(int waypoint) {
        obstructed.set(waypoint);
    }

    void block(int waypoint) {
        blocked.set(waypoint);
    }

    void clearObstructions() {
        obstructed.clear();
        blocked.clear();
    }

    /** What a link costs beyond its length, or {@link #IMPASSABLE}. */
    int toll(int from, int link) {
        landing = graph.target(link);
        if (blocked.get(landing)) {
            return IMPASSABLE;
        }
        int toll = TOLL_PER_DAMAGE
                        * SectorSpecials.damage(
                                level.sector(graph.waypoints.sector(landing)).special())
                + (obstructed.get(landing) ? OBSTACLE_TOLL : 0);
        if (graph.firstContact(link) == graph.firstContact(link + 1)) {
            return toll;
        }
        DoorsAndLifts.Outlook start = machines.outlook(graph.waypoints.sector(from));
        lowestFeet = start.lowestFloor;
        highestFeet = start.highestFloor;
        roof = start.ceiling;
        for (int index = graph.firstContact(link); index < graph.firstContact(link + 1); index++) {
            int contact = graph.contact(index);
            Line line = level.line(LineContact.line(contact));
            int passage = pass(line, LineContact.is(contact, LineContact.RESTING));
            LineAction diversion = diversion(contact);
            if (passage == IMPASSABLE || diversion instanceof LineAction.Exit) {
                return IMPASSABLE;
            }
            toll += passage;
            int farSide = diversion instanceof LineAction.Teleport teleport
                    ? teleportExits.destination(line, teleport, graph.waypoints.point(landing))
                    : TeleportExits.NOWHERE;
            if (farSide != TeleportExits.NOWHERE) {
                landing = farSide;
                return toll + TELEPORT_TOLL;
            }
        }
        return toll;
    }

    /** Takes a body onto a line, and returns the toll. A body is wide, so it is still under the ceilings that it met before. */
    private int pass(Line line, boolean resting) {
        DoorsAndLifts.Outlook front = machines.outlook(line.frontSector().slot());
        DoorsAndLifts.Outlook back =
                machines.outlook(requireNonNull(line.backSector()).slot());
        int sill = Math.max(front.lowestFloor, back.lowestFloor);
        int lintel = Math.min(front.ceiling, back.ceiling);
        roof = Math.min(roof, lintel);
        int headroom = (sill > lowestFeet ? roof : lintel) - sill;
        if (headroom < HEIGHT || (sill - highestFeet > STEP && !resting) || line.stopsPlayers()) {
            return IMPASSABLE;
        }
        lowestFeet = Math.max(lowestFeet, sill);
        highestFeet = Math.max(highestFeet, Math.max(front.highestFloor, back.highestFloor));
        int drop = Math.max(front.highestFloor - back.lowestFloor, back.highestFloor - front.lowestFloor);
        return (front.needsWorking || back.needsWorking ? MACHINE_TOLL : 0) + (drop > STEP ? EDGE_TOLL : 0);
    }

    /** Where the link that was last judged ends: at its target, unless it crosses a teleporter. */
    int landing() {
        return landing;
    }

    /** The teleport that a contact sets off, or the exit that it comes too near. */
    @Nullable
    LineAction diversion(int contact) {
        boolean crossed = LineContact.is(contact, LineContact.CROSSED);
        Line line = level.line(LineContact.line(contact));
        LineSpecial special = line.special() == 0 ? null : line.meaning(Trigger.WALK);
        if (special == null || special.trigger() != Trigger.WALK || !special.players()) {
            return null;
        }
        boolean teleports = special.action() instanceof LineAction.Teleport
                && crossed
                && !LineContact.is(contact, LineContact.FROM_BACK);
        boolean exits = special.action() instanceof LineAction.Exit
                && (crossed || !LineContact.is(contact, LineContact.RESTING));
        return teleports || exits ? special.action() : null;
    }

    /** Whether a link can be passed as things stand, by feet at a height in fixed point. */
    boolean isOpenNow(int link, int startFeet) {
        long feet = startFeet;
        for (int index = graph.firstContact(link); index < graph.firstContact(link + 1); index++) {
            Line line = level.line(LineContact.line(graph.contact(index)));
            if (!hasHeadroom(line) || line.openBottom() - feet > Fixed.of(STEP)) {
                return false;
            }
            feet = Math.max(feet, line.openBottom());
        }
        return true;
    }

    static boolean hasHeadroom(Line line) {
        return !line.stopsPlayers() && (long) line.openTop() - line.openBottom() >= Fixed.of(HEIGHT);
    }

    /** The sectors on both sides of the lines along a link. */
    IntStream sectorsAlong(int link) {
        return IntStream.range(graph.firstContact(link), graph.firstContact(link + 1))
                .map(index -> LineContact.line(graph.contact(index)))
                .flatMap(line -> IntStream.of(
                        level.geometry().frontSector(line), level.geometry().backSector(line)))
                .distinct();
    }
}
