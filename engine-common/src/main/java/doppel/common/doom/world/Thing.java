package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.OWNER;
import static doppel.common.state.Audience.SERVER;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.math.Fixed;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import org.jspecify.annotations.Nullable;

/** Anything with a place in the map: a player's body, a monster, a missile, an item, a lamp. */
public final class Thing extends Row {
    static final String TABLE = "things";

    private static final int NEAR = Fixed.of(512);
    private static final int FAR_END = Fixed.of(Short.MAX_VALUE);

    private static final Layout.Builder FIELDS = Layout.named(TABLE);
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field ANGLE = FIELDS.angle("angle", EVERYONE);
    private static final Field MOMENTUM_X = FIELDS.length("momentumX", OWNER);
    private static final Field MOMENTUM_Y = FIELDS.length("momentumY", OWNER);
    private static final Field ANIMATION = FIELDS.integer("animation", EVERYONE);
    private static final Field ANIMATION_START = FIELDS.integer("animationStart", EVERYONE);
    private static final Field Z = FIELDS.length("z", EVERYONE);
    private static final Field MOMENTUM_Z = FIELDS.length("momentumZ", OWNER);
    private static final Field FLOOR_Z = FIELDS.length("floorZ", OWNER);
    private static final Field HEALTH = FIELDS.integer("health", OWNER);
    private static final Field FLAGS = FIELDS.flags("flags", EVERYONE);
    private static final Field HEIGHT = FIELDS.length("height", EVERYONE);
    private static final Field RADIUS = FIELDS.length("radius", EVERYONE);
    private static final Field TYPE = FIELDS.integer("type", EVERYONE);
    private static final Field GLIDE_START = FIELDS.integer("glideStart", EVERYONE);
    private static final Trajectory PATH_X = path(X);
    private static final Trajectory PATH_Y = path(Y);
    private static final Trajectory PATH_Z = path(Z);
    private static final Field OWNER_SEAT = FIELDS.owner("owner");
    private static final Field COLOUR = FIELDS.integer("colour", EVERYONE);
    private static final Field JUMPS = FIELDS.integer("jumps", EVERYONE);
    private static final Field CEILING_Z = FIELDS.length("ceilingZ", SERVER);
    private static final Field SECTOR = FIELDS.integer("sector", SERVER);
    private static final Field TARGET = FIELDS.reference("target", TABLE, SERVER);
    private static final Field TRACER = FIELDS.reference("tracer", TABLE, SERVER);
    private static final Field HEADING = FIELDS.integer("heading", SERVER);
    private static final Field STEPS = FIELDS.integer("steps", SERVER);
    private static final Field HESITATION = FIELDS.integer("hesitation", SERVER);
    private static final Field GRUDGE = FIELDS.integer("grudge", SERVER);
    private static final Field MOOD = FIELDS.flags("mood", SERVER);
    private static final Field HOME_X = FIELDS.length("homeX", SERVER);
    private static final Field HOME_Y = FIELDS.length("homeY", SERVER);
    private static final Field HOME_ANGLE = FIELDS.angle("homeAngle", SERVER);
    private static final Field DEADLINE = FIELDS.integer("deadline", SERVER);
    public static final Layout LAYOUT = FIELDS.position(X, Y, NEAR).build();

    /** What a thing remembers in single bits. These change often and only the server needs them, unlike the flags. */
    public enum Mood {
        /** Hurt since it last attacked, and so attacks at the next chance. */
        PROVOKED,
        /** Has just attacked, and so takes a step before it does again. */
        SPENT,
        /** Rising or sinking to get through an opening. */
        CHANGING_HEIGHT,
        /** Has momentum or no floor under it. */
        MOVING,
        /** Placed by the map, so that it has a home to respawn at. */
        PLACED,
        /** A missile that has hurt someone already. */
        SCORED
    }

    private final Definitions definitions;

    Thing(Table table, int slot, Definitions definitions) {
        super(table, slot);
        this.definitions = definitions;
    }

