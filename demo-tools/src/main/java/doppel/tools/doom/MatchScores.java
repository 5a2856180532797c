package doppel.tools.doom;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.common.mirror.Mirror;
import doppel.common.state.World;
import doppel.tools.export.Spreadsheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps how each match in a demo stood at its end. Warm-ups are left out. */
public final class MatchScores implements Mirror.Listener {
    private record Played(String map, String mode, @Nullable String winner, boolean finished, Spreadsheet players) {}

    private static final String[] COLUMNS = {"name", "team", "score", "frags", "deaths", "kills"};

    private final List<Played> matches = new ArrayList<>();
    private @Nullable DoomWorld doom;

    @Override
    public void baseline(World world) {
        DoomWorld next = new DoomWorld(world);
        if (doom != null && !goesOn(doom, next)) {
            matches.addAll(played(doom));
        }
        doom = next;
    }

    /** A new round has a new world, and so has the same moment at a new host or in a mended mirror. */
    private static boolean goesOn(DoomWorld before, DoomWorld next) {
        int round = next.match().figure(Match.Figure.ROUND);
        boolean laterRound = round > Math.max(1, before.match().figure(Match.Figure.ROUND));
        return before.match().map().equals(next.match().map())
                && (laterRound || next.tic() >= Math.max(2, before.tic() - 1));
    }

    private static List<Played> played(DoomWorld doom) {
        Match match = doom.match();
        Spreadsheet players = new Spreadsheet(COLUMNS);
        doom.participants()
                .filter(Player::hasEntered)
                .sorted(Comparator.comparingInt(Player::ownScore).reversed())
                .forEach(player -> players.add(
                        player.name(),
                        player.team() == Team.NONE ? null : player.team().label(),
                        player.ownScore(),
                        player.score(Player.Score.FRAGS),
                        player.score(Player.Score.DEATHS),
                        player.score(Player.Score.KILLS)));
        Optional<MatchResult> result = MatchResult.of(doom);
        return match.isWarmingUp() || players.records().isEmpty()
                ? List.of()
                : List.of(new Played(
                        match.map(),
                        match.mode().label(),
                        result.map(MatchResult::winner).orElse(null),
                        result.isPresent(),
                        players));
    }

    private List<Played> all() {
        return Stream.concat(matches.stream(), doom == null ? Stream.empty() : played(doom).stream())
                .toList();
    }

    /** An object for each match, for JSON. */
    public List<Map<String, @Nullable Object>> records() {
        List<Map<String, @Nullable Object>> records = new ArrayList<>();
        for (Played match : all()) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("map", match.map());
            fields.put("mode", match.mode());
            fields.put("winner", match.winner());
            fields.put("finished", match.finished());
            fields.put("players", match.players().records());
            records.add(fields);
        }
        return records;
    }

    /** A row for each player in each match. */
    public Spreadsheet sheet() {
        Spreadsheet sheet =
                new Spreadsheet(Stream.concat(Stream.of("match", "map", "mode", "winner"), Stream.of(COLUMNS))
                        .toArray(String[]::new));
        int number = 0;
        for (Played match : all()) {
            number++;
            for (Map<String, @Nullable Object> player : match.players().records()) {
                List<@Nullable Object> cells = new ArrayList<>(List.of(number, match.map(), match.mode()));
                cells.add(match.winner());
                cells.addAll(player.values());
                sheet.add(cells.toArray());
            }
        }
        return sheet;
    }
}
