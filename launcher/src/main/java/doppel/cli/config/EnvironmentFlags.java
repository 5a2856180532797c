package doppel.cli.config;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.option.OptionType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Variables such as {@code DOPPEL_MAX_PLAYERS}, as the flags that they stand for. */
public final class EnvironmentFlags {
    private static final String PREFIX = "DOPPEL_";

    /** These mean something to every command, or to the scripts that start it. */
    private static final Set<String> ALWAYS_KNOWN = Set.of("HOME", "LAN", "LOBBY", "LAUNCHER", "CLASSES");

    /** Relative paths start from a file's folder; this one's is the working directory. */
    private static final Path HERE = Path.of("environment");

    private EnvironmentFlags() {}

    /** Puts their flags after the command's name, leaving out any that the command line has too. */
    public static List<String> addTo(List<String> words, CommandSpec root, Terminal terminal) {
        CommandSpec command = root;
        int names = 0;
        for (; names < words.size(); names++) {
            CommandLine named = command.subcommands().get(words.get(names));
            if (named == null) {
                break;
            }
            command = named.getCommandSpec();
        }
        List<String> all = new ArrayList<>(words);
        all.addAll(names, flags(command, words, terminal));
        return all;
    }

    private static List<String> flags(CommandSpec command, List<String> given, Terminal terminal) {
        Map<String, String> variables = new TreeMap<>(terminal.environment());
        variables
                .entrySet()
                .removeIf(entry ->
                        !entry.getKey().startsWith(PREFIX) || entry.getValue().isEmpty());
        boolean hasPlugins = variables.containsKey(PREFIX + "PLUGIN")
                || variables.containsKey(PREFIX + "CONFIG")
                || given.stream().anyMatch(word -> word.startsWith("--plugin") || word.startsWith(ConfigOption.FLAG));
        List<String> flags = new ArrayList<>();
        variables.forEach((name, text) -> {
            String flag = ConfigFile.flagOf(name.substring(PREFIX.length()));
            OptionSpec option = find(command, flag);
            if (option == null) {
                warnOfSlip(name, command, terminal);
            } else if (!ConfigOption.isAmong(given, option, command)) {
                try {
                    flags.addAll(new FlagWords(option, HERE, hasPlugins).words(flag, valueOf(text, option)));
                } catch (DoppelException e) {
                    throw new UsageException(name + " " + e.getMessage(), e);
                }
            }
        });
        return flags;
    }

    /**
     * An option's second name has no variable, as it may be another command's first. {@code DOPPEL_LOBBY} is also where a
     * player looks for games, which must not put the games that they host on a public list.
     */
    private static @Nullable OptionSpec find(CommandSpec command, String flag) {
        OptionSpec option = command.findOption(flag);
        if (option == null || !option.longestName().equals(flag)) {
            return command.negatedOptionsMap().get(flag);
        }
        boolean playersOwn = flag.equals("--lobby") && command.name().equals("host");
        return option.usageHelp() || option.versionHelp() || playersOwn ? null : option;
    }

    private static JsonNode valueOf(String text, OptionSpec option) {
        if (option.typeInfo().isBoolean()) {
            return OptionType.toggle("on", "off")
                    .reader()
                    .apply(text)
                    .<JsonNode>map(BooleanNode::valueOf)
                    .orElse(new TextNode(text));
        }
        if (!option.isMultiValue()) {
            return new TextNode(text);
        }
        ArrayNode items = JsonNodeFactory.instance.arrayNode();
        Arrays.stream(text.split(",")).map(String::strip).forEach(items::add);
        return items;
    }

    /** A misspelt password would leave a server open. Other commands are spared, as the variable may be a server's. */
    private static void warnOfSlip(String name, CommandSpec command, Terminal terminal) {
        String typed = name.substring(PREFIX.length());
        if (command.findOption(ConfigOption.FLAG) == null || ALWAYS_KNOWN.contains(typed)) {
            return;
        }
        List<String> known = command.options().stream()
                .map(option ->
                        option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT))
                .toList();
        Spelling.nearest(typed, known)
                .ifPresent(near -> terminal.warn(
                        command.qualifiedName() + " ignores " + name + "; did you mean " + PREFIX + near + "?"));
    }
}