    private static Trajectory path(Field from) {
        return FIELDS.trajectory(new Trajectory(
                from,
                FIELDS.length(from.name() + ".speed", EVERYONE),
                GLIDE_START,
                FIELDS.length(from.name() + ".to", EVERYONE)));
    }

    /** The DEHACKED number. */
    public int type() {
        return get(TYPE);
    }

    public ThingDef def() {
        return definitions.thing(type());
    }

    /** Gives the row a type, with that type's size, flags and health. */
    public void become(ThingDef def) {
        set(TYPE, def.number());
        set(FLAGS, def.flags());
        set(HEALTH, def.health());
        setSize(def.radius(), def.height());
    }

    /** Whether it is a player's body, or a doll that stands in for one. A corpse whose player has respawned is neither. */
    public boolean isPlayer() {
        return type() == Types.PLAYER && (owner() != Reference.NONE || !has(Flags.CORPSE));
    }

    /** The seat whose body this is, or {@link Reference#NONE}. */
    public int owner() {
        return get(OWNER_SEAT);
    }

    public void setOwner(int seat) {
        set(OWNER_SEAT, seat);
    }

    public int x() {
        return get(PATH_X);
    }

    public int y() {
        return get(PATH_Y);
    }

    public int z() {
        return get(PATH_Z);
    }

    public int x(int tic) {
        return get(PATH_X, tic);
    }

    public int y(int tic) {
        return get(PATH_Y, tic);
    }

    public int z(int tic) {
        return get(PATH_Z, tic);
    }

    /** Puts it somewhere, ending any glide. */
    public void setPosition(int x, int y, int z) {
        if (isGliding()) {
            set(PATH_X, x);
            set(PATH_Y, y);
            set(PATH_Z, z);
        } else {
            set(X, x);
            set(Y, y);
            set(Z, z);
        }
    }

    public void setZ(int z) {
        setPosition(x(), y(), z);
    }

    /** Whether it moves along a straight line with no writes, so that its position is known at any tic. */
    public boolean isGliding() {
        return (get(PATH_X.speed()) | get(PATH_Y.speed()) | get(PATH_Z.speed())) != 0;
    }

    /** Sets it gliding at its momentum, from where it is at a tic. */
    public void glide(int startTic) {
        int x = x(startTic);
        int y = y(startTic);
        int z = z(startTic);
        glide(PATH_X, x, momentumX(), startTic);
        glide(PATH_Y, y, momentumY(), startTic);
        glide(PATH_Z, z, momentumZ(), startTic);
    }

    private void glide(Trajectory path, int from, int speed, int startTic) {
        set(path, from, speed, startTic, Integer.signum(speed) * FAR_END);
    }

    /** Counts teleports, so that a viewer does not slide it from the old place to the new. */
    public int jumps() {
        return get(JUMPS);
    }

    public void countJump() {
        set(JUMPS, jumps() + 1);
    }

    public int angle() {
        return get(ANGLE);
    }

    public void setAngle(int angle) {
        set(ANGLE, angle);
    }

    public int momentumX() {
        return get(MOMENTUM_X);
    }

    public int momentumY() {
        return get(MOMENTUM_Y);
    }

    public int momentumZ() {
        return get(MOMENTUM_Z);
    }

    public void setMomentum(int x, int y, int z) {
        set(MOMENTUM_X, x);
        set(MOMENTUM_Y, y);
        set(MOMENTUM_Z, z);
    }

    /** The highest floor under any part of it. */
    public int floorZ() {
        return get(FLOOR_Z);
    }

    public int ceilingZ() {
        return get(CEILING_Z);
    }

    /** The index of the sector that its centre is in. Only the server knows it. */
    public int sector() {
        return get(SECTOR);
    }

    public void setSurroundings(int sector, int floorZ, int ceilingZ) {
        set(SECTOR, sector);
        set(FLOOR_Z, floorZ);
        set(CEILING_Z, ceilingZ);
    }

    public int radius() {
        return get(RADIUS);
    }

    public int height() {
        return get(HEIGHT);
    }

