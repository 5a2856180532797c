package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;

import doppel.common.doom.map.MapData;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/**
 * A spot that a map's author placed for specials to find: where a teleporter leads, or the centre of a push. Markers
 * have no position for priority, so every client has them all and can predict a jump across the map.
 */
public final class Marker extends Row {
    public static final int DESTINATION = 14;
    public static final int PUSH = 5001;
    public static final int PULL = 5002;

    private static final Layout.Builder FIELDS = Layout.named("markers");
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field ANGLE = FIELDS.angle("angle", EVERYONE);
    private static final Field TYPE = FIELDS.integer("type", EVERYONE);
    private static final Field FLAGS = FIELDS.flags("flags", SERVER);
    private static final Field STRENGTH = FIELDS.integer("strength", EVERYONE);
    private static final Field ID = FIELDS.integer("id", EVERYONE);
    private static final Field HEIGHT = FIELDS.length("height", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    Marker(Table table, int slot) {
        super(table, slot);
    }

    /** Whether things with this editor's number are markers. */
    public static boolean covers(int type) {
        return type == DESTINATION || type == PUSH || type == PULL;
    }

    void write(MapData.ThingData data) {
        set(X, data.x());
        set(Y, data.y());
        set(ANGLE, data.angle());
        set(TYPE, data.type());
        set(FLAGS, data.flags());
        set(ID, data.id());
        set(HEIGHT, data.height());
    }

    public int x() {
        return get(X);
    }

    public int y() {
        return get(Y);
    }

    public int angle() {
        return get(ANGLE);
    }

    /** Its thing id, in a map of Hexen's kind. */
    public int id() {
        return get(ID);
    }

    /** How far above the floor a body arrives. */
    public int height() {
        return get(HEIGHT);
    }

    public int type() {
        return get(TYPE);
    }

    /** For a point that pushes or pulls: half of its reach in map units, or zero if no line drives it. */
    public int strength() {
        return get(STRENGTH);
    }

    public void setStrength(int strength) {
        set(STRENGTH, strength);
    }

    /** The skills and modes in which it appears, as the map gives them. */
    public int flags() {
        return get(FLAGS);
    }
}
