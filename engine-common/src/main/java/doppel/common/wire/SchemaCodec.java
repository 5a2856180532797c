package doppel.common.wire;

import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import doppel.common.state.Schema;
import doppel.common.state.Trajectory;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A schema on the wire, with all its names, so that a stream describes itself. */
final class SchemaCodec {

    private SchemaCodec() {}

    /** All but its release, which came later and follows it. */
    static WireOut write(Schema schema, WireOut out) {
        return out.text(schema.game())
                .unsigned(schema.ticsPerSecond())
                .list(schema.tables(), layout -> write(layout, out))
                .list(schema.events(), layout -> write(layout, out))
                .list(
                        schema.command(),
                        control ->
                                out.text(control.name()).signed(control.min()).signed(control.max()));
    }

    /** With the release that follows it. */
    static Schema read(WireIn in) {
        return new Schema(
                in.text(),
                in.unsigned(),
                in.list(() -> layout(in)),
                in.list(() -> layout(in)),
                in.list(() -> new Schema.Control(in.text(), in.signed(), in.signed())),
                in.release());
    }

    private static void write(Layout layout, WireOut out) {
        out.text(layout.name());
        out.list(
                layout.fields(),
                field -> out.text(field.name())
                        .unsigned(field.type().ordinal())
                        .unsigned(field.audience().ordinal())
                        .text(field.target()));
        out.list(
                layout.fields().stream()
                        .map(layout::trajectory)
                        .filter(Objects::nonNull)
                        .toList(),
                path -> out.unsigned(path.from().index())
                        .unsigned(path.speed().index())
                        .unsigned(path.start().index())
                        .unsigned(path.to().index()));
        out.list(layout.parts(), part -> out.unsigned(part.index()));
        out.list(Stream.ofNullable(layout.owner()).toList(), owner -> out.unsigned(owner.index()));
        out.list(
                Stream.ofNullable(layout.position()).toList(),
                at -> out.unsigned(at.x().index()).unsigned(at.y().index()).unsigned(at.near()));
        out.list(
                layout.fields().stream()
                        .map(layout::wake)
                        .filter(Objects::nonNull)
                        .toList(),
                wake -> out.unsigned(wake.speed().index())
                        .unsigned(wake.length().index())
                        .signed(wake.share()));
    }

    private static Layout layout(WireIn in) {
        Layout.Builder builder = Layout.named(in.text());
        List<Field> fields = in.list(() -> builder.field(
                in.text(),
                FieldType.values()[in.below(FieldType.values().length, "field type")],
                Audience.values()[in.below(Audience.values().length, "audience")],
                in.text()));
        Supplier<Field> field = () -> fields.get(in.below(fields.size(), "field"));
        in.list(() -> builder.trajectory(new Trajectory(field.get(), field.get(), field.get(), field.get())));
        in.list(() -> builder.part(field.get()));
        in.list(() -> builder.owner(field.get()));
        in.list(() -> builder.position(field.get(), field.get(), in.unsigned()));
        in.list(() -> builder.wake(field.get(), field.get(), in.signed()));
        return builder.build();
    }
}
