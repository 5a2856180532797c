package doppel.common.doom.world;

import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import java.util.List;

/**
 * The plan of a plane that is under way: a door, a lift, a crusher, a step. The plane itself follows the trajectory in
 * its sector, which is all that clients see. A mover goes to and fro between two heights, one leg at a time.
 */
public final class Mover extends Row {
    /** What {@link #newSpecial} and {@link #lightLine} give where there is none. */
    public static final int NONE = -1;

    /** The arrival that ends the journey. At any other, the plane waits and turns back. */
    public enum Ending {
        FIRST,
        TOP,
        BOTTOM,
        NEVER,
        /** Never, but it pauses at each end until it is set off again. */
        PAUSES
    }

    /** What a plane does when something no longer fits. */
    public enum Obstacle {
        WAIT,
        REVERSE,
        CRUSH,
        CRUSH_SLOWLY
    }

    /** Which sounds it makes. */
    public enum Voice {
        DOOR,
        FAST_DOOR,
        LIFT,
        FLOOR,
        CEILING,
        CLUNK,
        SILENT
    }

    private static final List<Plane> PLANES = List.of(Plane.values());
    private static final List<Ending> ENDINGS = List.of(Ending.values());
    private static final List<Obstacle> OBSTACLES = List.of(Obstacle.values());
    private static final List<Voice> VOICES = List.of(Voice.values());

    private static final Layout.Builder FIELDS = Layout.named("movers");
    private static final Field START = FIELDS.integer("start", SERVER);
    private static final Field VELOCITY = FIELDS.length("velocity", SERVER);
    private static final Field SECTOR = FIELDS.integer("sector", SERVER);
    private static final Field PLANE = FIELDS.integer("plane", SERVER);
    private static final Field LOW = FIELDS.length("low", SERVER);
    private static final Field HIGH = FIELDS.length("high", SERVER);
    private static final Field SPEED = FIELDS.length("speed", SERVER);
    private static final Field WAIT = FIELDS.integer("wait", SERVER);
    private static final Field ENDING = FIELDS.integer("ending", SERVER);
    private static final Field OBSTACLE = FIELDS.integer("obstacle", SERVER);
    private static final Field VOICE = FIELDS.integer("voice", SERVER);
    private static final Field PAUSED_AT = FIELDS.integer("pausedAt", SERVER);
    private static final Field NEW_FLAT = FIELDS.text("newFlat", SERVER);
    // These and the pause hold their value plus one, so that zero is none.
    private static final Field NEW_SPECIAL = FIELDS.integer("newSpecial", SERVER);
    private static final Field LIGHT_LINE = FIELDS.integer("lightLine", SERVER);
    private static final Field UP_SPEED = FIELDS.length("upSpeed", SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    private Mover(Table table, int slot) {
        super(table, slot);
    }

    /** Refuses rows that a damaged save has left pointing at nothing. */
    public static Rows<Mover> in(Level level) {
        Rows<Mover> rows = new Rows<>(level.world(), LAYOUT, Mover::new);
        Level.requireBelow(rows, SECTOR, level.sectors().slots());
        Level.requireBelow(rows, LIGHT_LINE, level.lines().slots() + 1);
        Level.requireBelow(rows, PLANE, PLANES.size());
        Level.requireBelow(rows, ENDING, ENDINGS.size());
        Level.requireBelow(rows, OBSTACLE, OBSTACLES.size());
        Level.requireBelow(rows, VOICE, VOICES.size());
        return rows;
    }

    public Mover of(Sector sector, Plane plane) {
        set(SECTOR, sector.slot());
        set(PLANE, plane.ordinal());
        return this;
    }

    public Mover between(int low, int high) {
        set(LOW, low);
        set(HIGH, high);
        return this;
    }

    public Mover paced(int speed, int waitTics) {
        set(SPEED, speed);
        set(WAIT, waitTics);
        return this;
    }

    public Mover behaving(Ending ending, Obstacle obstacle, Voice voice) {
        set(ENDING, ending.ordinal());
        set(OBSTACLE, obstacle.ordinal());
        set(VOICE, voice.ordinal());
        return this;
    }

    public int sector() {
        return get(SECTOR);
    }

    public Plane plane() {
        return PLANES.get(get(PLANE));
    }

    public int low() {
        return get(LOW);
    }

    public int high() {
        return get(HIGH);
    }

    /** Its usual speed, which is positive. */
    public int speed() {
        return get(SPEED);
    }

    /** Gives it another speed for the legs that go up. Zero is the usual one. */
    public Mover rising(int speed) {
        set(UP_SPEED, speed);
        return this;
    }

    public int upSpeed() {
        return is(UP_SPEED) ? get(UP_SPEED) : speed();
    }

    public int waitTics() {
        return get(WAIT);
    }

    public Ending ending() {
        return ENDINGS.get(get(ENDING));
    }

    public Obstacle obstacle() {
        return OBSTACLES.get(get(OBSTACLE));
    }

    public Voice voice() {
        return VOICES.get(get(VOICE));
    }

    /** The signed speed of this leg. */
    public int velocity() {
        return get(VELOCITY);
    }

    public boolean isRising() {
        return get(VELOCITY) > 0;
    }

    /** Where this leg ends. */
    public int goal() {
        return get(isRising() ? HIGH : LOW);
    }

    /** The last tic before this leg's first step. */
    public int start() {
        return get(START);
    }

    public void setLeg(int velocity, int startTic) {
        set(VELOCITY, velocity);
        set(START, startTic);
        set(PAUSED_AT, 0);
    }

    public boolean isPaused() {
        return is(PAUSED_AT);
    }

    public void pause(int tic) {
        set(PAUSED_AT, tic + 1);
    }

    /** How much of its wait was left when it paused. */
    public int pausedWaitTics() {
        return Math.max(0, get(START) - (get(PAUSED_AT) - 1));
    }

    /** The flat that the plane gets on arrival, or the empty string. */
    public String newFlat() {
        return text(NEW_FLAT);
    }

    public int newSpecial() {
        return get(NEW_SPECIAL) - 1;
    }

    public void setMakeover(String flat, int special) {
        set(NEW_FLAT, flat);
        set(NEW_SPECIAL, special + 1);
    }

    /** For a door: the line whose tagged sectors brighten as it opens. */
    public int lightLine() {
        return get(LIGHT_LINE) - 1;
    }

    public void setLightLine(Line line) {
        set(LIGHT_LINE, line.slot() + 1);
    }
}
