package doppel.common.wire;

import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches a stream's layout to the reader's own by name. What either side lacks is skipped, or stays zero. */
final class Binding {
    final Layout sent;

    /** The index of the reader's layout, or -1. */
    final int local;

    private final @Nullable Field[] fields;

    private Binding(Layout sent, List<Layout> known) {
        this.sent = sent;
        this.local = known.stream().map(Layout::name).toList().indexOf(sent.name());
        this.fields = new Field[sent.fields().size()];
        if (local >= 0) {
            for (Field field : sent.fields()) {
                fields[field.index()] = known.get(local)
                        .field(field.name())
                        .filter(own -> (own.type() == FieldType.TEXT) == (field.type() == FieldType.TEXT))
                        .orElse(null);
            }
        }
    }

    static List<Binding> of(List<Layout> sent, List<Layout> known) {
        return sent.stream().map(layout -> new Binding(layout, known)).toList();
    }

    @Nullable
    Field own(int sentIndex) {
        return fields[sentIndex];
    }

    /** The bits of the sent fields that the reader has. */
    long shared() {
        return sent.fields().stream()
                .filter(field -> own(field.index()) != null)
                .mapToLong(Field::bit)
                .sum();
    }

    /** Reads the bits that say which fields follow. */
    long readMask(WireIn in) {
        long mask = in.unsignedLong();
        if ((mask & ~sent.visibleTo(Audience.SERVER)) != 0) {
            throw new MalformedException(sent.name() + " has no such field");
        }
        return mask;
    }
}
