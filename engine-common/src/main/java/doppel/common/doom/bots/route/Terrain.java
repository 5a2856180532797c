package doppel.common.doom.bots.route;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.LineSpecials;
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
    private static final int EDGE_TOLL = 24;
    private static final int TELEPORT_TOLL = 96;
    private static final int OBSTACLE_TOLL = 1500;

    private final Level level;
    private final Graph graph;
    private final Machines machines;
    private final Teleporters teleporters;

    /** Waypoints under pillars and lamps, and those where the bot has been stuck. */
    private final BitSet obstructed = new BitSet();

    private int landing;

    Terrain(Level level, Graph graph, Machines machines) {
        this.level = level;
        this.graph = graph;
        this.machines = machines;
        this.teleporters = new Teleporters(level, graph.waypoints);
    }

    void obstruct(int waypoint) {
        obstructed.set(waypoint);
    }

    void clearObstructions() {
        obstructed.clear();
    }

    /** What a link costs beyond its length, or {@link #IMPASSABLE}. */
    int toll(int from, int link) {
        landing = graph.target(link);
        int toll = TOLL_PER_DAMAGE
                        * SectorSpecials.damage(
                                level.sector(graph.waypoints.sector(landing)).special())
                + (obstructed.get(landing) ? OBSTACLE_TOLL : 0);
        int end = graph.firstContact(link + 1);
        if (graph.firstContact(link) == end) {
            return toll;
        }
        int feet = machines.outlook(graph.waypoints.sector(from)).highestFloor;
        for (int index = graph.firstContact(link); index < end; index++) {
            int contact = graph.contact(index);
            Line line = level.line(Contact.line(contact));
            Machines.Outlook front = machines.outlook(line.frontSector().slot());
            Machines.Outlook back =
                    machines.outlook(requireNonNull(line.backSector()).slot());
            int sill = Math.max(front.lowestFloor, back.lowestFloor);
            boolean tooHigh = sill - feet > STEP && !Contact.is(contact, Contact.RESTING);
            if (tooHigh || line.has(Line.BLOCKING) || Math.min(front.ceiling, back.ceiling) - sill < HEIGHT) {
                return IMPASSABLE;
            }
            feet = Math.max(feet, Math.max(front.highestFloor, back.highestFloor));
            toll += front.needsWorking || back.needsWorking ? MACHINE_TOLL : 0;
            toll += Math.abs(front.highestFloor - back.highestFloor) > STEP ? EDGE_TOLL : 0;
            LineAction diversion = diversion(contact);
            if (diversion instanceof LineAction.Exit) {
                return IMPASSABLE;
            }
            int farSide = diversion instanceof LineAction.Teleport teleport
                    ? teleporters.destination(line, teleport, graph.waypoints.point(landing))
                    : Teleporters.NOWHERE;
            if (farSide != Teleporters.NOWHERE) {
                landing = farSide;
                return toll + TELEPORT_TOLL;
            }
        }
        return toll;
    }

    /** Where the link that was last judged ends: at its target, unless it crosses a teleporter. */
    int landing() {
        return landing;
    }

    /** The exit or the teleport that a contact sets off, if any. */
    @Nullable
    LineAction diversion(int contact) {
        int number = Contact.is(contact, Contact.CROSSED)
                ? level.line(Contact.line(contact)).special()
                : 0;
        LineSpecial special = number == 0 ? null : LineSpecials.of(number);
        if (special == null || special.trigger() != Trigger.WALK || !special.players()) {
            return null;
        }
        boolean teleports = special.action() instanceof LineAction.Teleport && !Contact.is(contact, Contact.FROM_BACK);
        return teleports || special.action() instanceof LineAction.Exit ? special.action() : null;
    }

    /** Whether a link can be passed as things stand, by feet at a height in fixed point. */
    boolean isOpenNow(int link, int startFeet) {
        long feet = startFeet;
        for (int index = graph.firstContact(link); index < graph.firstContact(link + 1); index++) {
            Line line = level.line(Contact.line(graph.contact(index)));
            boolean resting = Contact.is(graph.contact(index), Contact.RESTING);
            if (!hasHeadroom(line) || (!resting && line.openBottom() - feet > Fixed.of(STEP))) {
                return false;
            }
            feet = Math.max(feet, line.openBottom());
        }
        return true;
    }

    static boolean hasHeadroom(Line line) {
        return !line.has(Line.BLOCKING) && (long) line.openTop() - line.openBottom() >= Fixed.of(HEIGHT);
    }

    /** The sectors on both sides of the lines along a link. */
    IntStream sectorsAlong(int link) {
        return IntStream.range(graph.firstContact(link), graph.firstContact(link + 1))
                .map(index -> Contact.line(graph.contact(index)))
                .flatMap(line -> IntStream.of(
                        level.geometry().frontSector(line), level.geometry().backSector(line)))
                .distinct();
    }
}
