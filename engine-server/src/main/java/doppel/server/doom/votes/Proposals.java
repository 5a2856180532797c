package doppel.server.doom.votes;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.RotationEntry;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.VoteKind;
import doppel.common.option.GameOption;
import doppel.common.option.OptionValues;
import doppel.common.state.Seat;
import doppel.common.text.PlainText;
import doppel.server.doom.match.JoinsAndLeaves;
import doppel.server.doom.match.MapFlow;
import doppel.server.doom.match.OptionChanges;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be put to a vote. A proposal is kept as its words, and read again when it has passed. */
public final class Proposals {
    public static final String USAGE =
            "map MAP, nextmap [MAP], restart, mode MODE, frag-limit N, time-limit N, score-limit N, lives N, shuffle or kick NAME";

    private static final List<GameOption<Integer>> LIMITS =
            List.of(DoomOptions.FRAG_LIMIT, DoomOptions.TIME_LIMIT, DoomOptions.SCORE_LIMIT, DoomOptions.LIVES);

    /** @param words what names the same proposal later, whoever has come or gone */
    record Proposal(String question, String words, Runnable action) {}

    private final DoomWorld doom;
    private final OptionChanges options;
    private final MapFlow flow;
    private final JoinsAndLeaves joins;
    private final Stage stage;

    public Proposals(DoomWorld doom, OptionChanges options, MapFlow flow, JoinsAndLeaves joins, Stage stage) {
        this.doom = doom;
        this.options = options;
        this.flow = flow;
        this.joins = joins;
        this.stage = stage;
    }

    /** Refuses what is not allowed, or could not be done. */
    Proposal read(String line) {
        String[] words = (line + " ").split(" ", 2);
        String verb = words[0].toLowerCase(Locale.ROOT);
        String argument = words[1].strip();
        VoteKind kind = LIMITS.stream().anyMatch(limit -> limit.key().equals(verb))
                ? VoteKind.LIMITS
                : VoteKind.ALL.stream()
                        .filter(known ->
                                known != VoteKind.LIMITS && known.label().equals(verb))
                        .findFirst()
                        .orElseThrow(() -> new DoppelException("Vote yes or no, or on " + USAGE));
        if (!kind.isAllowed(options.chosen())) {
            throw new DoppelException("This room has no votes on " + kind.label());
        }
        return switch (kind) {
            case MAP -> {
                RotationEntry entry = entry(argument);
                yield new Proposal("Go to " + entry.title() + " now", line, () -> stage.travel(entry.toString()));
            }
            case NEXTMAP ->
                argument.isEmpty() ? new Proposal("Skip this map", line, flow::skip) : next(entry(argument), line);
            case RESTART ->
                new Proposal(
                        "Restart the map",
                        line,
                        () -> flow.leaveFor(flow.rotation().playing()));
            case MODE -> mode(argument, line);
            case LIMITS -> limit(verb, argument, line);
            case SHUFFLE -> shuffle(line);
            case KICK -> kick(argument);
        };
    }

    private Proposal next(RotationEntry entry, String line) {
        return new Proposal("Play " + entry.title() + " next", line, () -> flow.setNext(entry));
    }

    /** A room with a rotation plays only that. A voter never names files or options. */
    private RotationEntry entry(String words) {
        if (flow.rotation().entries().isEmpty()) {
            return options.entries().checked(RotationEntry.of(words.toUpperCase(Locale.ROOT)));
        }
        return flow.rotation()
                .find(words)
                .orElseThrow(
                        () -> new DoppelException(PlainText.quote(words) + " is not in the rotation; /maps lists it"));
    }

    private Proposal mode(String label, String line) {
        String key = DoomOptions.MODE.key();
        Mode mode = options.entries()
                .optionsOf(new RotationEntry("", new OptionValues(Map.of(key, label))))
                .get(DoomOptions.MODE);
        return new Proposal("Restart in " + mode.title(), line, () -> {
            options.set(key, mode.label());
            RotationEntry playing = flow.rotation().playing();
            Map<String, String> own = new HashMap<>(playing.options().given());
            own.remove(key);
            flow.leaveFor(new RotationEntry(playing.map(), new OptionValues(own)));
        });
    }

    private Proposal limit(String key, String text, String line) {
        GameOption<Integer> row = LIMITS.stream()
                .filter(limit -> limit.key().equals(key))
                .findFirst()
                .orElseThrow();
        int value = row.parse(text);
        return new Proposal(
                row.label() + ": " + row.type().namer().apply(value),
                line,
                () -> options.set(key, String.valueOf(value)));
    }

    private Proposal shuffle(String line) {
        if (!doom.match().has(ModeTrait.TEAMS)) {
            throw new DoppelException("This mode has no teams");
        }
        return new Proposal("Shuffle the teams", line, this::shuffle);
    }

    /** Deals the players out to the two sides in an order of chance. */
    public void shuffle() {
        List<Player> left = doom.playing().collect(Collectors.toCollection(ArrayList::new));
        for (Team team = Team.RED; !left.isEmpty(); team = team.rival()) {
            Player player = left.remove(doom.dice().below(left.size()));
            if (player.team() != team) {
                joins.changeTeam(player, team);
            }
        }
    }

    /** It is kept by seat, so that whoever takes the name meanwhile is not the one to go. */
    private Proposal kick(String whom) {
        List<Seat> people = doom.seats().stream()
                .filter(seat -> !stage.household(seat.reference()).isEmpty())
                .toList();
        Seat seat = Stream.concat(
                        people.stream().filter(one -> whom.equals(mark(one))),
                        people.stream().filter(one -> one.name().equalsIgnoreCase(whom)))
                .findFirst()
                .orElseThrow(() -> new DoppelException("That person is not here"));
        if (stage.isHost(seat.reference())) {
            throw new DoppelException(seat.name() + " is the host");
        }
        return new Proposal(
                "Kick " + seat.name(), "kick " + mark(seat), () -> stage.expel(seat.reference(), "was voted out"));
    }

    /** Longer than a name can be. */
    private static String mark(Seat seat) {
        return "#".repeat(Limits.NAME_CHARACTERS) + seat.reference();
    }
}
