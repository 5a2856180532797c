package doppel.common.doom.world;

import static doppel.common.doom.world.ThingLayout.ANGLE;
import static doppel.common.doom.world.ThingLayout.ANIMATION;
import static doppel.common.doom.world.ThingLayout.ANIMATION_START;
import static doppel.common.doom.world.ThingLayout.CEILING_Z;
import static doppel.common.doom.world.ThingLayout.COLOUR;
import static doppel.common.doom.world.ThingLayout.FLAGS;
import static doppel.common.doom.world.ThingLayout.FLOOR_Z;
import static doppel.common.doom.world.ThingLayout.HEALTH;
import static doppel.common.doom.world.ThingLayout.HEIGHT;
import static doppel.common.doom.world.ThingLayout.JUMPS;
import static doppel.common.doom.world.ThingLayout.MOMENTUM_X;
import static doppel.common.doom.world.ThingLayout.MOMENTUM_Y;
import static doppel.common.doom.world.ThingLayout.MOMENTUM_Z;
import static doppel.common.doom.world.ThingLayout.OWNER_SEAT;
import static doppel.common.doom.world.ThingLayout.PATH_X;
import static doppel.common.doom.world.ThingLayout.PATH_Y;
import static doppel.common.doom.world.ThingLayout.PATH_Z;
import static doppel.common.doom.world.ThingLayout.RADIUS;
import static doppel.common.doom.world.ThingLayout.SECTOR;
import static doppel.common.doom.world.ThingLayout.TYPE;
import static doppel.common.doom.world.ThingLayout.X;
import static doppel.common.doom.world.ThingLayout.Y;
import static doppel.common.doom.world.ThingLayout.Z;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.math.Fixed;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;

/** Anything with a place in the map: a player's body, a monster, a missile, an item, a lamp. */
public final class Thing extends Row {
    static final String TABLE = "things";

    private static final int FAR_END = Fixed.of(Short.MAX_VALUE);

    public static final Layout LAYOUT = ThingLayout.LAYOUT;

    private final Definitions definitions;
    private final AiState mind;

    Thing(Table table, int slot, DoomWorld doom) {
        super(table, slot);
        this.definitions = doom.definitions();
        this.mind = new AiState(table, slot, doom);
    }

    /** Only the server knows it. */
    public AiState mind() {
        return mind;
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

    /** Bits from {@link Mbf21Flags}. Only the server and the owner know of changes to them. */
    public int mbf21Flags() {
        return def().mbf21Flags() ^ get(ThingLayout.MBF21_TOGGLES);
    }

    public boolean hasMbf21(int flag) {
        return (mbf21Flags() & flag) != 0;
    }

    public void setMbf21Flags(int flags) {
        set(ThingLayout.MBF21_TOGGLES, flags ^ def().mbf21Flags());
    }

    /** Low gravity pulls even on what is flagged as having none. */
    public boolean falls() {
        return !has(Flags.NOGRAVITY) || hasMbf21(Mbf21Flags.LOGRAV);
    }

    /** Whether it is on the players' side. */
    public boolean isFriend() {
        return has(Flags.FRIEND) || type() == Types.PLAYER;
    }

    /** Known to the server and the owner. Others tell the living by {@link Flags#SHOOTABLE}. */
    public int health() {
        return get(HEALTH);
    }

    public void setHealth(int health) {
        set(HEALTH, health);
    }

    public PlayerColour colour() {
        return PlayerColour.CODES.of(get(COLOUR));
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
}
