package doppel.cli.config;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.RotationEntry;
import doppel.common.option.GameOption;
import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;

/** Turns one key's value into the words of its flag. What is wrong is thrown as the rest of a sentence about the key. */
record FlagWords(OptionSpec option, Path configFile, boolean hasPlugins) {
    /** These also take names that are looked up elsewhere, so they are paths only if such a file lies beside the config. */
    private static final Set<String> SEARCHED = Set.of("--iwad", "--file", "--load");

    /** @param flag as the key spells it, which may be the option's negation */
    List<String> words(String flag, JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream()
                    .map(pair -> flag + "=" + pair.getKey() + "=" + scalar(pair.getValue()))
                    .toList();
        }
        if (value.isArray() && !option.isMultiValue()) {
            throw new DoppelException("takes one value, not a list");
        }
        if (option.typeInfo().isBoolean()) {
            boolean negated = !List.of(option.names()).contains(flag);
            return List.of(option.longestName() + "=" + (truth(value) != negated));
        }
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(item ->
                        flag + "=" + checked(option.longestName().equals("--rotation") ? entries(item) : text(item)))
                .toList();
    }

    /** A rotation's item is a table, or a text as the flag takes it. Either may name files, which are paths as any other. */
    private String entries(JsonNode item) {
        List<RotationEntry> entries = item.isObject()
                ? List.of(entryOf(item))
                : Arrays.stream(text(item).split(",", -1))
                        .map(RotationEntry::parse)
                        .toList();
        return entries.stream().map(this::located).map(String::valueOf).collect(Collectors.joining(","));
    }

    private static RotationEntry entryOf(JsonNode table) {
        Map<String, String> options = new HashMap<>();
        table.forEachEntry((key, value) -> options.put(
                ConfigFile.flagOf(key).substring(2),
                (value.isArray() ? value.valueStream() : Stream.of(value))
                        .map(FlagWords::scalar)
                        .collect(Collectors.joining(RotationEntry.AND))));
        String map = options.remove("map");
        if (map == null) {
            throw new DoppelException("has an entry with no map, such as { map = \"MAP01\" }");
        }
        return new RotationEntry(map, new OptionValues(options));
    }

    private RotationEntry located(RotationEntry entry) {
        Map<String, String> options = new HashMap<>(entry.options().given());
        options.replaceAll((key, value) -> {
            if (key.equals(RotationEntry.FILE) || key.equals(RotationEntry.IWAD)) {
                return RotationEntry.names(value).stream()
                        .map(name -> path(name, true))
                        .collect(Collectors.joining(RotationEntry.AND));
            }
            GameOption<?> row = DoomOptions.ofEntry(key)
                    .orElseThrow(() -> new DoppelException("gives " + PlainText.line(entry.map()) + " the key "
                            + PlainText.quote(key) + "; an entry takes file, iwad and the options of the rules"));
            if (row.type().reader().apply(value).isEmpty() && !(hasPlugins && row.equals(DoomOptions.MODE))) {
                throw new DoppelException("gives " + PlainText.line(entry.map()) + " a " + key + " that is not "
                        + row.type().expected());
            }
            return value;
        });
        return new RotationEntry(entry.map(), new OptionValues(options));
    }

    private static String scalar(JsonNode value) {
        if (!value.isValueNode()) {
            throw new DoppelException("has a text or a number for each key, not " + value);
        }
        return value.asText();
    }

    /** The parser would check the value too, but does not know its line. */
    private String checked(String text) {
        try {
            for (ITypeConverter<?> converter : option.converters()) {
                converter.convert(text);
            }
            return text;
        } catch (Exception refusal) {
            throw new DoppelException("is wrong: " + refusal.getMessage(), refusal);
        }
    }

    private static boolean truth(JsonNode value) {
        if (!value.asText().matches("(?i)true|false")) {
            throw new DoppelException("is true or false, not " + value);
        }
        return Boolean.parseBoolean(value.asText());
    }

    private String text(JsonNode value) {
        Class<?> type = option.auxiliaryTypes()[0];
        String text = value.asText();
        if (type == int.class || type == Integer.class || type == Long.class) {
            if (!text.matches(type == Long.class ? "-?\\d{1,19}" : "-?\\d{1,9}")) {
                throw new DoppelException("is a whole number, not " + value);
            }
            return text;
        }
        if (!value.isTextual() && !value.isIntegralNumber()) {
            throw new DoppelException("is a text in quotes, not " + value);
        }
        if (option.completionCandidates() != null
                && !(hasPlugins && option.longestName().equals("--mode"))) {
            List<String> names = new ArrayList<>();
            option.completionCandidates().forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
            if (!names.contains(text.toLowerCase(Locale.ROOT))) {
                throw new DoppelException("is one of " + String.join(", ", names) + ", not " + value);
            }
        }
        if (option.typeInfo().isMap() && !text.contains("=")) {
            throw new DoppelException("is a table, such as { region = \"EU\" }");
        }
        boolean searched = SEARCHED.contains(option.longestName());
        return type == Path.class || searched ? path(text, searched) : text;
    }

    /** A relative path starts from the file's folder, wherever the server was started. */
    private String path(String text, boolean searched) {
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw new DoppelException("has a backslash that starts an escape; put the path in 'single quotes'");
        }
        try {
            Path beside = text.startsWith("~/")
                    ? Path.of(System.getProperty("user.home"), text.substring(2))
                    : configFile.toAbsolutePath().resolveSibling(text);
            boolean name = searched && PlainText.isFileName(text) && !Files.exists(beside);
            return name ? text : beside.toString();
        } catch (InvalidPathException e) {
            throw new DoppelException("is not a path: " + e.getReason(), e);
        }
    }
}
