package doppel.common.doom.world;

import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;

/** A scrolling line whose pace follows the heights of the sector in front of it. Constant ones need no row. */
public final class Scroller extends Row {
    private static final Layout.Builder FIELDS = Layout.named("scrollers");
    private static final Field HEIGHT = FIELDS.length("height", SERVER);
    private static final Field PACE = FIELDS.length("pace", SERVER);
    private static final Field LINE = FIELDS.integer("line", SERVER);
    private static final Field OFFSET_X = FIELDS.length("offsetX", SERVER);
    private static final Field OFFSET_Y = FIELDS.length("offsetY", SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    private Scroller(Table table, int slot) {
        super(table, slot);
    }

    /** Refuses rows that a damaged save has left pointing at nothing. */
    public static Rows<Scroller> in(Level level) {
        Rows<Scroller> rows = new Rows<>(level.world(), LAYOUT, Scroller::new);
        Level.requireBelow(rows, LINE, level.lines().slots());
        return rows;
    }

    public int line() {
        return get(LINE);
    }

    public void setLine(Line line) {
        set(LINE, line.slot());
    }

    /** Its line's offsets as the map has them, which are a speed for some types. Another line may scroll them since. */
    public int offsetX() {
        return get(OFFSET_X);
    }

    public int offsetY() {
        return get(OFFSET_Y);
    }

    public void setOffsets(int x, int y) {
        set(OFFSET_X, x);
        set(OFFSET_Y, y);
    }

    /** The controlling floor plus ceiling at the last tic. */
    public int height() {
        return get(HEIGHT);
    }

    /** How many times the line's own speed its surfaces scroll at, in fixed point. */
    public int pace() {
        return get(PACE);
    }

    public void follow(int height, int pace) {
        set(HEIGHT, height);
        set(PACE, pace);
    }
}
