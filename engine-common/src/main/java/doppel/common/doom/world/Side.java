package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.doom.map.MapData;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** One face of a line: its textures, of which a missing one is the empty string, and the sector that it faces. */
public final class Side extends Row {
    private static final Layout.Builder FIELDS = Layout.named("sides");
    private static final Field UPPER = FIELDS.text("upper", EVERYONE);
    private static final Field MIDDLE = FIELDS.text("middle", EVERYONE);
    private static final Field LOWER = FIELDS.text("lower", EVERYONE);
    private static final Field SECTOR = FIELDS.integer("sector", EVERYONE);
    private static final ScrollingOffset OFFSET_X = ScrollingOffset.declare(FIELDS, "offsetX");
    private static final ScrollingOffset OFFSET_Y = ScrollingOffset.declare(FIELDS, "offsetY");
    public static final Layout LAYOUT = FIELDS.build();

    /** The three bands of a wall. */
    public enum Part {
        UPPER,
        MIDDLE,
        LOWER
    }

    private final Table table;

    Side(Table table, int slot) {
        super(table, slot);
        this.table = table;
    }

    void write(MapData.SideData data) {
        set(UPPER, data.upper());
        set(MIDDLE, data.middle());
        set(LOWER, data.lower());
        set(SECTOR, data.sector());
        set(OFFSET_X.offset(), data.offsetX());
        set(OFFSET_Y.offset(), data.offsetY());
    }

    /** The slot of the sector that it faces. */
    public int sector() {
        return get(SECTOR);
    }

    public String upper() {
        return text(UPPER);
    }

    public String middle() {
        return text(MIDDLE);
    }

    public String lower() {
        return text(LOWER);
    }

    public String texture(Part part) {
        return text(field(part));
    }

    public void setTexture(Part part, String name) {
        set(field(part), name);
    }

    private static Field field(Part part) {
        return switch (part) {
            case UPPER -> UPPER;
            case MIDDLE -> MIDDLE;
            case LOWER -> LOWER;
        };
    }

    /** In map units, scrolling included. */
    public double offsetX(double tic) {
        return OFFSET_X.at(table, slot(), tic);
    }

    public double offsetY(double tic) {
        return OFFSET_Y.at(table, slot(), tic);
    }

    /** Adds to the scrolling speed from this tic on. */
    public void addScroll(int x, int y) {
        OFFSET_X.accelerate(table, slot(), x);
        OFFSET_Y.accelerate(table, slot(), y);
    }
}
