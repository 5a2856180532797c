package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.state.Chat;
import doppel.common.state.Seat;
import doppel.common.text.PlainText;
import doppel.server.game.GameCommand;
import doppel.server.running.Callbacks;
import doppel.server.running.RunningGame;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes each line of chat to those who are to read it, and runs those that are commands. It serves any release's client. */
final class RoomChat {
    private static final Pattern COMMAND = Pattern.compile("/([A-Za-z][\\w-]*)(?: +(.*))?");
    private static final Map<String, String> SHORT_FORMS = Map.of("t", "team", "w", "whisper", "msg", "whisper");

    private final RunningGame running;
    private final List<Member> members;
    private final Announcer announcer;
    private final Silences silences = new Silences();

    RoomChat(RunningGame running, List<Member> members, Announcer announcer) {
        this.running = running;
        this.members = members;
        this.announcer = announcer;
    }

    Silences silences() {
        return silences;
    }

    void take(Seat speaker, String text) {
        Callbacks.run("chat", () -> {
            try {
                String reply = run(speaker, text);
                reply.lines().forEach(line -> tell(speaker, "", line));
            } catch (DoppelException refusal) {
                tell(speaker, "", "Not done: " + refusal.getMessage());
            }
        });
    }

    private String run(Seat speaker, String text) {
        Matcher words = COMMAND.matcher(text);
        if (!words.matches()) {
            return say(speaker, text);
        }
        String typed = words.group(1).toLowerCase(Locale.ROOT);
        String name = SHORT_FORMS.getOrDefault(typed, typed);
        for (GameCommand command : commands(speaker)) {
            if (command.name().equals(name)) {
                return command.run(Objects.requireNonNullElse(words.group(2), ""));
            }
        }
        // A game that has no commands of its own may read them out of the chat.
        if (running.rules().chatCommands(speaker).isEmpty()) {
            return say(speaker, text);
        }
        throw new DoppelException("there is no command " + PlainText.quote("/" + name) + "; /help lists them");
    }

    private List<GameCommand> commands(Seat seat) {
        Stream<GameCommand> own = Stream.of(
                new GameCommand("help [COMMAND]", "list the commands, or explain one", name -> help(seat, name)),
                new GameCommand(
                        "team TEXT", "speak to your team, or to the other spectators", text -> team(seat, text)),
                new GameCommand("whisper NAME TEXT", "speak to one person", words -> whisper(seat, words)),
                new GameCommand("ignore NAME", "see no more of what someone says", name -> ignore(seat, name, true)),
                new GameCommand("unignore NAME", "see it again", name -> ignore(seat, name, false)));
        return Stream.concat(own, running.rules().chatCommands(seat).stream()).toList();
    }

    private String help(Seat seat, String name) {
        List<GameCommand> all = commands(seat);
        return all.stream()
                .filter(command -> command.name().equalsIgnoreCase(name.replace("/", "")))
                .map(command -> "/" + command.usage() + ": " + command.purpose())
                .findFirst()
                .orElseGet(
                        () -> all.stream().map(command -> "/" + command.name()).collect(Collectors.joining(" "))
                                + "; /help NAME explains one");
    }

    private String say(Seat speaker, String text) {
        requireVoice(speaker);
        Set<Integer> deaf = seats().filter(seat -> !reaches(speaker, seat, false))
                .map(Seat::reference)
                .collect(Collectors.toSet());
        boolean apart = seats().anyMatch(seat -> !running.rules().hears(seat, speaker, false));
        announcer.chat(speaker.name(), apart ? "(spectators) " + text : text, deaf);
        return "";
    }

    private String team(Seat speaker, String text) {
        requireVoice(speaker);
        announcer.news("<" + speaker.name() + "> (team) " + text, false);
        seats().filter(seat -> reaches(speaker, seat, true))
                .forEach(seat -> tell(seat, speaker.name(), "(team) " + text));
        return "";
    }

    /** A name may have spaces in it, so the longest that fits is the one. Whispers stay out of the log. */
    private String whisper(Seat speaker, String words) {
        requireVoice(speaker);
        Seat listener = seats().filter(seat -> words.regionMatches(
                        true, 0, seat.name() + " ", 0, seat.name().length() + 1))
                .max(Comparator.comparingInt(seat -> seat.name().length()))
                .orElseThrow(
                        () -> new DoppelException("write /whisper NAME TEXT, with the name of someone who is here"));
        if (!running.rules().hears(listener, speaker, false)) {
            throw new DoppelException("spectators cannot speak to players during a match");
        }
        String text = words.substring(listener.name().length()).strip();
        if (!silences.ignores(listener, speaker)) {
            tell(listener, speaker.name(), "(whispers) " + text);
        }
        tell(speaker, speaker.name(), "(to " + listener.name() + ") " + text);
        return "";
    }

    private String ignore(Seat listener, String name, boolean ignored) {
        Seat speaker = seats().filter(seat -> seat != listener && seat.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DoppelException("nobody else here is called " + name));
        silences.setIgnored(listener, speaker, ignored);
        return ignored
                ? "You ignore " + speaker.name() + "; /unignore undoes that"
                : "You hear " + speaker.name() + " again";
    }

    private void requireVoice(Seat speaker) {
        if (silences.isMuted(speaker)) {
            throw new DoppelException("you have been muted");
        }
    }

    private boolean reaches(Seat speaker, Seat listener, boolean forTeam) {
        return listener == speaker
                || (!silences.ignores(listener, speaker) && running.rules().hears(listener, speaker, forTeam));
    }

    private Stream<Seat> seats() {
        return members.stream().map(member -> member.seat);
    }

    private void tell(Seat seat, String speaker, String text) {
        running.outbox().tell(seat.reference(), new Chat(speaker, text).toEvent());
    }
}
