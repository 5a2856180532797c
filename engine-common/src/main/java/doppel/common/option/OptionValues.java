package doppel.common.option;

import java.util.HashMap;
import java.util.Map;

/** The options that were given, as text by key: the form in which they are typed and sent. */
public record OptionValues(Map<String, String> given) {
    public static final OptionValues NONE = new OptionValues(Map.of());

    public OptionValues {
        given = Map.copyOf(given);
    }

    public <T> T get(GameOption<T> option) {
        String text = given.get(option.key());
        return text == null ? option.initial() : option.parse(text);
    }

    public <T> OptionValues with(GameOption<T> option, T value) {
        return withText(option, option.type().printer().apply(value));
    }

    /** Refuses a text that is no value of the option. */
    public OptionValues withText(GameOption<?> option, String text) {
        option.parse(text);
        return new OptionValues(Map.of(option.key(), text)).over(this);
    }

    /** These, and the others' values for what these leave open. */
    public OptionValues over(OptionValues others) {
        Map<String, String> all = new HashMap<>(others.given);
        all.putAll(given);
        return new OptionValues(all);
    }
}
