package doppel.common.option;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The values that an option takes, and how they are written.
 *
 * @param hint stands for the value in help, as in {@code --time-limit=MINUTES}
 * @param expected completes "it must be ..."
 * @param offered what a menu steps through; empty where the value is typed
 * @param namer what a menu shows for a value
 */
public record OptionType<T>(
        String hint,
        String expected,
        Function<String, Optional<T>> reader,
        Function<T, String> printer,
        List<T> offered,
        Function<T, String> namer) {

    /** @param reader gives nothing for a text that is no such value */
    public static <T> OptionType<T> typed(String hint, String expected, Function<String, Optional<T>> reader) {
        return new OptionType<>(hint, expected, reader, String::valueOf, List.of(), String::valueOf);
    }

    /** It is written with these words, and read from any of the usual ones. */
    public static OptionType<Boolean> toggle(String on, String off) {
        return new OptionType<>(
                "",
                on + " or " + off,
                OptionType::truth,
                value -> value ? on : off,
                List.of(false, true),
                value -> value ? "On" : "Off");
    }

    private static Optional<Boolean> truth(String text) {
        boolean on = text.matches("(?i)on|true|yes|1");
        return on || text.matches("(?i)off|false|no|0") ? Optional.of(on) : Optional.empty();
    }

    public static OptionType<Integer> number(String hint, int least, int most) {
        Function<String, Optional<Integer>> reader = text ->
                whole(text).filter(value -> value >= least && value <= most).map(Long::intValue);
        return typed(hint, "a whole number from " + least + " to " + most, reader);
    }

    public static OptionType<String> text(int maxCharacters) {
        Predicate<String> fits = text -> text.codePoints().count() <= maxCharacters;
        return typed(
                "TEXT",
                "at most " + maxCharacters + " characters",
                text -> Optional.of(text).filter(fits));
    }

    public static Optional<Long> whole(String text) {
        try {
            return Optional.of(Long.valueOf(text.strip()));
        } catch (NumberFormatException notWhole) {
            return Optional.empty();
        }
    }

    /** @param word what a value is written as; it is read in any letter case */
    public static <T> OptionType<T> choice(String hint, List<T> values, Function<T, String> word) {
        String expected = "one of " + values.stream().map(word).collect(Collectors.joining(", "));
        Function<String, Optional<T>> reader = text -> values.stream()
                .filter(value -> word.apply(value).equalsIgnoreCase(text))
                .findFirst();
        return new OptionType<>(hint, expected, reader, word, values, word);
    }

    /** Items between commas. */
    public static <T> OptionType<List<T>> list(String hint, Function<String, T> item) {
        Function<String, Optional<List<T>>> reader = text -> Optional.of(Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(item)
                .toList());
        Function<List<T>, String> printer =
                items -> items.stream().map(String::valueOf).collect(Collectors.joining(", "));
        return new OptionType<>(hint, "a list", reader, printer, List.of(), printer);
    }

    public OptionType<T> offering(List<T> values, Function<T, String> names) {
        return new OptionType<>(hint, expected, reader, printer, values, names);
    }

    /** The numbers from one to another, for a menu to offer. */
    public static List<Integer> steps(int first, int last, int step) {
        return IntStream.iterate(first, value -> value <= last, value -> value + step)
                .boxed()
                .toList();
    }

    /** Reads a value, or throws {@link IllegalArgumentException} with what was expected. */
    public T parse(String text) {
        return reader.apply(text).orElseThrow(() -> new IllegalArgumentException("expected " + expected));
    }
}
