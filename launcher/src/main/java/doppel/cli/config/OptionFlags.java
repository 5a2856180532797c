package doppel.cli.config;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.option.GameOption;
import doppel.common.option.OptionType;
import doppel.common.option.OptionValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin that has a flag, and so a key in the config file, for each row of a table of options. */
public final class OptionFlags {
    private final Map<GameOption<?>, OptionSpec> flags = new LinkedHashMap<>();

    /** @param heading what help lists them under */
    public OptionFlags(String heading, List<GameOption<?>> rows) {
        rows.forEach(row -> flags.put(row, flagOf(row).userObject(heading).build()));
    }

    private static <T> OptionSpec.Builder flagOf(GameOption<T> row) {
        OptionType<T> type = row.type();
        String initial = type.printer().apply(row.initial());
        OptionSpec.Builder flag = OptionSpec.builder("--" + row.key())
                .type(row.initial().getClass())
                .description(row.help() + (initial.matches("|0|false") ? "" : " Default: " + initial + "."));
        if (row.initial() instanceof Boolean on) {
            // Only what can be on by default needs a --no- form. One that has it in its name is undone by =false.
            boolean usual =
                    on || Mode.ALL.stream().anyMatch(mode -> mode.usual().containsKey(row.key()));
            return flag.negatable(usual && !row.key().startsWith("no-"));
        }
        flag.paramLabel(type.hint());
        if (row.initial() instanceof List) {
            return flag.type(List.class)
                    .auxiliaryTypes(String.class)
                    .splitRegex(",")
                    .converters(new Valid.Parsed(row::parse));
        }
        if (!(row.initial() instanceof Number) && !type.offered().isEmpty()) {
            flag.completionCandidates(
                    type.offered().stream().map(type.printer()).toList());
        }
        // A plug-in may add the mode, so its name is checked once they are loaded.
        return row.equals(DoomOptions.MODE) ? flag.type(String.class) : flag.converters(new Valid.Typed<>(type));
    }

    @Spec
    void declare(CommandSpec mixin) {
        flags.values().forEach(mixin::addOption);
    }

    /** As if its flag stood at this point of the command line. */
    public <T> void set(GameOption<T> row, T value) {
        requireNonNull(flags.get(row)).setValue(value);
    }

    /** What the command line gave. */
    public OptionValues values() {
        OptionValues values = OptionValues.NONE;
        for (Map.Entry<GameOption<?>, OptionSpec> flag : flags.entrySet()) {
            values = with(values, flag.getKey(), flag.getValue());
        }
        return values;
    }

    private static <T> OptionValues with(OptionValues values, GameOption<T> row, OptionSpec flag) {
        if (flag.getValue() instanceof String text) {
            return new OptionValues(Map.of(row.key(), text)).over(values);
        }
        T value = flag.getValue();
        return value == null ? values : values.with(row, value);
    }
}
