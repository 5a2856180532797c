package doppel.client.doom.scene;

import doppel.common.doom.defs.Animations;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import org.jspecify.annotations.Nullable;

/**
 * Shows a row of the things table. News of it comes at uneven times, so each report becomes a point on a path, due when
 * the report was true or, if that is too soon, after about as long as the report took to come.
 */
final class ThingFigure extends Figure {
    /** A monster's step takes about this long, also its first after a rest. */
    private static final double STEP_TICS = 4;
    /** In units a tic. Something that has come a long way was walking all the while, not resting. */
    private static final double SLOWEST_WALK = 2;

    private static final double LONGEST_GLIDE_TICS = 35;

    private final Thing thing;
    private @Nullable InterpolationPath waypoints;
    boolean restless;

    private int reportTic;
    private int reportedX;
    private int reportedY;
    private int reportedZ;
    private int reportedAngle;
    private int jumps;
    private boolean gliding;
    private int groundSector;

    private int animation;
    private int animationStart;
    private int earlierAnimation;
    private int earlierStart;

    ThingFigure(Scene scene, Thing thing) {
        super(scene);
        this.thing = thing;
    }

    /** Starts afresh, for the slot's new tenant. */
    void appear(int tic) {
        animation = thing.animation();
        animationStart = thing.animationStart();
        // A missile stays hidden until the view has caught up with its launch.
        earlierAnimation = thing.isGliding() ? 0 : animation;
        earlierStart = animationStart;
        snap(tic);
    }

    /** Takes in the row as it is at a tic. */
    void report(int tic) {
        if (thing.animation() != animation || thing.animationStart() != animationStart) {
            earlierAnimation = animation;
            earlierStart = animationStart;
            animation = thing.animation();
            animationStart = thing.animationStart();
        }
        if (thing.jumps() != jumps) {
            snap(tic);
        } else if (gliding || thing.isGliding() || hasMoved()) {
            headFor(tic);
            remember(tic);
        }
    }

    @Override
    boolean advance() {
        double now = scene.viewTic();
        if (waypoints != null && waypoints.continuesAfter(now)) {
            x = waypoints.at(now, InterpolationPath.X);
            y = waypoints.at(now, InterpolationPath.Y);
            z = waypoints.at(now, InterpolationPath.Z);
            yaw = waypoints.at(now, InterpolationPath.YAW);
            return true;
        }
        int whole = (int) Math.floor(now);
        x = between(thing.x(whole), thing.x(whole + 1), now - whole);
        y = between(thing.y(whole), thing.y(whole + 1), now - whole);
        z = between(thing.z(whole), thing.z(whole + 1), now - whole);
        yaw = Angles.toRadians(thing.angle());
        return gliding;
    }

    /** Planes are drawn at their own moment, and reports lag behind a lift, so what stood on a floor stays on it. */
    @Override
    public double z() {
        boolean riding = sector != Sector.NONE
                && sector == groundSector
                && (!restless || scene.doom().level().sector(sector).isMoving());
        return riding ? floor() : super.z();
    }

    @Override
    public double yaw() {
        return isSteered() ? yaw : Angles.toRadians(thing.angle());
    }

    @Override
    public int flags() {
        return thing.flags();
    }

    @Override
    public int colour() {
        int translation = (thing.flags() & Flags.TRANSLATION) >> Flags.TRANSLATION_SHIFT;
        return translation != 0 ? translation : thing.colour().ordinal();
    }

    @Override
    public int reference() {
        return thing.reference();
    }

    @Override
    int frameAt(int tic) {
        Animations animations = scene.doom().definitions().animations();
        if (thing.has(Flags.NOSECTOR)) {
            return 0;
        }
        return tic < animationStart && tic < scene.doom().tic()
                ? animations.frameAt(earlierAnimation, tic - earlierStart)
                : animations.frameAt(animation, tic - animationStart);
    }

    boolean exists() {
        return thing.exists();
    }

    /** A player turns smoothly, since someone may be looking through their eyes. A monster faces about at once. */
    private boolean isSteered() {
        return thing.owner() != Reference.NONE;
    }

    private boolean hasMoved() {
        return thing.x() != reportedX
                || thing.y() != reportedY
                || thing.z() != reportedZ
                || (isSteered() && thing.angle() != reportedAngle);
    }

    private void headFor(int tic) {
        double now = scene.viewTic();
        if (waypoints == null) {
            waypoints = new InterpolationPath();
        }
        if (!waypoints.continuesAfter(now)) {
            waypoints.clear();
            waypoints.add(now, x, y, z, yaw);
        }
        double due = gliding || thing.isGliding() ? tic : Math.max(tic, now + journeyTics(tic));
        waypoints.add(
                due,
                Fixed.toDouble(thing.x()),
                Fixed.toDouble(thing.y()),
                Fixed.toDouble(thing.z()),
                Angles.toRadians(thing.angle()));
    }

    private double journeyTics(int tic) {
        double distance = Fixed.toDouble(Fixed.distance((long) thing.x() - reportedX, (long) thing.y() - reportedY));
        double plausible = Math.min(LONGEST_GLIDE_TICS, Math.max(STEP_TICS, distance / SLOWEST_WALK));
        return Math.min(tic - reportTic, plausible);
    }

    private void snap(int tic) {
        if (waypoints != null) {
            waypoints.clear();
        }
        remember(tic);
        advance();
    }

    private void remember(int tic) {
        reportTic = tic;
        reportedX = thing.x();
        reportedY = thing.y();
        reportedZ = thing.z();
        reportedAngle = thing.angle();
        jumps = thing.jumps();
        gliding = thing.isGliding();
        Level level = scene.doom().level();
        Sector below = level.sector(level.geometry().sectorAt(reportedX, reportedY));
        groundSector = !gliding && reportedZ == below.floor() ? below.slot() : Sector.NONE;
    }

    private static double between(int from, int to, double share) {
        return (from + ((double) to - from) * share) / Fixed.ONE;
    }
}
