package doppel.common.state;

import doppel.common.Internal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that happened, as opposed to something that is: a sound, a spark, a message. Unset fields are zero. */
public final class Event {
    private final Layout layout;
    private final int[] values;
    private @Nullable String @Nullable [] texts;

    public Event(Layout layout) {
        this.layout = layout;
        this.values = new int[layout.fields().size()];
    }

    public Layout layout() {
        return layout;
    }

    public boolean is(Layout kind) {
        return layout.name().equals(kind.name());
    }

    public int get(Field field) {
        return values[field.index()];
    }

    public String text(Field field) {
        return texts == null ? "" : Objects.requireNonNullElse(texts[field.index()], "");
    }

    /** Takes the values of another event of the same layout. */
    @Internal
    public Event copyFrom(Event other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
        texts = other.texts == null ? null : other.texts.clone();
        return this;
    }

    public Event with(Field field, int value) {
        values[field.index()] = value;
        return this;
    }

    public Event with(Field field, String text) {
        if (texts == null) {
            texts = new String[values.length];
        }
        texts[field.index()] = text;
        return this;
    }
}
