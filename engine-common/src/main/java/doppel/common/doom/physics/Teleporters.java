package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds where a teleporter leads, and puts a body there. */
public final class Teleporters {
    private static final int FREEZE_COMMANDS = 18;
    private static final int NUDGES = 10;

    private final Level level;
    private final ThingGrid things;
    private final Touches touches;
    private final List<Thing> nearby = new ArrayList<>();
    private final Map<Integer, List<Marker>> markersByTag;
    private final Match match;

    Teleporters(Space space, Touches touches) {
        match = space.match();
        level = space.level();
        things = space.grid();
        this.touches = touches;
        Function<Marker, Sector> home = marker -> level.sectorAt(marker.x(), marker.y());
        markersByTag = level.markers().stream()
                .filter(marker -> marker.type() == Marker.DESTINATION)
                .sorted(Comparator.comparingInt(marker -> home.apply(marker).slot()))
                .collect(Collectors.groupingBy(home.andThen(Sector::tag)));
    }

    /** Sends a body through a line. It stays if the line leads nowhere or the way is taken. */
    public boolean send(Body body, Line line, LineAction.Teleport teleport, int tic) {
        return switch (teleport.kind()) {
            case FOG, FOG_WITHOUT_STOP, TURNED, UNTURNED ->
                toMarker(body, destination(line, teleport, tic), teleport, tic);
            case SILENT -> toMarkerSilently(body, line, destination(line, teleport, tic), tic);
            case LINE -> toLine(body, line, false, tic);
            case REVERSED_LINE -> toLine(body, line, true, tic);
        };
    }

    /** Puts a body at a point, whatever the walls, and notes whom it lands on. Its height is left as it is. */
    public boolean put(Body body, int x, int y, int tic, boolean telefrag) {
        things.collect(x, y, body.radius, nearby);
        for (int index = 0; index < nearby.size(); index++) {
            Thing other = nearby.get(index);
            if (other.slot() != body.slot && other.has(Flags.SHOOTABLE)) {
                if (!telefrag) {
                    return false;
                }
                if (!touches.stomped.contains(other)) {
                    touches.stomped.add(other);
                }
            }
        }
        touches.teleported = true;
        touches.fromX = body.x;
        touches.fromY = body.y;
        touches.fromZ = body.z;
        Sector sector = level.sectorAt(x, y);
        body.x = x;
        body.y = y;
        body.sector = sector.slot();
        body.floorZ = sector.floor(tic);
        body.ceilingZ = sector.ceiling(tic);
        return true;
    }

    /** Players always take the place of whoever stands there. Other things do on some maps only. */
    private boolean arrive(Body body, int x, int y, int tic) {
        return put(body, x, y, tic, body.isPlayer || match.figure(Match.Figure.MONSTERS_TELEFRAG) != 0);
    }

    private boolean toMarker(Body body, @Nullable Marker marker, LineAction.Teleport teleport, int tic) {
        int aboveFloor = body.z - body.floorZ;
        if (marker == null || !arrive(body, marker.x(), marker.y(), tic)) {
            return false;
        }
        LineAction.Teleport.Kind kind = teleport.kind();
        touches.fog = kind == LineAction.Teleport.Kind.FOG || kind == LineAction.Teleport.Kind.FOG_WITHOUT_STOP;
        body.z = Fixed.saturate((long) body.floorZ + (teleport.keepsHeight() ? aboveFloor : marker.height()));
        if (kind == LineAction.Teleport.Kind.UNTURNED) {
            return true;
        }
        body.angle = marker.angle();
        if (kind == LineAction.Teleport.Kind.FOG_WITHOUT_STOP) {
            return true;
        }
        body.halt();
        body.momentumZ = 0;
        if (body instanceof PlayerState player) {
            player.freeze = FREEZE_COMMANDS;
        }
        return true;
    }

    private boolean toMarkerSilently(Body body, Line line, @Nullable Marker marker, int tic) {
        int aboveFloor = body.z - body.floorZ;
        if (marker == null || !arrive(body, marker.x(), marker.y(), tic)) {
            return false;
        }
        body.z = body.floorZ + aboveFloor;
        turn(body, line.angle() - marker.angle() + Angles.DEGREES_90);
        return true;
    }

    private boolean toLine(Body body, Line line, boolean reversed, int tic) {
        Line exit = exit(line);
        Sector beyond = exit == null ? null : exit.backSector();
        if (exit == null || beyond == null) {
            return false;
        }
        int along = Math.abs(line.dx()) > Math.abs(line.dy())
                ? Fixed.divide((long) body.x - line.x1(), line.dx())
                : Fixed.divide((long) body.y - line.y1(), line.dy());
        int fromStart = reversed ? along : Fixed.ONE - along;
        int x = Fixed.saturate(exit.x1() + ((exit.dx() * fromStart) >> Fixed.BITS));
        int y = Fixed.saturate(exit.y1() + ((exit.dy() * fromStart) >> Fixed.BITS));

        // It must come out on the side that it moves towards, or it would cross the exit and go straight back.
        boolean stepsDown = exit.frontSector().floor(tic) < beyond.floor(tic);
        boolean behind = reversed || (body.isPlayer && stepsDown);
        int leftward = behind ? 1 : -1;
        for (int nudge = 0; nudge < NUDGES && exit.isBehind(x, y) != behind; nudge++) {
            if (Math.abs(exit.dx()) > Math.abs(exit.dy())) {
                y += leftward * Long.signum(exit.dx());
            } else {
                x -= leftward * Long.signum(exit.dy());
            }
        }
        int aboveFloor = body.z - body.floorZ;
        if (!arrive(body, x, y, tic)) {
            return false;
        }
        body.floorZ = exit.openBottom(tic);
        body.z = body.floorZ + aboveFloor;
        turn(body, exit.angle() - line.angle() + (reversed ? 0 : Angles.DEGREES_180));
        return true;
    }

    private static void turn(Body body, int angle) {
        int sine = Angles.sine(angle);
        int cosine = Angles.cosine(angle);
        int momentumX = body.momentumX;
        body.angle += angle;
        body.momentumX = Fixed.multiply(momentumX, cosine) - Fixed.multiply(body.momentumY, sine);
        body.momentumY = Fixed.multiply(body.momentumY, cosine) + Fixed.multiply(momentumX, sine);
    }

    /** Of several with one id the tic picks, where ZDoom rolls dice, so that a client can predict it. */
    private @Nullable Marker destination(Line line, LineAction.Teleport teleport, int tic) {
        List<Marker> markers = destinations(line, teleport);
        return markers.isEmpty() ? null : markers.get(Math.floorMod(tic, markers.size()));
    }

    /** Every marker that a line may lead to. */
    public List<Marker> destinations(Line line, LineAction.Teleport teleport) {
        return teleport.thing() == 0 ? firstTagged(line) : level.destinations(teleport.thing(), line.tag());
    }

    /** The first in the lowest-numbered sector with the line's tag. Here, unlike elsewhere, zero is a tag too. */
    private List<Marker> firstTagged(Line line) {
        return markersByTag.getOrDefault(line.tag(), List.of()).stream()
                .filter(Marker::exists)
                .limit(1)
                .toList();
    }

    /** The line that a line-to-line teleporter leads to. */
    public @Nullable Line exit(Line entry) {
        return level.linesTagged(entry.tag()).stream()
                .filter(line -> !line.equals(entry) && line.backSector() != null)
                .findFirst()
                .orElse(null);
    }
}
