package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.DoppelException;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.HexenSpecials;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapFlags;
import doppel.common.math.Angles;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A wall, or the border between two sectors. Its front is on the right of the way from its start to its end. */
public final class Line extends Row {
    public static final int BLOCKING = 1;
    public static final int BLOCKS_MONSTERS = 1 << 1;
    public static final int TWO_SIDED = 1 << 2;
    public static final int UPPER_UNPEGGED = 1 << 3;
    public static final int LOWER_UNPEGGED = 1 << 4;
    public static final int SECRET = 1 << 5;
    public static final int BLOCKS_SOUND = 1 << 6;
    public static final int NEVER_MAPPED = 1 << 7;
    public static final int ALWAYS_MAPPED = 1 << 8;
    /** Using this line also uses the next one behind it. */
    public static final int PASS_USE = 1 << 9;

    // MBF21's flags have other bits here than in a map, where they may be set and yet not count.
    public static final int BLOCKS_LAND_MONSTERS = 1 << 16;
    public static final int BLOCKS_PLAYERS = 1 << 17;

    private static final Layout.Builder FIELDS = Layout.named("lines");
    private static final Field SPECIAL = FIELDS.integer("special", EVERYONE);
    private static final Field FLAGS = FIELDS.flags("flags", EVERYONE);
    private static final Field FROM = FIELDS.integer("from", EVERYONE);
    private static final Field TO = FIELDS.integer("to", EVERYONE);
    private static final Field FRONT = FIELDS.integer("front", EVERYONE);
    private static final Field BACK = FIELDS.integer("back", EVERYONE);
    private static final Field TAG = FIELDS.integer("tag", EVERYONE);
    private static final Field TRANSLUCENT = FIELDS.integer("translucent", EVERYONE);
    private static final Field ID = FIELDS.integer("id", EVERYONE);
    private static final Field ACTIVATION = FIELDS.flags("activation", EVERYONE);
    private static final List<Field> ARGS = IntStream.range(0, HexenCall.ARGS)
            .mapToObj(arg -> FIELDS.integer("arg" + arg, EVERYONE))
            .toList();
    public static final Layout LAYOUT = FIELDS.build();

    // A line's shape never changes, and collision reads it more often than anything else.
    private final int x1;
    private final int y1;
    private final int x2;
    private final int y2;
    private final Side front;
    private final @Nullable Side back;
    private final Sector frontSector;
    private final @Nullable Sector backSector;
    private HexenSpecials.@Nullable Decoded decoded;
    private int decodedSpecial;

    Line(Table table, int slot, Rows<Vertex> vertices, Rows<Side> sides, Rows<Sector> sectors) {
        super(table, slot);
        Vertex from = linked(vertices, get(FROM));
        Vertex to = linked(vertices, get(TO));
        x1 = from.x();
        y1 = from.y();
        x2 = to.x();
        y2 = to.y();
        front = linked(sides, get(FRONT));
        back = get(BACK) == MapData.NO_SIDE ? null : linked(sides, get(BACK));
        frontSector = linked(sectors, front.sector());
        backSector = back == null ? null : linked(sectors, back.sector());
    }

    private <T extends Row> T linked(Rows<T> rows, int slot) {
        if (!rows.has(slot)) {
            throw new DoppelException("the map is damaged: line %d leads to row %d of %s, which is not there"
                    .formatted(slot(), slot, rows.table().layout().name()));
        }
        return rows.get(slot);
    }

    static void append(Table table, MapData.LineData data) {
        int slot = table.create();
        table.set(slot, SPECIAL.index(), data.special());
        table.set(slot, FLAGS.index(), data.flags() & MapFlags.ORIGIN_LINE_BITS);
        table.set(slot, FROM.index(), data.from());
        table.set(slot, TO.index(), data.to());
        table.set(slot, FRONT.index(), data.front());
        table.set(slot, BACK.index(), data.back());
        table.set(slot, TAG.index(), data.tag());
        if (data.hexen().has(HexenCall.PRESENT)) {
            table.set(slot, ID.index(), data.id());
            table.set(slot, ACTIVATION.index(), data.hexen().activation());
            table.set(slot, TRANSLUCENT.index(), data.hexen().has(HexenCall.TRANSLUCENT) ? 1 : 0);
            for (int arg = 0; arg < HexenCall.ARGS; arg++) {
                table.set(slot, ARGS.get(arg).index(), data.hexen().args().get(arg));
            }
        }
    }

    public int x1() {
        return x1;
    }

    public int y1() {
        return y1;
    }

    public int x2() {
        return x2;
    }

    public int y2() {
        return y2;
    }

    public long dx() {
        return (long) x2 - x1;
    }

    public long dy() {
        return (long) y2 - y1;
    }

    public int angle() {
        return Angles.of(dx(), dy());
    }

