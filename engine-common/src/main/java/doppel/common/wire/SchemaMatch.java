package doppel.common.wire;

import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What two schemas of one game have in common, matched by name as the decoder matches them. */
public final class SchemaMatch {
    private SchemaMatch() {}

    /** Whether a stream of one is a stream of the other, whichever releases made them. */
    public static boolean isExact(Schema one, Schema other) {
        return Arrays.equals(
                SchemaCodec.write(one, new WireOut()).toBytes(),
                SchemaCodec.write(other, new WireOut()).toBytes());
    }

    /** For each table that is sent, the bits of the fields that the reader has too. */
    public static List<Long> sharedFields(Schema sent, Schema own) {
        return Binding.of(sent.tables(), own.tables()).stream()
                .map(Binding::shared)
                .toList();
    }

    /** Whether the reader has a place for everything that a world of the sender's may come to hold. */
    public static boolean holdsWhole(Schema sent, Schema own) {
        return Binding.of(sent.tables(), own.tables()).stream()
                .allMatch(table -> table.local >= 0 && table.shared() == table.sent.visibleTo(Audience.SERVER));
    }

    /** The name of a table with rows, or of a field that is not zero, for which a schema has no place. */
    public static Optional<String> lostState(World world, Schema own) {
        List<Binding> bindings = Binding.of(world.schema().tables(), own.tables());
        for (Table table : world.tables()) {
            Binding binding = bindings.get(table.index());
            if (binding.local < 0 && table.count() > 0) {
                return Optional.of(table.layout().name());
            }
            for (Field field : table.layout().fields()) {
                if (binding.own(field.index()) == null
                        && IntStream.range(0, table.slots()).anyMatch(slot -> table.get(slot, field) != 0)) {
                    return Optional.of(table.layout().name() + "." + field.name());
                }
            }
        }
        return Optional.empty();
    }

    /** A copy of a world under another schema. */
    public static World convert(World world, Schema schema) {
        World copy = new World(schema);
        Moment now = new Moment(0, world.tic(), 0, false);
        Baseline.apply(Baseline.encode(new World(world.schema()), world, now, Audience.SERVER), world.schema(), copy);
        return copy;
    }

    /** A copy of a world with only its {@link #sharedFields}. A table with none has never had a row. */
    public static World restrict(World world, List<Long> sharedFields) {
        World copy = world.copy();
        for (Table table : copy.tables()) {
            long shared = sharedFields.get(table.index());
            for (int slot = 0; slot < table.slots(); slot++) {
                if (shared == 0) {
                    table.vacate(slot, 0);
                }
                for (long rest = table.layout().visibleTo(Audience.SERVER) & ~shared; rest != 0; rest &= rest - 1) {
                    table.set(slot, Long.numberOfTrailingZeros(rest), 0);
                }
            }
        }
        return copy;
    }
}
