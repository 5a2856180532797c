package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;

import doppel.common.doom.map.MapData;
import doppel.common.math.Fixed;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;

/**
 * A region with one floor and one ceiling. Methods that take a fractional tic are for drawing and answer in map units;
 * the rest are in fixed point.
 */
public final class Sector extends Row {
    /** The share of its speed that a body keeps each tic on an ordinary floor. */
    public static final int USUAL_FRICTION = 0xE800;

    /** What the links to other sectors and lines give where there is none. */
    public static final int NONE = -1;

    public static final String SKY_FLAT = "F_SKY1";

    private static final Layout.Builder FIELDS = Layout.named("sectors");
    private static final Trajectory CEILING = FIELDS.trajectory(FIELDS.length("ceiling", EVERYONE));
    private static final Trajectory FLOOR = FIELDS.trajectory(FIELDS.length("floor", EVERYONE));
    private static final Field LIGHT = FIELDS.integer("light", EVERYONE);
    private static final Field FLOOR_FLAT = FIELDS.text("floorFlat", EVERYONE);
    private static final Field CEILING_FLAT = FIELDS.text("ceilingFlat", EVERYONE);
    private static final Field SPECIAL = FIELDS.integer("special", EVERYONE);
    private static final Field TAG = FIELDS.integer("tag", EVERYONE);
    private static final Field LIGHT_EFFECT = FIELDS.integer("lightEffect", EVERYONE);
    private static final Field LIGHT_DARK = FIELDS.integer("lightDark", EVERYONE);
    private static final Field LIGHT_START = FIELDS.integer("lightStart", EVERYONE);
    private static final Field HEARD = FIELDS.reference("heard", "things", SERVER);
    // Links hold a slot plus one, so that zero is none.
    private static final Field HEIGHT_SOURCE = FIELDS.integer("heightSource", EVERYONE);
    private static final Field FLOOR_LIGHT_SOURCE = FIELDS.integer("floorLightSource", EVERYONE);
    private static final Field CEILING_LIGHT_SOURCE = FIELDS.integer("ceilingLightSource", EVERYONE);
    private static final Field HEIGHT_LINE = FIELDS.integer("heightLine", EVERYONE);
    private static final Field SKY_LINE = FIELDS.integer("skyLine", EVERYONE);
    private static final ScrollingOffset FLOOR_X = ScrollingOffset.declare(FIELDS, "floorOffsetX");
    private static final ScrollingOffset FLOOR_Y = ScrollingOffset.declare(FIELDS, "floorOffsetY");
    private static final ScrollingOffset CEILING_X = ScrollingOffset.declare(FIELDS, "ceilingOffsetX");
    private static final ScrollingOffset CEILING_Y = ScrollingOffset.declare(FIELDS, "ceilingOffsetY");
    private static final Field FRICTION = FIELDS.length("friction", EVERYONE);
    private static final Field CARRY_X = FIELDS.length("carryX", EVERYONE);
    private static final Field CARRY_Y = FIELDS.length("carryY", EVERYONE);
    private static final Field WIND_X = FIELDS.length("windX", EVERYONE);
    private static final Field WIND_Y = FIELDS.length("windY", EVERYONE);
    private static final Field CURRENT_X = FIELDS.length("currentX", EVERYONE);
    private static final Field CURRENT_Y = FIELDS.length("currentY", EVERYONE);
    private static final Field SHORTEST_LOWER = FIELDS.length("shortestLower", SERVER);
    private static final Field SHORTEST_UPPER = FIELDS.length("shortestUpper", SERVER);
    private static final Field LIGHT_TICS = FIELDS.integer("lightTics", EVERYONE);
    private static final Field DARK_TICS = FIELDS.integer("darkTics", EVERYONE);
    private static final Field MUSIC = FIELDS.text("music", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    /** A steady push on what is in a sector, as speed gained each tic. */
    public enum Force {
        /** Moves everything that rests on the floor. */
        CARRY(CARRY_X, CARRY_Y),
        /** Moves players: fully in the air, by half on the floor. */
        WIND(WIND_X, WIND_Y),
        /** Moves players on the floor. */
        CURRENT(CURRENT_X, CURRENT_Y);

        private final int x;
        private final int y;

        Force(Field x, Field y) {
            this.x = x.index();
            this.y = y.index();
        }
    }

    private final Table table;

    Sector(Table table, int slot) {
        super(table, slot);
        this.table = table;
    }

    void write(MapData.SectorData data) {
        set(FLOOR, data.floor());
        set(CEILING, data.ceiling());
        set(FLOOR_FLAT, data.floorFlat());
        set(CEILING_FLAT, data.ceilingFlat());
        set(LIGHT, data.light());
        set(SPECIAL, data.special());
        set(TAG, data.tag());
    }

    public int floor() {
        return get(FLOOR);
    }

    public int floor(int tic) {
        return get(FLOOR, tic);
    }

    public int ceiling() {
        return get(CEILING);
    }

    public int ceiling(int tic) {
        return get(CEILING, tic);
    }

    public int height(Plane plane, int tic) {
        return get(trajectory(plane), tic);
    }

    public double floorAt(double tic) {
        return sample(FLOOR, tic) / Fixed.ONE;
    }

    public double ceilingAt(double tic) {
        return sample(CEILING, tic) / Fixed.ONE;
    }

    /** Whether a plane is on a journey, which may start later. If not, it stays put until the row changes. */
    public boolean isMoving() {
        return is(FLOOR.speed()) || is(CEILING.speed());
    }

    public void hold(Plane plane, int height) {
        set(trajectory(plane), height);
    }

    /** Sends a plane on its way: it is at {@code from} up to the start tic, and a step further at each after. */
    public void move(Plane plane, int from, int speed, int startTic, int to) {
        set(trajectory(plane), from, speed, startTic, to);
    }

    private static Trajectory trajectory(Plane plane) {
        return plane == Plane.FLOOR ? FLOOR : CEILING;
    }

    public String floorFlat() {
        return text(FLOOR_FLAT);
    }

    public String ceilingFlat() {
        return text(CEILING_FLAT);
    }

    public String flat(Plane plane) {
        return plane == Plane.FLOOR ? floorFlat() : ceilingFlat();
    }

    public void setFlat(Plane plane, String name) {
        set(plane == Plane.FLOOR ? FLOOR_FLAT : CEILING_FLAT, name);
    }

    public boolean hasSky() {
        return ceilingFlat().equals(SKY_FLAT);
    }

    /** The light from 0 to 255 at its brightest, before any effect. */
    public int light() {
        return get(LIGHT);
    }

    public int lightAt(int tic) {
        return lightEffect()
                .level(get(LIGHT), get(LIGHT_DARK), tic - get(LIGHT_START), slot(), get(LIGHT_TICS), get(DARK_TICS));
    }

    public void setLight(int level) {
        set(LIGHT, level);
    }

    public LightEffect lightEffect() {
        return LightEffect.CODES.of(get(LIGHT_EFFECT));
    }

    public void setLightEffect(LightEffect effect, int dark, int startTic) {
        set(LIGHT_EFFECT, effect.ordinal());
        set(LIGHT_DARK, dark);
        set(LIGHT_START, startTic);
    }

    /** For the effects that have no pace of their own. */
    public void setLightPace(int tics, int darkTics) {
        set(LIGHT_TICS, tics);
        set(DARK_TICS, darkTics);
    }

    /** The sector whose light falls on one of this one's planes: itself, unless a line transfers another's. */
    public int lightSource(Plane plane) {
        int source = get(plane == Plane.FLOOR ? FLOOR_LIGHT_SOURCE : CEILING_LIGHT_SOURCE) - 1;
        return table.has(source) ? source : slot();
    }

    public void setLightSource(Plane plane, Sector source) {
        set(plane == Plane.FLOOR ? FLOOR_LIGHT_SOURCE : CEILING_LIGHT_SOURCE, source.slot() + 1);
    }

    /** The sector at whose heights this one is drawn, as for deep water, or {@link #NONE}. */
    public int heightSource() {
        int source = get(HEIGHT_SOURCE) - 1;
        return table.has(source) ? source : NONE;
    }

    /** The line that names that sector, and whose front textures name the colormaps, or {@link #NONE}. */
    public int heightLine() {
        return get(HEIGHT_LINE) - 1;
    }

    public void setHeightLine(Line line) {
        set(HEIGHT_LINE, line.slot() + 1);
        set(HEIGHT_SOURCE, line.frontSector().slot() + 1);
    }

    /** The line whose upper front texture is this sector's sky, or {@link #NONE}. Type 272 mirrors it. */
    public int skyLine() {
        return get(SKY_LINE) - 1;
    }

    public void setSkyLine(int line) {
        set(SKY_LINE, line + 1);
    }

    /** The flat's pixel that is drawn at a point is that at (x + offsetX, -y + offsetY). */
    public double offsetX(Plane plane, double tic) {
        return (plane == Plane.FLOOR ? FLOOR_X : CEILING_X).at(table, slot(), tic);
    }

    public double offsetY(Plane plane, double tic) {
        return (plane == Plane.FLOOR ? FLOOR_Y : CEILING_Y).at(table, slot(), tic);
    }

    /** Adds to a flat's scrolling speed from this tic on. */
    public void addScroll(Plane plane, int x, int y) {
        (plane == Plane.FLOOR ? FLOOR_X : CEILING_X).accelerate(table, slot(), x);
        (plane == Plane.FLOOR ? FLOOR_Y : CEILING_Y).accelerate(table, slot(), y);
    }

    /** The song that starts for a player who enters it, or the empty string. */
    public String music() {
        return text(MUSIC);
    }

    public void setMusic(String song) {
        set(MUSIC, song);
    }

    public int special() {
        return get(SPECIAL);
    }

    public void setSpecial(int special) {
        set(SPECIAL, special);
    }

    public int tag() {
        return get(TAG);
    }

    /** The share of its speed that a thing keeps each tic on this floor, or zero if no line has set one. */
    public int friction() {
        return get(FRICTION);
    }

    public void setFriction(int friction) {
        set(FRICTION, friction);
    }

    public int forceX(Force force) {
        return table.get(slot(), force.x);
    }

    public int forceY(Force force) {
        return table.get(slot(), force.y);
    }

    public void addForce(Force force, int x, int y) {
        table.set(slot(), force.x, forceX(force) + x);
        table.set(slot(), force.y, forceY(force) + y);
    }

    /** The height of the shortest texture beside a plane. It is kept here, so that a save needs no art to go on. */
    public int shortestTexture(Plane plane) {
        return get(plane == Plane.FLOOR ? SHORTEST_LOWER : SHORTEST_UPPER);
    }

    public void setShortestTexture(Plane plane, int height) {
        set(plane == Plane.FLOOR ? SHORTEST_LOWER : SHORTEST_UPPER, height);
    }

    /** The reference to the last thing whose noise reached this sector. */
    public int heard() {
        return get(HEARD);
    }

    public void setHeard(int thing) {
        set(HEARD, thing);
    }
}
