package doppel.cli;

import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.wad.DataFile;
import doppel.common.doom.wad.MapNames;
import doppel.common.text.PlainText;
import doppel.common.text.TextFile;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Translates the flags that Doom launchers pass, such as {@code -iwad X -file A B -warp 1 3}, into Doppel's own. */
final class LauncherFlags {
    private static final int RESPONSE_BYTES = 1 << 20;
    private static final int MOST_RESPONSE_FILES = 16;
    private static final Pattern FLAG = Pattern.compile("-[a-zA-Z]\\w+|\\+(map|name|fraglimit|timelimit|teamplay)");
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"?|\\S+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");

    private static final Map<String, List<String>> SWITCHES = Map.of(
            "-nomonsters", List.of("--no-monsters"),
            "-fast", List.of("--fast"),
            "-pistolstart", List.of("--pistol-start"),
            "-levelstat", List.of("--levelstat"),
            "-respawn", List.of("--respawn"),
            "-solo-net", List.of("--multiplayer-things", "--solo-respawn"));

    private static final Map<String, String> RENAMED = Map.of(
            "-iwad", "--iwad",
            "-skill", "--skill",
            "+map", "--map",
            "-port", "--port",
            "-timer", "--time-limit",
            "-frags", "--frag-limit",
            "+fraglimit", "--frag-limit",
            "+timelimit", "--time-limit",
            "-savedir", "--saves");

    /** What a server decides, and a launcher passes to those who join it all the same. */
    private static final Set<String> NOT_FOR_JOINING =
            Set.of("--skill", "--map", "--port", "--time-limit", "--frag-limit");

    /** The commands that launchers start. To another, such as {@code admin HOST say @Ann}, words are only words. */
    private static final Set<String> LAUNCHED = Set.of("play", "host", "serve", "join", "sim", "shot");

    /** A name or a password may start with anything. */
    private static final Set<String> TAKING_ANY_TEXT =
            Set.of("--name", "--password", "--room", "--server-name", "+name");

    private final Deque<String> rest;
    private final Consumer<String> warnings;
    private final List<String> options = new ArrayList<>();
    private final List<String> files = new ArrayList<>();
    private final List<String> patches = new ArrayList<>();
    private final List<String> gameOptions = new ArrayList<>();
    private String command = "play";
    private String mode = "";
    private boolean teams;
    private @Nullable String demo;
    private @Nullable String server;

    private LauncherFlags(List<String> arguments, Consumer<String> warnings) {
        this.rest = new ArrayDeque<>(arguments);
        this.warnings = warnings;
    }

    /** A command line with none of those flags and no response file comes back as it was. */
    static List<String> translate(List<String> arguments, Consumer<String> warnings) {
        return translate(arguments, LauncherFlags::readResponse, warnings);
    }

    static List<String> translate(List<String> arguments, UnaryOperator<String> responses, Consumer<String> warnings) {
        if (!arguments.isEmpty() && isCommand(arguments.get(0)) && !LAUNCHED.contains(arguments.get(0))) {
            return arguments;
        }
        List<String> expanded = expand(arguments, responses);
        boolean fromLauncher = IntStream.range(0, expanded.size())
                .anyMatch(i -> FLAG.matcher(expanded.get(i)).matches() && !isOwnValue(expanded, i));
        return fromLauncher ? new LauncherFlags(expanded, warnings).translate() : expanded;
    }

    private static boolean isCommand(String word) {
        return word.matches("[a-z]+");
    }

    private static boolean isOwnValue(List<String> arguments, int index) {
        return index > 0 && TAKING_ANY_TEXT.contains(arguments.get(index - 1));
    }

    private static List<String> expand(List<String> arguments, UnaryOperator<String> responses) {
        List<String> expanded = new ArrayList<>(arguments);
        int filesRead = 0;
        int at = 0;
        while (at < expanded.size()) {
            String argument = expanded.get(at);
            if (argument.length() < 2 || !argument.startsWith("@") || isOwnValue(expanded, at)) {
                at++;
            } else if (++filesRead > MOST_RESPONSE_FILES) {
                throw new DoppelException(
                        argument + " is past the limit of " + MOST_RESPONSE_FILES + " response files");
            } else {
                expanded.remove(at);
                expanded.addAll(at, split(responses.apply(argument.substring(1))));
            }
        }
        return expanded;
    }

    /** Quotation marks hold spaces together. A backslash is part of a Windows path, and escapes nothing. */
    private static List<String> split(String text) {
        return ARGUMENT.matcher(text)
                .results()
                .map(match -> match.group(1) == null ? match.group() : match.group(1))
                .toList();
    }

    private static String readResponse(String name) {
        try {
            return TextFile.read(Path.of(name), RESPONSE_BYTES, "a response file");
        } catch (InvalidPathException e) {
            throw new DoppelException("cannot read " + PlainText.line(name) + ": " + e.getReason(), e);
        }
    }

    private List<String> translate() {
        boolean ownCommand = isCommand(rest.getFirst());
        command = ownCommand ? rest.removeFirst() : command;
        while (!rest.isEmpty()) {
            take(rest.removeFirst(), ownCommand);
        }
        if (demo != null) {
            return watching(demo);
        }
        List<String> line = new ArrayList<>(server == null ? List.of(command) : List.of("join", server));
        line.addAll(options);
        Stream.concat(files.stream(), patches.stream()).forEach(file -> Collections.addAll(line, "--file", file));
        if (server == null) {
            line.addAll(gameOptions);
            line.addAll(mode.isEmpty() ? List.of() : List.of("--mode", teams ? "team" : mode));
        }
        return line;
    }

    /** A demo has its own map and rules, so of the other flags only the files count. */
    private List<String> watching(String file) {
        List<String> line = new ArrayList<>(List.of("demo", "play", file));
        int iwad = options.indexOf("--iwad");
        line.addAll(iwad < 0 || iwad + 1 == options.size() ? List.of() : options.subList(iwad, iwad + 2));
        Stream.concat(files.stream(), patches.stream()).forEach(added -> Collections.addAll(line, "--file", added));
        return line;
    }

    /** Launchers name a demo NAME or NAME.lmp. */
    private static String ownDemo(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip")
                ? name
                : name.replaceFirst("(?i)\\.lmp$", "") + DemoRecorder.ENDING;
    }

    private static String recordedAs(String name) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".lmp") && !new File(ownDemo(name)).isFile()) {
            throw vanillaDemo(name);
        }
        return ownDemo(name);
    }

    private static DoppelException vanillaDemo(String name) {
        return new DoppelException(
                PlainText.line(name) + ": Doppel does not play vanilla .lmp demos; see doppel demo play");
    }

    private void take(String argument, boolean ownCommand) {
        String flag = argument.toLowerCase(Locale.ROOT);
        String renamed = RENAMED.get(flag);
        if (renamed != null) {
            Collections.addAll(NOT_FOR_JOINING.contains(renamed) ? gameOptions : options, renamed, value(flag));
            return;
        }
        switch (flag) {
            case "-file", "-merge" -> files.addAll(values(flag));
            case "-deh", "-bex" -> patches.addAll(values(flag));
            case "-warp" -> Collections.addAll(gameOptions, "--map", warp(values(flag)));
            case "-complevel", "-cl" -> complevel(flag);
            case "-connect", "-join" -> server = value(flag);
            case "-deathmatch", "-altdeath" -> deathmatch(flag, ownCommand);
            case "-host", "-server" -> host(ownCommand);
            case "+name" -> options.add("--name=" + (rest.isEmpty() ? value(flag) : rest.removeFirst()));
            case "+teamplay" -> teams = !following().equals(List.of("0"));
            case "-record" -> Collections.addAll(options, "--record", ownDemo(value(flag)));
            case "-playdemo" -> demo = recordedAs(value(flag));
            case "-timedemo", "-fastdemo" -> throw vanillaDemo(value(flag));

            default -> takeOther(argument, flag);
        }
    }

    private void takeOther(String argument, String flag) {
        if (TAKING_ANY_TEXT.contains(argument) && !rest.isEmpty()) {
            Collections.addAll(options, argument, rest.removeFirst());
        } else if (SWITCHES.containsKey(flag)) {
            gameOptions.addAll(SWITCHES.get(flag));
        } else if (isForeign(argument)) {
            warnings.accept(PlainText.line(String.join(" ", argument, String.join(" ", following()))
                            .strip()) + " is another engine's option, and is ignored");
        } else if (options.isEmpty() && !argument.startsWith("-") && DataFile.isDataName(argument)) {
            files.add(argument);
        } else {
            options.add(argument);
        }
    }

    private static boolean isForeign(String argument) {
        return argument.matches("[-+][a-zA-Z][\\w-]+");
    }

    /** PrBoom takes -1 for its own default. */
    private void complevel(String flag) {
        if ("-1".equals(rest.peekFirst())) {
            rest.removeFirst();
            return;
        }
        String level = value(flag);
        if (Complevel.find(level).isPresent()) {
            Collections.addAll(gameOptions, "--complevel", level);
        } else {
            warnings.accept(PlainText.line(flag + " " + level) + " is no level that Doppel knows, and is ignored");
        }
    }

    /** Nobody plays a deathmatch alone, so it opens a port. */
    private void deathmatch(String flag, boolean ownCommand) {
        mode = "deathmatch";
        command = ownCommand ? command : "host";
        gameOptions.add(flag.equals("-altdeath") ? "--altdeath" : "--no-altdeath");
    }

    private void host(boolean ownCommand) {
        command = ownCommand ? command : "host";
        following().stream().limit(1).forEach(players -> Collections.addAll(gameOptions, "--max-players", players));
    }

    private static String warp(List<String> where) {
        if (where.size() == 1 && !NUMBER.matcher(where.get(0)).matches()) {
            return where.get(0);
        }
        if (where.size() > 2 || !where.stream().allMatch(NUMBER.asMatchPredicate())) {
            throw new UsageException("-warp takes a map's number, or an episode's and a map's");
        }
        int last = Integer.parseInt(where.get(where.size() - 1));
        return where.size() == 2 ? MapNames.of(Integer.parseInt(where.get(0)), last) : MapNames.of(last);
    }

    private String value(String flag) {
        if (rest.isEmpty() || rest.getFirst().startsWith("-")) {
            throw new UsageException(flag + " needs a value");
        }
        return rest.removeFirst();
    }

    private List<String> values(String flag) {
        List<String> values = new ArrayList<>(List.of(value(flag)));
        values.addAll(following());
        return values;
    }

    private List<String> following() {
        List<String> values = new ArrayList<>();
        while (!rest.isEmpty() && !rest.getFirst().startsWith("-") && !isForeign(rest.getFirst())) {
            values.add(rest.removeFirst());
        }
        return values;
    }
}
