package doppel.common.state;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The named fields of a table or an event. Declare the fields that change most often first: the first seven cost least
 * to send.
 */
public final class Layout {
    /** See {@link Builder#position}. */
    @Internal
    public record Position(Field x, Field y, int near) {}

    /** See {@link Builder#wake}. */
    @Internal
    public record Wake(Field speed, Field length, int share) {
        public int guess(int step) {
            return (int) (((long) step * share) >> 16);
        }
    }

    private final String name;
    private final List<Field> fields;
    private final @Nullable Trajectory[] trajectories;
    private final @Nullable Wake[] wakes;
    private final List<Field> parts;
    private final @Nullable Field owner;
    private final @Nullable Position position;
    private final long[] visible = new long[Audience.values().length];

    private Layout(Builder builder) {
        name = builder.name;
        fields = List.copyOf(builder.fields);
        parts = List.copyOf(builder.parts);
        owner = builder.owner;
        position = builder.position;
        trajectories = new Trajectory[fields.size()];
        builder.trajectories.forEach(
                trajectory -> trajectories[trajectory.from().index()] = trajectory);
        wakes = new Wake[fields.size()];
        builder.wakes.forEach(wake -> wakes[wake.speed().index()] = wake);
        for (Field field : fields) {
            for (int clearance = field.audience().ordinal(); clearance < visible.length; clearance++) {
                visible[clearance] |= field.bit();
            }
        }
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    public String name() {
        return name;
    }

    public List<Field> fields() {
        return fields;
    }

    public Optional<Field> field(String fieldName) {
        return fields.stream().filter(field -> field.name().equals(fieldName)).findFirst();
    }

    /** The trajectory that starts from this field, if it has one. */
    public @Nullable Trajectory trajectory(Field field) {
        return trajectories[field.index()];
    }

    @Internal
    public @Nullable Wake wake(Field speed) {
        return wakes[speed.index()];
    }

    @Internal
    public List<Field> parts() {
        return parts;
    }

    @Internal
    public @Nullable Field owner() {
        return owner;
    }

    @Internal
    public @Nullable Position position() {
        return position;
    }

    /** The bits of the fields that a viewer with this clearance may see. */
    @Internal
    public long visibleTo(Audience clearance) {
        return visible[clearance.ordinal()];
    }

    /** Declares fields in order. Each call returns the handle by which rows are read and written. */
    public static final class Builder {
        private final String name;
        private final List<Field> fields = new ArrayList<>();
        private final List<Trajectory> trajectories = new ArrayList<>();
        private final List<Wake> wakes = new ArrayList<>();
        private final List<Field> parts = new ArrayList<>();
        private @Nullable Field owner;
        private @Nullable Position position;

        private Builder(String name) {
            this.name = Names.require(name);
        }

        public Field integer(String fieldName, Audience audience) {
            return field(fieldName, FieldType.INTEGER, audience, "");
        }

        /** In 16.16 fixed point. */
        public Field length(String fieldName, Audience audience) {
            return field(fieldName, FieldType.LENGTH, audience, "");
        }

        /** A binary angle, with 2³² to a turn. */
        public Field angle(String fieldName, Audience audience) {
            return field(fieldName, FieldType.ANGLE, audience, "");
        }

        public Field flags(String fieldName, Audience audience) {
            return field(fieldName, FieldType.FLAGS, audience, "");
        }

        public Field text(String fieldName, Audience audience) {
            return field(fieldName, FieldType.TEXT, audience, "");
        }

        /** Holds the {@link Row#reference()} of a row in the table of this name. */
        public Field reference(String fieldName, String table, Audience audience) {
            return field(fieldName, FieldType.REFERENCE, audience, table);
        }

        @Internal
        public Field field(String fieldName, FieldType type, Audience audience, String target) {
            Names.require(fieldName);
            if (fields.size() == Limits.FIELDS) {
                throw new DoppelException(name + " has more than " + Limits.FIELDS + " fields");
            }
            if (fields.stream().anyMatch(field -> field.name().equals(fieldName))) {
                throw new DoppelException(name + " has two fields named " + fieldName);
            }
            Field field = new Field(fields.size(), fieldName, type, audience, target);
            fields.add(field);
            return field;
        }

        /** Lets a length move by itself. This adds three fields, so declare it after those that change often. */
        public Trajectory trajectory(Field from) {
            return trajectory(new Trajectory(
                    from,
                    length(from.name() + ".speed", from.audience()),
                    integer(from.name() + ".start", from.audience()),
                    length(from.name() + ".to", from.audience())));
        }

        /** Joins four fields that are already declared. */
        public Trajectory trajectory(Trajectory declared) {
            trajectories.add(declared);
            return declared;
        }

        /**
         * Says that a speed is most often a share of the step that a length has just taken, as momentum is after friction, so
         * that only the error of that guess is sent. Returns the speed.
         *
         * @param share in 16.16 fixed point
         */
        public Field wake(Field speed, Field length, int share) {
            if (speed.type() != FieldType.LENGTH
                    || length.type() != FieldType.LENGTH
                    || length.index() >= speed.index()
                    || wakes.stream()
                            .anyMatch(wake ->
                                    wake.speed().equals(length) || wake.length().equals(speed))) {
                throw new DoppelException(
                        name + "." + speed.name() + " can only follow a plain length declared before it");
            }
            wakes.add(new Wake(speed, length, share));
            return speed;
        }

        /** Declares the reference to the seat that sees a row's {@code OWNER} fields and gets the row first. */
        public Field owner(String fieldName) {
            return owner(reference(fieldName, Seat.TABLE, Audience.EVERYONE));
        }

        @Internal
        public Field owner(Field declared) {
            owner = declared;
            return declared;
        }

        /** Marks a reference whose target is part of the same thing: tools list the target's fields with the row's. */
        public Field part(Field reference) {
            parts.add(reference);
            return reference;
        }

        /**
         * Sends rows by their distance from the viewer, who stands at the positioned row that they own.
         *
         * @param near the distance within which a row matters fully
         */
        public Builder position(Field x, Field y, int near) {
            position = new Position(x, y, near);
            return this;
        }

        public Layout build() {
            return new Layout(this);
        }
    }
}
