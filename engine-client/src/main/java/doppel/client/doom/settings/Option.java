package doppel.client.doom.settings;

import doppel.common.option.OptionType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * One line of the settings file.
 *
 * @param help the comment above it in a new file
 * @param parser throws {@link IllegalArgumentException} with what was expected instead
 */
public record Option<T>(String key, T initial, String help, Function<String, T> parser, Function<T, String> printer) {

    static Option<Boolean> toggle(String key, boolean initial, String help) {
        return new Option<>(key, initial, help, OptionType.TOGGLE::parse, value -> value ? "on" : "off");
    }

    static Option<Integer> number(String key, int initial, int min, int max, String help) {
        return of(key, initial, help + ", " + min + " to " + max, OptionType.number("N", min, max));
    }

    static Option<String> text(String key, String initial, int maxCharacters, String help) {
        Function<String, Optional<String>> reader =
                text -> Optional.of(text).filter(all -> all.codePoints().count() <= maxCharacters);
        return of(key, initial, help, OptionType.typed("TEXT", "at most " + maxCharacters + " characters", reader));
    }

    static <E extends Enum<E>> Option<E> choice(String key, E initial, String help) {
        List<E> values = List.of(initial.getDeclaringClass().getEnumConstants());
        OptionType<E> type =
                OptionType.choice("NAME", values, value -> value.name().toLowerCase(Locale.ROOT));
        return of(key, initial, help + ": " + type.expected(), type);
    }

    static <T> Option<List<T>> list(String key, String initial, String help, Function<String, T> item) {
        OptionType<List<T>> type = OptionType.list("ITEM", item);
        return of(key, type.parse(initial), help, type);
    }

    private static <T> Option<T> of(String key, T initial, String help, OptionType<T> type) {
        return new Option<>(key, initial, help, type::parse, type.printer());
    }
}
