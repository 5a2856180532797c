package doppel.common.doom.defs;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** The names that patches and tables give to the bits of one word of flags, from the lowest bit up. */
public record FlagNames(List<String> names) {
    FlagNames(String spaced) {
        this(List.of(spaced.split(" ")));
    }

    /** The flag with this name, in any letter case. */
    public OptionalInt named(String name) {
        int bit = names.indexOf(name.toUpperCase(Locale.ROOT));
        return bit < 0 ? OptionalInt.empty() : OptionalInt.of(1 << bit);
    }

    /** The flags in a cell of one of our own tables, such as {@code SOLID+FLOAT}. */
    public int sum(String cell) {
        return Arrays.stream(cell.split("\\+"))
                .filter(name -> !name.isEmpty())
                .mapToInt(name -> named(name).orElseThrow())
                .sum();
    }
}