    public void setSize(int radius, int height) {
        set(RADIUS, radius);
        set(HEIGHT, height);
    }

    /** Bits from {@link Flags}. */
    public int flags() {
        return get(FLAGS);
    }

    /** Whether it has any of these flags. */
    public boolean has(int flag) {
        return (flags() & flag) != 0;
    }

    public void setFlags(int flags) {
        set(FLAGS, flags);
    }

    public void setFlag(int flag, boolean on) {
        setFlags(on ? flags() | flag : flags() & ~flag);
    }

    /** Known to the server and the owner. Others tell the living by {@link Flags#SHOOTABLE}. */
    public int health() {
        return get(HEALTH);
    }

    public void setHealth(int health) {
        set(HEALTH, health);
    }

    public PlayerColour colour() {
        return PlayerColour.of(get(COLOUR));
    }

    public void setColour(PlayerColour colour) {
        set(COLOUR, colour.ordinal());
    }

    /** The first frame of its animation. */
    public int animation() {
        return get(ANIMATION);
    }

    public int animationStart() {
        return get(ANIMATION_START);
    }

    /** Only records it: the rules go through their animator, which also runs the frames' actions. */
    public void setAnimation(int firstFrame, int startTic) {
        set(ANIMATION, firstFrame);
        set(ANIMATION_START, startTic);
    }

    /** The number of the frame that shows at a tic; 0 if none does. */
    public int frameAt(int tic) {
        return definitions.animations().frameAt(animation(), tic - animationStart());
    }

    /** What to draw at a tic, or null if it is not to be seen. */
    public @Nullable FrameDef appearanceAt(int tic) {
        int number = has(Flags.NOSECTOR) ? 0 : frameAt(tic);
        FrameDef frame = definitions.frame(number);
        return number == 0 || frame.sprite() == FrameDef.BLANK_SPRITE ? null : frame;
    }

    /** A reference: whom a monster hunts, or who fired a missile or set off a barrel. */
    public int target() {
        return get(TARGET);
    }

    public void setTarget(@Nullable Thing target) {
        set(TARGET, referenceOf(target));
    }

    /** A reference: what a missile homes on, an arch-vile's fire, or that fire's victim. */
    public int tracer() {
        return get(TRACER);
    }

    public void setTracer(@Nullable Thing tracer) {
        set(TRACER, referenceOf(tracer));
    }

    /** The way that a monster walks, in eighths of a turn from east; 8 when it is stuck. */
    public int heading() {
        return get(HEADING);
    }

    public void setHeading(int heading) {
        set(HEADING, heading);
    }

    /** How many more steps it keeps its heading. */
    public int steps() {
        return get(STEPS);
    }

    public void setSteps(int steps) {
        set(STEPS, steps);
    }

    /** How many more steps it takes before it may shoot. */
    public int hesitation() {
        return get(HESITATION);
    }

    public void setHesitation(int steps) {
        set(HESITATION, steps);
    }

    /** For how many more steps it stays with its target, whoever else hurts it. */
    public int grudge() {
        return get(GRUDGE);
    }

    public void setGrudge(int steps) {
        set(GRUDGE, steps);
    }

    public boolean is(Mood mood) {
        return (get(MOOD) & 1 << mood.ordinal()) != 0;
    }

    public void setMood(Mood mood, boolean on) {
        int bit = 1 << mood.ordinal();
        set(MOOD, on ? get(MOOD) | bit : get(MOOD) & ~bit);
    }

    public int homeX() {
        return get(HOME_X);
    }

    public int homeY() {
        return get(HOME_Y);
    }

    public int homeAngle() {
        return get(HOME_ANGLE);
    }

    public void setHome(int x, int y, int angle) {
        set(HOME_X, x);
        set(HOME_Y, y);
        set(HOME_ANGLE, angle);
        setMood(Mood.PLACED, true);
    }

    /** When a taken item or a dead monster comes back, or a player's corpse goes; 0 for never. */
    public int deadline() {
        return get(DEADLINE);
    }

    public void setDeadline(int tic) {
        set(DEADLINE, tic);
    }
}
