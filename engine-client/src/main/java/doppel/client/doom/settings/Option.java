package doppel.client.doom.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One line of the settings file.
 *
 * @param help the comment above it in a new file
 * @param parser throws {@link IllegalArgumentException} with what was expected instead
 */
public record Option<T>(String key, T initial, String help, Function<String, T> parser, Function<T, String> printer) {

    static Option<Boolean> toggle(String key, boolean initial, String help) {
        Function<String, Boolean> parser = text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "on", "true", "yes", "1" -> true;
            case "off", "false", "no", "0" -> false;
            default -> throw new IllegalArgumentException("expected on or off");
        };
        return new Option<>(key, initial, help, parser, value -> value ? "on" : "off");
    }

    static Option<Integer> number(String key, int initial, int min, int max, String help) {
        return new Option<>(
                key, initial, help + ", " + min + " to " + max, text -> whole(text, min, max), String::valueOf);
    }

    /** Reads a whole number within bounds, or throws {@link IllegalArgumentException} with what was expected. */
    public static int whole(String text, int min, int max) {
        String digits = text.strip();
        if (digits.matches("\\+?[0-9]{1,9}")) {
            int value = Integer.parseInt(digits);
            if (value >= min && value <= max) {
                return value;
            }
        }
        throw new IllegalArgumentException("expected a whole number from " + min + " to " + max);
    }

    static Option<String> text(String key, String initial, int maxCharacters, String help) {
        Function<String, String> parser = text -> {
            if (text.codePointCount(0, text.length()) > maxCharacters) {
                throw new IllegalArgumentException("expected at most " + maxCharacters + " characters");
            }
            return text;
        };
        return new Option<>(key, initial, help, parser, text -> text);
    }

    static <E extends Enum<E>> Option<E> choice(String key, E initial, String help) {
        List<E> values = List.of(initial.getDeclaringClass().getEnumConstants());
        Function<E, String> printer = value -> value.name().toLowerCase(Locale.ROOT);
        String names = values.stream().map(printer).collect(Collectors.joining(", "));
        Function<String, E> parser = text -> values.stream()
                .filter(value -> value.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("expected one of " + names));
        return new Option<>(key, initial, help + ": " + names, parser, printer);
    }

    /** Items between commas. */
    static <T> Option<List<T>> list(String key, String initial, String help, Function<String, T> item) {
        Function<String, List<T>> parser = text -> Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(item)
                .toList();
        return new Option<>(
                key,
                parser.apply(initial),
                help,
                parser,
                items -> items.stream().map(String::valueOf).collect(Collectors.joining(", ")));
    }
}