    /** Whether a point is on its back side. One exactly on the line counts as Doom counts it. */
    public boolean isBehind(int x, int y) {
        if (x1 == x2) {
            return (x <= x1) == (y2 > y1);
        }
        if (y1 == y2) {
            return (y <= y1) == (x2 < x1);
        }
        // Both areas are cut to whole square units. How a player slides along a slanted wall hangs on that rounding.
        return (((long) y - y1) * (dx() >> 8)) >> 24 >= (((long) x - x1) * (dy() >> 8)) >> 24;
    }

    /** Whether it runs through the inside of a box. One that only touches the edge does not. */
    public boolean cuts(int left, int bottom, int right, int top) {
        if (right <= Math.min(x1, x2)
                || left >= Math.max(x1, x2)
                || top <= Math.min(y1, y2)
                || bottom >= Math.max(y1, y2)) {
            return false;
        }
        if (x1 == x2 || y1 == y2) {
            return true;
        }
        return (x2 > x1) == (y2 > y1)
                ? isBehind(left, top) != isBehind(right, bottom)
                : isBehind(right, top) != isBehind(left, bottom);
    }

    public Side front() {
        return front;
    }

    public @Nullable Side back() {
        return back;
    }

    public Sector frontSector() {
        return frontSector;
    }

    public @Nullable Sector backSector() {
        return backSector;
    }

    /** The sector across the line from the given one, or null at a wall. */
    public @Nullable Sector beyond(Sector sector) {
        return sector.slot() == frontSector.slot() ? backSector : frontSector;
    }

    /** The top of the gap between its sectors. At a wall it equals {@link #openBottom()}. */
    public int openTop() {
        return openTop(world().tic());
    }

    public int openTop(int tic) {
        return backSector == null
                ? frontSector.floor(tic)
                : Math.min(frontSector.ceiling(tic), backSector.ceiling(tic));
    }

    public int openBottom() {
        return openBottom(world().tic());
    }

    public int openBottom(int tic) {
        return backSector == null ? frontSector.floor(tic) : Math.max(frontSector.floor(tic), backSector.floor(tic));
    }

    /** Whether it has any of these flags. */
    public boolean has(int flags) {
        return (get(FLAGS) & flags) != 0;
    }

    public void setFlag(int flag, boolean on) {
        set(FLAGS, on ? get(FLAGS) | flag : get(FLAGS) & ~flag);
    }

    /** Whether no player can cross it, whatever the heights. */
    public boolean stopsPlayers() {
        return backSector == null || has(BLOCKING | BLOCKS_PLAYERS);
    }

    /** The sector behind it for sight, sound and bullets, which also need the flag that says that there is one. */
    public @Nullable Sector seenThrough() {
        return backSector != null && has(TWO_SIDED) ? backSector : null;
    }

    public int special() {
        return get(SPECIAL);
    }

    public void setSpecial(int special) {
        set(SPECIAL, special);
    }

    /** What its special does, or null. Of a Hexen line's several triggers it gives the first. */
    public @Nullable LineSpecial meaning() {
        if (!hasHexen(HexenCall.PRESENT)) {
            return LineSpecials.of(special());
        }
        return Arrays.stream(Trigger.values())
                .map(this::meaning)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The same, but a Hexen line answers for this trigger alone. */
    public @Nullable LineSpecial meaning(Trigger trigger) {
        HexenSpecials.Decoded hexen = hexen();
        return hexen == null ? LineSpecials.of(special()) : hexen.by(trigger);
    }

    /** Whether it has any of these bits of {@link HexenCall}. */
    public boolean hasHexen(int bits) {
        return (get(ACTIVATION) & bits) != 0;
    }

    /** Whether it is a Hexen line that acts on the sector behind it, however it is set off. */
    public boolean actsBehind() {
        HexenSpecials.Decoded hexen = hexen();
        return hexen != null && hexen.actsBehind();
    }

    private HexenSpecials.@Nullable Decoded hexen() {
        if (special() < HexenCall.SPECIAL) {
            return null;
        }
        if (decodedSpecial != special()) {
            decodedSpecial = special();
            HexenCall call =
                    new HexenCall(get(ACTIVATION), ARGS.stream().map(this::get).toList());
            decoded = HexenSpecials.decode(special() - HexenCall.SPECIAL, call);
        }
        return decoded;
    }

    public int tag() {
        return get(TAG);
    }

    /** The number by which other lines' tags find it. */
    public int id() {
        return hasHexen(HexenCall.PRESENT) ? get(ID) : tag();
    }

    /** Whether its middle texture lets what is behind show through. */
    public boolean isTranslucent() {
        return is(TRANSLUCENT);
    }

    public void makeTranslucent() {
        set(TRANSLUCENT, true);
    }
}
