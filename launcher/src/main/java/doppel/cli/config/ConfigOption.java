package doppel.cli.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Stack;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code --config}. A command that mixes it in names {@link Reader} as its preprocessor. */
public final class ConfigOption {
    static final String FLAG = "--config";

    /** These make sense for one room only, so what stands above the tables goes to the first. */
    private static final Set<String> NOT_SHARED = Set.of("--code", "--load", "--record");

    @Option(
            names = FLAG,
            paramLabel = "FILE",
            description = "A TOML file with these flags as its keys. The command line overrides it.")
    private @Nullable Path file;

    public boolean isGiven() {
        return file != null;
    }

    static boolean isAmong(List<String> words, OptionSpec option, CommandSpec command) {
        return words.stream()
                .filter(word -> word.startsWith("-"))
                .map(word -> word.split("=", 2)[0])
                .anyMatch(flag -> option.equals(command.findOption(flag))
                        || option.equals(command.negatedOptionsMap().get(flag)));
    }

    /** Puts the file's flags before those of the command line, leaving out any that the command line has too. */
    public static final class Reader implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // Picocli chooses the type.
        public boolean preprocess(Stack<String> stack, CommandSpec command, ArgSpec none, Map<String, Object> info) {
            List<String> given = new ArrayList<>(stack);
            Collections.reverse(given);
            fileIn(given).ifPresent(file -> {
                List<String> flags = ConfigFile.read(file, given).flags(command).entrySet().stream()
                        .filter(flag -> !isAmong(given, flag.getKey(), command))
                        .flatMap(flag -> flag.getValue().stream())
                        .toList();
                for (int index = flags.size() - 1; index >= 0; index--) {
                    stack.push(flags.get(index));
                }
            });
            return false;
        }

        private static Optional<Path> fileIn(List<String> words) {
            for (int index = words.size() - 1; index >= 0; index--) {
                if (words.get(index).startsWith(FLAG + "=")) {
                    return Optional.of(Path.of(words.get(index).substring(FLAG.length() + 1)));
                }
                if (words.get(index).equals(FLAG) && index + 1 < words.size()) {
                    return Optional.of(Path.of(words.get(index + 1)));
                }
            }
            return Optional.empty();
        }
    }

    /**
     * The file's {@code [rooms.NAME]} tables, each filled in over what the command itself was given.
     *
     * @param blank makes an object with a room's options, {@code --room} among them
     */
    public <T> List<T> rooms(CommandSpec command, Supplier<T> blank) {
        List<T> rooms = new ArrayList<>();
        if (file == null) {
            return rooms;
        }
        ConfigFile config =
                ConfigFile.read(file, command.commandLine().getParseResult().originalArgs());
        for (String name : config.roomNames()) {
            T room = blank.get();
            CommandLine parser = Parsers.usual(new CommandLine(room));
            Map<OptionSpec, List<String>> own = config.roomFlags(name, parser.getCommandSpec(), command);
            List<String> flags = new ArrayList<>();
            for (OptionSpec shared : command.commandLine().getParseResult().matchedOptionsSet()) {
                OptionSpec same = parser.getCommandSpec().findOption(shared.longestName());
                if (same != null
                        && !own.containsKey(same)
                        && (rooms.isEmpty() || !NOT_SHARED.contains(same.longestName()))) {
                    flags.addAll(again(shared));
                }
            }
            own.values().forEach(flags::addAll);
            flags.add("--room=" + name);
            parser.parseArgs(flags.toArray(String[]::new));
            rooms.add(room);
        }
        return rooms;
    }

    /** The words that give an option the values that it was given. */
    private static List<String> again(OptionSpec option) {
        List<?> values = option.typeInfo().isBoolean() ? option.typedValues() : option.originalStringValues();
        return values.stream().map(value -> option.longestName() + "=" + value).toList();
    }
}
