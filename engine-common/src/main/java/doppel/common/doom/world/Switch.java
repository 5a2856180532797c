package doppel.common.doom.world;

import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import java.util.List;

/** A line whose front texture changes when its special is set off. It is kept here, so that a save needs no art. */
public final class Switch extends Row {
    private static final List<Side.Part> PARTS = List.of(Side.Part.values());

    private static final Layout.Builder FIELDS = Layout.named("switches");
    private static final Field OTHER = FIELDS.text("other", SERVER);
    private static final Field RELEASE = FIELDS.integer("release", SERVER);
    private static final Field LINE = FIELDS.integer("line", SERVER);
    private static final Field PART = FIELDS.integer("part", SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    private Switch(Table table, int slot) {
        super(table, slot);
    }

    /** Refuses rows that a damaged save has left pointing at nothing. */
    public static Rows<Switch> in(Level level) {
        Rows<Switch> rows = new Rows<>(level.world(), LAYOUT, Switch::new);
        Level.requireBelow(rows, LINE, level.lines().slots());
        Level.requireBelow(rows, PART, PARTS.size());
        return rows;
    }

    public void mount(Line line, Side.Part part, String otherTexture) {
        set(LINE, line.slot());
        set(PART, part.ordinal());
        set(OTHER, otherTexture);
    }

    public int line() {
        return get(LINE);
    }

    /** Swaps the texture on the line's front for the other one. */
    public void flip(Side front) {
        Side.Part part = PARTS.get(get(PART));
        String shown = front.texture(part);
        front.setTexture(part, text(OTHER));
        set(OTHER, shown);
    }

    /** The tic at which a pressed button pops out again, or zero. */
    public int releaseTic() {
        return get(RELEASE);
    }

    public void setReleaseTic(int tic) {
        set(RELEASE, tic);
    }
}
