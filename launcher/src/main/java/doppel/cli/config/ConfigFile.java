package doppel.cli.config;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import doppel.common.DoppelException;
import doppel.common.text.TextFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A TOML file, as the flags that it stands for. Every error names its line. */
final class ConfigFile {
    static final String ROOMS = "rooms";

    private static final String ROOM_FLAG = "--room";

    private final Path file;
    private final ConfigErrors errors;
    private final JsonNode root;
    private final boolean hasPlugins;

    private ConfigFile(Path file, ConfigErrors errors, JsonNode root, List<String> commandLine) {
        this.hasPlugins =
                root.findValue("plugin") != null || commandLine.stream().anyMatch(word -> word.startsWith("--plugin"));
        this.file = file;
        this.errors = errors;
        this.root = root;
    }

    static ConfigFile read(Path file, List<String> commandLine) {
        String text = TextFile.read(file);
        if (text.isBlank()) {
            // Most likely a copy that failed, and a server that went on would have no password.
            throw new DoppelException(file + " is empty; write keys in it, or leave out " + ConfigOption.FLAG);
        }
        ConfigErrors errors = new ConfigErrors(file, text);
        try {
            return new ConfigFile(file, errors, new TomlMapper().readTree(text), commandLine);
        } catch (JacksonException e) {
            throw errors.ofSyntax(e.getLocation() == null ? 1 : e.getLocation().getLineNr(), e.getOriginalMessage());
        }
    }

    /** The words for each key above the tables. */
    Map<OptionSpec, List<String>> flags(CommandSpec command) {
        Map<OptionSpec, List<String>> flags = new LinkedHashMap<>();
        root.forEachEntry((key, value) -> {
            if (!key.equals(ROOMS) || command.findOption(ROOM_FLAG) == null) {
                add(flags, "", key, value, command);
            }
        });
        return flags;
    }

    List<String> roomNames() {
        JsonNode rooms = root.path(ROOMS);
        if (!rooms.isMissingNode() && !(rooms.isObject() && rooms.valueStream().allMatch(JsonNode::isObject))) {
            throw errors.atKey("", ROOMS, "each room is a table of its own, such as [rooms.duel]");
        }
        return rooms.propertyStream().map(Map.Entry::getKey).toList();
    }

    /** @param server has the flags that a room does not */
    Map<OptionSpec, List<String>> roomFlags(String name, CommandSpec room, CommandSpec server) {
        Map<OptionSpec, List<String>> flags = new LinkedHashMap<>();
        root.path(ROOMS).path(name).forEachEntry((key, value) -> {
            if (find(room, key) == null && find(server, key) != null) {
                throw errors.atKey(name, key, key + " is for the whole server, so it belongs above the first table");
            }
            add(flags, name, key, value, room);
        });
        return flags;
    }

    private void add(
            Map<OptionSpec, List<String>> flags, String table, String key, JsonNode value, CommandSpec command) {
        OptionSpec option = find(command, key);
        if (option == null || (value.isObject() && !option.typeInfo().isMap())) {
            throw errors.atKey(table, key, unknown(key, value, command));
        }
        if (flags.containsKey(option)) {
            throw errors.atKey(table, key, key + " is given twice");
        }
        try {
            flags.put(option, new FlagWords(option, file, hasPlugins).words(flagOf(key), value));
        } catch (DoppelException e) {
            throw errors.atKey(table, key, key + " " + e.getMessage());
        }
    }

    static String flagOf(String key) {
        return "--"
                + key.replaceAll("(?<=[a-z])(?=[A-Z])|[_ ]", "-")
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("^--", "");
    }

    private static @Nullable OptionSpec find(CommandSpec command, String key) {
        String flag = flagOf(key);
        OptionSpec option = command.optionsMap()
                .getOrDefault(flag, command.negatedOptionsMap().get(flag));
        return option == null || option.usageHelp() || flag.equals(ConfigOption.FLAG) ? null : option;
    }

    private static String unknown(String key, JsonNode value, CommandSpec command) {
        if (value.isObject() || (value.isArray() && value.path(0).isObject())) {
            return "there is no table \"" + key + "\"; keys stand at the top of the file, or in a room's [rooms.NAME]";
        }
        List<String> keys = command.optionsMap().keySet().stream()
                .filter(flag -> flag.startsWith("--") && find(command, flag) != null)
                .map(flag -> flag.substring(2))
                .toList();
        return "there is no key \"" + key + "\"; "
                + Spelling.nearest(flagOf(key).substring(2), keys)
                        .map(near -> "did you mean \"" + near + "\"?")
                        .orElse("the keys are the flags that --help lists");
    }
}
