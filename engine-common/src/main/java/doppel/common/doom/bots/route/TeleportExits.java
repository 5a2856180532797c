package doppel.common.doom.bots.route;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Sector;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** Finds the waypoint at which a teleporter comes out. */
final class TeleportExits {
    static final int NOWHERE = -1;

    /** How far clear of a line a body is taken to come out of it. */
    private static final double CLEARANCE = 24;

    private final Level level;
    private final Waypoints waypoints;
    private final Map<Integer, Integer> destinationsByTag = new HashMap<>();

    TeleportExits(Level level, Waypoints waypoints) {
        this.level = level;
        this.waypoints = waypoints;
    }

    /** For a body that crosses a line near some place. */
    int destination(Line line, LineAction.Teleport teleport, Point place) {
        return switch (teleport.kind()) {
            case FOG, FOG_WITHOUT_STOP, TURNED, UNTURNED, SILENT ->
                teleport.thing() == 0
                        ? destinationsByTag.computeIfAbsent(line.tag(), this::markerTagged)
                        : level.destinations(teleport.thing(), line.tag()).stream()
                                .findFirst()
                                .map(marker -> nearest(Point.ofFixed(marker.x(), marker.y())))
                                .orElse(NOWHERE);
            case LINE -> acrossPartner(line, place, false);
            case REVERSED_LINE -> acrossPartner(line, place, true);
        };
    }

    private int markerTagged(int tag) {
        return level.markers().stream()
                .filter(marker ->
                        marker.type() == Marker.DESTINATION && sectorOf(marker).tag() == tag)
                .min(Comparator.comparingInt(marker -> sectorOf(marker).slot()))
                .map(marker -> nearest(Point.ofFixed(marker.x(), marker.y())))
                .orElse(NOWHERE);
    }

    private Sector sectorOf(Marker marker) {
        return level.sectorAt(marker.x(), marker.y());
    }

    private int acrossPartner(Line line, Point place, boolean reversed) {
        for (Line partner : level.linesTagged(line.tag())) {
            if (partner.slot() != line.slot() && partner.backSector() != null) {
                double along = Lines.fractionAlong(line, place);
                Point exit = Lines.pointAlong(partner, reversed ? along : 1 - along);
                return nearest(exit.plus(Lines.normal(partner).times(reversed ? -CLEARANCE : CLEARANCE)));
            }
        }
        return NOWHERE;
    }

    private int nearest(Point place) {
        int sector = level.geometry().sectorAt(Point.toFixed(place.x()), Point.toFixed(place.y()));
        int[] near = waypoints.near(place, waypoints.spacing());
        return Arrays.stream(near)
                .filter(waypoint -> waypoints.sector(waypoint) == sector)
                .findFirst()
                .orElse(near.length == 0 ? NOWHERE : near[0]);
    }
}
