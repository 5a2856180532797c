package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.OWNER;
import static doppel.common.state.Audience.SERVER;

import doppel.common.math.Fixed;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Trajectory;

/** The fields of the things' table, those that change most often first. */
final class ThingLayout {
    static final int NEAR = Fixed.of(512);

    private static final Layout.Builder FIELDS = Layout.named(Thing.TABLE);
    static final Field X = FIELDS.length("x", EVERYONE);
    static final Field Y = FIELDS.length("y", EVERYONE);
    static final Field ANGLE = FIELDS.angle("angle", EVERYONE);
    static final Field MOMENTUM_X = FIELDS.wake(FIELDS.length("momentumX", OWNER), X, Sector.USUAL_FRICTION);
    static final Field MOMENTUM_Y = FIELDS.wake(FIELDS.length("momentumY", OWNER), Y, Sector.USUAL_FRICTION);
    static final Field ANIMATION = FIELDS.integer("animation", EVERYONE);
    static final Field ANIMATION_START = FIELDS.integer("animationStart", EVERYONE);
    static final Field Z = FIELDS.length("z", EVERYONE);
    static final Field MOMENTUM_Z = FIELDS.length("momentumZ", OWNER);
    static final Field FLOOR_Z = FIELDS.length("floorZ", OWNER);
    static final Field HEALTH = FIELDS.integer("health", OWNER);
    static final Field FLAGS = FIELDS.flags("flags", EVERYONE);
    static final Field HEIGHT = FIELDS.length("height", EVERYONE);
    static final Field RADIUS = FIELDS.length("radius", EVERYONE);
    static final Field TYPE = FIELDS.integer("type", EVERYONE);
    static final Field GLIDE_START = FIELDS.integer("glideStart", EVERYONE);
    static final Trajectory PATH_X = path(X);
    static final Trajectory PATH_Y = path(Y);
    static final Trajectory PATH_Z = path(Z);
    static final Field OWNER_SEAT = FIELDS.owner("owner");
    static final Field COLOUR = FIELDS.integer("colour", EVERYONE);
    static final Field JUMPS = FIELDS.integer("jumps", EVERYONE);
    static final Field CEILING_Z = FIELDS.length("ceilingZ", SERVER);
    static final Field SECTOR = FIELDS.integer("sector", SERVER);
    static final Field TARGET = FIELDS.reference("target", Thing.TABLE, SERVER);
    static final Field TRACER = FIELDS.reference("tracer", Thing.TABLE, SERVER);
    static final Field HEADING = FIELDS.integer("heading", SERVER);
    static final Field STEPS = FIELDS.integer("steps", SERVER);
    static final Field HESITATION = FIELDS.integer("hesitation", SERVER);
    static final Field GRUDGE = FIELDS.integer("grudge", SERVER);
    static final Field MOOD = FIELDS.flags("mood", SERVER);
    static final Field HOME_X = FIELDS.length("homeX", SERVER);
    static final Field HOME_Y = FIELDS.length("homeY", SERVER);
    static final Field HOME_ANGLE = FIELDS.angle("homeAngle", SERVER);
    static final Field DEADLINE = FIELDS.integer("deadline", SERVER);

    /** Those that differ from its type's, so that it is zero in a thing of release 1.0. */
    static final Field MBF21_TOGGLES = FIELDS.flags("mbf21Toggles", OWNER);

    static final Layout LAYOUT = FIELDS.position(X, Y, NEAR).build();

    private static Trajectory path(Field from) {
        return FIELDS.trajectory(new Trajectory(
                from,
                FIELDS.length(from.name() + ".speed", EVERYONE),
                GLIDE_START,
                FIELDS.length(from.name() + ".to", EVERYONE)));
    }

    private ThingLayout() {}
}
