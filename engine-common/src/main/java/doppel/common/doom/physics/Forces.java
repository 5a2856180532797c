package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.specials.HexenSectorTypes;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Sector.Force;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.List;

/** What Boom's floors and air do to a body: ice and mud, conveyors, wind, currents and point pushers. */
public final class Forces {
    /** The speed that one unit of a command adds on an ordinary floor. */
    public static final int USUAL_GRIP = 2048;

    /** As measured in dsda-doom. No line of Boom's gives that ice's friction. */
    private static final int HEXEN_ICE_GRIP = 618;

    private static final int LEAST_GRIP = 32;
    private static final int MUD_SPEED = 15_000;
    private static final long POINT_FORCE = Fixed.of(128);
    private static final int STRONGEST_THRUST = Fixed.of(8192);

    private final Level level;
    private final Sight sight;
    private final Contact contact;
    private final List<Marker> points;
    private final Body asked = new Body();
    private final boolean present;

    public Forces(Space space) {
        level = space.level();
        sight = space.sight();
        contact = new Contact(space, new Touches());
        points = level.markers().stream()
                .filter(marker -> marker.type() != Marker.DESTINATION)
                .toList();
        present = level.hasHexenSpecials() || level.lines().stream().anyMatch(Forces::exertsForce);
    }

    private static boolean exertsForce(Line line) {
        LineSpecial special = line.meaning();
        return special != null && special.action().exertsForce();
    }

    /** Whether the map has any. */
    public boolean arePresent() {
        return present;
    }

    /** The friction under a body. Where it stands on several floors, the stickiest unusual one counts. */
    int friction(Body body, int tic) {
        int friction = Sector.USUAL_FRICTION;
        if (!present || body.has(Flags.NOCLIP | Flags.NOGRAVITY)) {
            return friction;
        }
        List<Sector> sectors = sectorsUnder(body, tic);
        for (int index = 0; index < sectors.size(); index++) {
            Sector sector = sectors.get(index);
            if (sector.friction() != 0
                    && SectorSpecials.hasFriction(sector.special())
                    && (body.z <= sector.floor(tic) || body.z <= surface(sector, tic))
                    && (friction == Sector.USUAL_FRICTION || sector.friction() < friction)) {
                friction = sector.friction();
            }
        }
        return friction;
    }

    /** The speed that one unit of a command adds. Ice gives little; mud gives more as the body gets going. */
    int grip(Body body, int tic) {
        int friction = friction(body, tic);
        if (friction == Sector.USUAL_FRICTION) {
            return USUAL_GRIP;
        }
        if (friction == HexenSectorTypes.ICE_FRICTION) {
            return HEXEN_ICE_GRIP;
        }
        if (friction > Sector.USUAL_FRICTION) {
            return Math.max(LEAST_GRIP, (0x10092 - friction) * 0x70 / 0x158);
        }
        int grip = Math.max(LEAST_GRIP, (friction - 0xDB34) * 10 / 128);
        int speed = Fixed.saturate(Fixed.roughDistance(body.momentumX, body.momentumY));
        for (int threshold = MUD_SPEED; threshold <= 4 * MUD_SPEED && speed > threshold; threshold *= 2) {
            grip *= 2;
        }
        return grip;
    }

    public static boolean includeConveyor(List<Sector> sectors) {
        for (int index = 0; index < sectors.size(); index++) {
            if (isConveyor(sectors.get(index))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isConveyor(Sector sector) {
        return (sector.forceX(Force.CARRY) | sector.forceY(Force.CARRY)) != 0;
    }

    /** Whether a conveyor has hold of a thing. */
    public boolean isCarried(Thing thing, int tic) {
        if (!present || thing.has(Flags.NOCLIP | Flags.MISSILE)) {
            return false;
        }
        Body body = asked;
        body.load(thing);
        List<Sector> sectors = sectorsUnder(body, tic);
        for (int index = 0; index < sectors.size(); index++) {
            if (carries(sectors.get(index), body, tic)) {
                return true;
            }
        }
        return false;
    }

    /** Adds one tic's worth of every force to a body's momentum. */
    void apply(Body body, int tic) {
        if (!present || body.has(Flags.NOCLIP)) {
            return;
        }
        boolean blown = body.isPlayer && !body.has(Flags.NOGRAVITY);
        List<Sector> sectors = sectorsUnder(body, tic);
        for (int index = 0; index < sectors.size(); index++) {
            Sector sector = sectors.get(index);
            if (carries(sector, body, tic)) {
                push(body, sector, Force.CARRY, 0);
            }
            if (blown && SectorSpecials.pushes(sector.special())) {
                blow(body, sector, tic);
            }
        }
        if (body.isPlayer && body.isGrounded() && level.hasHexenSpecials()) {
            drift(body, sectors.get(0));
        }
        for (int index = 0; blown && index < points.size(); index++) {
            pushFrom(points.get(index), body, tic);
        }
    }

    private static void drift(Body body, Sector sector) {
        HexenSectorTypes.Drift drift = HexenSectorTypes.drift(sector.special());
        if (drift != null) {
            body.thrust(drift.direction(), drift.push());
        }
    }

    private List<Sector> sectorsUnder(Body body, int tic) {
        contact.survey(body, tic);
        return contact.sectors();
    }

    private boolean carries(Sector sector, Body body, int tic) {
        return isConveyor(sector)
                && ((!body.has(Flags.NOGRAVITY) && body.z <= sector.floor(tic)) || body.z < surface(sector, tic));
    }

    private void blow(Body body, Sector sector, int tic) {
        boolean flooded = sector.heightSource() != Sector.NONE;
        boolean aloft = body.z > (flooded ? surface(sector, tic) : body.floorZ);
        if (!flooded || body.z + PlayerMovement.EYE_HEIGHT >= surface(sector, tic)) {
            push(body, sector, Force.WIND, aloft ? 0 : 1);
        }
        if (body.z <= (flooded ? surface(sector, tic) : sector.floor(tic))) {
            push(body, sector, Force.CURRENT, 0);
        }
    }

    private static void push(Body body, Sector sector, Force force, int halvings) {
        body.momentumX += sector.forceX(force) >> halvings;
        body.momentumY += sector.forceY(force) >> halvings;
    }

    /** The force falls off with the square of the distance, as in MBF, and needs a line of sight. */
    private void pushFrom(Marker point, Body body, int tic) {
        long dx = (long) point.x() - body.x;
        long dy = (long) point.y() - body.y;
        if (Fixed.floor(Fixed.saturate(Fixed.roughDistance(dx, dy))) / 2 >= point.strength()) {
            return;
        }
        Sector home = level.sectorAt(point.x(), point.y());
        int floor = home.floor(tic);
        int eyeZ = body.z + body.height - (body.height >> 2);
        if (SectorSpecials.pushes(home.special())
                && sight.between(body.x, body.y, eyeZ, point.x(), point.y(), floor, floor + Fixed.of(8), tic)) {
            int away = point.type() == Marker.PUSH ? Angles.DEGREES_180 : 0;
            long east = -dx >> Fixed.BITS;
            long north = -dy >> Fixed.BITS;
            long speed = POINT_FORCE * point.strength() / (east * east + north * north + 1);
            body.thrust(Angles.of(dx, dy) + away, (int) Math.min(speed, STRONGEST_THRUST));
        }
    }

    /** The height of the water that a sector is drawn with, or the lowest there is if it has none. */
    private int surface(Sector sector, int tic) {
        int source = sector.heightSource();
        return source == Sector.NONE ? Integer.MIN_VALUE : level.sector(source).floor(tic);
    }
}
