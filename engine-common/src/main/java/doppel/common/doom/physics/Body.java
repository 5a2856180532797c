package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** A working copy of one thing's motion. A move changes the copy; the server stores it back, and a client never does. */
public sealed class Body permits PlayerState {
    static final int NOBODY = -1;

    int slot;
    int ignoredSlot;
    int type;
    int flags;
    int mbf21Flags;

    /** Null unless it bounces, which is all that needs its type's figures. */
    @Nullable
    ThingDef bouncer;

    int radius;
    int height;
    boolean isPlayer;
    boolean tripsLines;
    boolean passesLedges;
    boolean keepsPace;
    int x;
    int y;
    int z;
    int momentumX;
    int momentumY;
    int momentumZ;
    int angle;
    int floorZ;
    int ceilingZ;
    int sector;

    /** Copies a thing as it is now. */
    public final void load(Thing thing) {
        slot = thing.slot();
        ignoredSlot = NOBODY;
        type = thing.type();
        flags = thing.flags();
        mbf21Flags = thing.mbf21Flags();
        bouncer = has(Flags.BOUNCES) ? thing.def() : null;
        radius = thing.radius();
        height = thing.height();
        isPlayer = thing.isPlayer();
        tripsLines = !has(Flags.TELEPORT) && !(has(Flags.MISSILE) && isEarlyMissile(thing.type()));
        passesLedges = has(Flags.DROPOFF | Flags.FLOAT | Flags.BOUNCES);
        keepsPace = false;
        x = thing.x();
        y = thing.y();
        z = thing.z();
        momentumX = thing.momentumX();
        momentumY = thing.momentumY();
        momentumZ = thing.momentumZ();
        angle = thing.angle();
        floorZ = thing.floorZ();
        ceilingZ = thing.ceilingZ();
        sector = thing.sector();
    }

    /** Doom keeps its first game's missiles off lines by name, and so lets later ones set them off as monsters do. */
    private static boolean isEarlyMissile(int type) {
        return type == Types.BARON_FIREBALL || (type >= Types.IMP_FIREBALL && type <= Types.BFG_BALL);
    }

    /** Lets this move take it over a ledge that it would not walk off. */
    public final void passLedges() {
        passesLedges = true;
    }

    /** Keeps friction from stopping it in this move, however slow it is. */
    public final void keepPace() {
        keepsPace = true;
    }

    /** Copies a gliding thing as it was before a tic, with the momentum that takes it to where it is after. */
    public final void loadGlide(Thing thing, int tic) {
        load(thing);
        x = thing.x(tic - 1);
        y = thing.y(tic - 1);
        z = thing.z(tic - 1);
        momentumX = thing.x(tic) - x;
        momentumY = thing.y(tic) - y;
        momentumZ = thing.z(tic) - z;
    }

    /** Lets it pass through one thing, as a missile passes through whoever fired it. */
    public final void ignore(@Nullable Thing thing) {
        ignoredSlot = thing == null ? NOBODY : thing.slot();
    }

    public final void store(Thing thing) {
        thing.setPosition(x, y, z);
        thing.setMomentum(momentumX, momentumY, momentumZ);
        thing.setAngle(angle);
        thing.setSurroundings(sector, floorZ, ceilingZ);
    }

    public final int momentumX() {
        return momentumX;
    }

    public final int momentumY() {
        return momentumY;
    }

    public final boolean isGrounded() {
        return z <= floorZ;
    }

    /** Whether the space that it is in is tall enough for it. */
    public final boolean hasRoom() {
        return (long) ceilingZ - floorZ >= height;
    }

    final boolean has(int anyOfFlags) {
        return (flags & anyOfFlags) != 0;
    }

    final boolean hasMbf21(int anyOfFlags) {
        return (mbf21Flags & anyOfFlags) != 0;
    }

    final void thrust(int direction, int speed) {
        momentumX += Fixed.multiply(speed, Angles.cosine(direction));
        momentumY += Fixed.multiply(speed, Angles.sine(direction));
    }

    public final void thrust(LineAction.Thrust thrust) {
        if (thrust.replacesSpeed()) {
            halt();
        }
        thrust(thrust.angle(), thrust.speed());
        momentumZ = Fixed.saturate((long) (thrust.replacesRise() ? 0 : momentumZ) + thrust.rise());
    }

    final void halt() {
        momentumX = 0;
        momentumY = 0;
    }
}
