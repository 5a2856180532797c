package doppel.common.mirror;

import doppel.common.Internal;
import doppel.common.math.Fixed;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Reference;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.wire.Baseline;
import java.util.ArrayList;
import java.util.List;

/** Names where a mirror departs from the world that it should equal. */
@Internal
public final class Differences {
    private static final int MOST = 20;

    private Differences() {}

    /** The first few differences, in what the viewer in a seat may see. Both worlds have one schema. */
    public static List<String> between(World expected, World mirror, int seat) {
        List<String> found = new ArrayList<>();
        for (Table table : expected.tables()) {
            if (table.layout().visibleTo(Audience.EVERYONE) == 0) {
                continue;
            }
            Table copy = mirror.tables().get(table.index());
            for (int slot = 0; slot < Math.max(table.slots(), copy.slots()) && found.size() < MOST; slot++) {
                boolean owned = seat != Reference.NONE && table.has(slot) && table.owner(slot) == seat;
                found.addAll(inRow(table, copy, slot, owned ? Audience.OWNER : Audience.EVERYONE));
            }
        }
        return found;
    }

    public static List<String> inRow(Table expected, Table mirror, int slot, Audience clearance) {
        if (!expected.has(slot) && !mirror.has(slot)) {
            return List.of();
        }
        if (expected.has(slot) != mirror.has(slot) || expected.generation(slot) != mirror.generation(slot)) {
            return List.of(row(expected, slot) + (mirror.has(slot) ? " is a ghost" : " is missing"));
        }
        long differing = Baseline.differingFields(expected, mirror, slot, clearance);
        return differing == 0
                ? List.of()
                : expected.layout().fields().stream()
                        .filter(field -> (differing & field.bit()) != 0)
                        .map(field -> row(expected, slot) + ", field " + field.name() + ", is "
                                + show(mirror, slot, field) + " instead of " + show(expected, slot, field))
                        .toList();
    }

    private static String row(Table table, int slot) {
        return "table " + table.layout().name() + ", row " + slot;
    }

    private static String show(Table table, int slot, Field field) {
        int value = table.get(slot, field);
        return switch (field.type()) {
            case TEXT -> '"' + PlainText.line(table.world().texts().get(value), 40) + '"';
            case LENGTH -> Double.toString(Fixed.toDouble(value));
            case INTEGER, ANGLE, FLAGS, REFERENCE -> Integer.toString(value);
        };
    }
}
