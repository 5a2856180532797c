package doppel.client.doom.app;

import doppel.client.connection.Client;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.play.LiveGame;
import doppel.client.doom.screen.GameConsole;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.KeyCommands;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.Background;
import doppel.client.platform.window.Key;
import doppel.common.DoppelException;
import doppel.common.doom.world.Cheat;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.RotationEntry;
import doppel.common.link.Address;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import doppel.common.state.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What the console's lines mean. Those that are not the client's go to the server, if it is this player's own. */
final class ConsoleCommands implements GameConsole.Interpreter {
    private static final List<String> OWN = List.of(
            "help",
            "clear",
            "set NAME [VALUE]",
            "settings",
            "toggle NAME",
            "bind [KEY [COMMAND]]",
            "unbind KEY",
            "join HOST[:PORT]",
            "say TEXT",
            "ready",
            "vote WHAT",
            "kill",
            "goto [NAME]",
            "leave",
            "quit");

    private static final List<String> CHEATS =
            Arrays.stream(Cheat.values()).map(Cheat::usage).toList();

    private final GameConsole console;
    private final ScreenSwitcher switcher;
    private final ScreenContext context;

    ConsoleCommands(GameConsole console, ScreenSwitcher switcher, ScreenContext context) {
        this.console = console;
        this.switcher = switcher;
        this.context = context;
    }

    private List<String> serverCommands() {
        return switcher.host().map(ListenServer::commands).orElse(List.of());
    }

    @Override
    public List<String> completions() {
        Stream<String> verbs =
                Stream.of(OWN, CHEATS, serverCommands()).flatMap(List::stream).map(usage -> split(usage)[0]);
        return Stream.concat(verbs, Options.withKeys().stream().map(option -> "set " + option.key()))
                .distinct()
                .toList();
    }

    /** The first word, and the rest. */
    private static String[] split(String line) {
        return Arrays.stream((line + " ").split("\\s", 2)).map(String::strip).toArray(String[]::new);
    }

    @Override
    public void run(String line) {
        String[] words = split(line);
        Settings settings = context.settings();
        Optional<PlayerRequest> cheat = cheat(words[0], words[1]);
        try {
            if (cheat.isPresent()) {
                game("cheat in").ask(cheat.get());
                return;
            }
            switch (words[0].toLowerCase(Locale.ROOT)) {
                case "help", "?" -> help();
                case "clear" -> console.clear();
                case "set" -> set(line, split(words[1]));
                case "vote", "kill", "goto" -> client("do that in").say("/" + line.strip());
                case "settings" -> Options.withKeys().forEach(this::show);
                case "toggle" -> toggle(Settings.find(words[1]));
                case "bind" -> bind(split(words[1]));
                case "unbind" -> settings.set(KeyCommands.of(key(words[1])), "");
                case "join" -> {
                    Address.parse(words[1]);
                    if (console.isOpen()) {
                        console.toggle();
                    }
                    switcher.join(JoinRequest.of(words[1], "", false, settings));
                }
                case "say" ->
                    switcher.session()
                            .orElseThrow(() -> noGame("talk in"))
                            .client()
                            .say(words[1]);
                case "ready" -> client("be ready for").peers().setValue(Seat.READY, "yes");
                case "leave" -> switcher.leave();
                case "quit", "exit" -> switcher.quit();
                default -> {
                    ListenServer host = switcher.host()
                            .orElseThrow(() -> new DoppelException("no command is called " + words[0]
                                    + ", and only a host has the server's; try help"));
                    context.background().await(host.command(line), console::print, this::complain);
                }
            }
        } catch (DoppelException e) {
            complain(Background.describe(e));
        }
    }

    /** By its name or its code. {@code give ABSENT to PLAYER} is the server's. */
    private static Optional<PlayerRequest> cheat(String verb, String argument) {
        return Cheat.named(verb)
                .filter(cheat -> !argument.toLowerCase(Locale.ROOT).contains(" to "))
                .map(cheat -> cheat.request(argument))
                .or(() -> CheatCodes.of((verb + argument).toLowerCase(Locale.ROOT)));
    }

    /** A key may have run the command, with the console closed. */
    private void complain(String reason) {
        if (console.isOpen()) {
            console.printError(reason);
        } else {
            context.notices().warn(reason);
        }
    }

    private void toggle(GameOption<?> option) {
        if (!(context.settings().get(option) instanceof Boolean on)) {
            throw new DoppelException(option.key() + " is not just on or off; use set");
        }
        context.settings().set(option.key(), on ? "off" : "on");
        show(option);
    }

    private static Key key(String name) {
        return Key.named(name)
                .orElseThrow(() ->
                        new DoppelException("no key is called \"" + name + "\"; names are such as G, F5 and Mouse3"));
    }

    private void bind(String[] keyAndCommand) {
        Settings settings = context.settings();
        if (keyAndCommand[0].isEmpty()) {
            Key.all().stream()
                    .map(KeyCommands::of)
                    .filter(row -> !settings.get(row).isEmpty())
                    .forEach(this::show);
            return;
        }
        Key key = key(keyAndCommand[0]);
        if (!keyAndCommand[1].isEmpty()) {
            KeyAction usual =
                    new Bindings(settings).actionOf(key, switcher.screen().scope());
            if (InputRouter.isReserved(key, usual)) {
                throw new DoppelException(key + " is needed for " + (usual == null ? "the menu" : usual.label()));
            }
            settings.set(KeyCommands.of(key).key(), keyAndCommand[1].replaceFirst("^\"(.*)\"$", "$1"));
            if (usual != null) {
                console.print("Until you unbind it, " + key + " is no longer: " + usual.label());
            }
        }
        show(KeyCommands.of(key));
    }

    private LiveGame game(String purpose) {
        return switcher.game().orElseThrow(() -> noGame(purpose));
    }

    private static DoppelException noGame(String purpose) {
        return new DoppelException("there is no game to " + purpose);
    }

    private Client client(String purpose) {
        return game(purpose).session().client();
    }

    private void help() {
        console.print("Client: " + String.join(", ", OWN));
        console.print("Cheats: " + String.join(", ", CHEATS));
        if (!serverCommands().isEmpty()) {
            console.print("Server: " + String.join(", ", serverCommands()));
        }
    }

    /** A name that is no setting of this player's may be an option of the room that they host. */
    private void set(String line, String[] nameAndValue) {
        boolean own = Options.withKeys().stream()
                .anyMatch(option -> option.key().equalsIgnoreCase(nameAndValue[0].replace('_', '-')));
        boolean rooms = Stream.concat(DoomOptions.ALL.stream(), HostingOptions.ALL.stream())
                        .anyMatch(option -> option.key().equals(nameAndValue[0]))
                || nameAndValue[0].equals(RotationEntry.FILE);
        if (!own && rooms) {
            ListenServer host =
                    switcher.host().orElseThrow(() -> new DoppelException("only the host can set " + nameAndValue[0]));
            context.background().await(host.command(line), console::print, console::printError);
            return;
        }
        if (nameAndValue[0].isEmpty()) {
            throw new DoppelException("write set NAME VALUE; settings lists the names");
        }
        if (!nameAndValue[1].isEmpty()) {
            context.settings()
                    .set(
                            nameAndValue[0],
                            nameAndValue[1].replaceFirst("^=\\s*", "").replaceFirst("^\"(.*)\"$", "$1"));
        }
        show(Settings.find(nameAndValue[0]));
    }

    private void show(GameOption<?> option) {
        console.print(option.key() + " = " + context.settings().text(option));
    }
}
