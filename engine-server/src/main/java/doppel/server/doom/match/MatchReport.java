package doppel.server.doom.match;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.server.game.Scoreline;
import doppel.server.game.Stage;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells the operator how a match stands, and how it has ended. */
public record MatchReport(DoomWorld doom, Stage stage) {
    public Scoreline scoreline() {
        Match match = doom.match();
        Map<String, Integer> teams = new LinkedHashMap<>();
        if (match.has(ModeTrait.TEAMS)) {
            Team.SIDES.forEach(team -> teams.put(team.label(), match.score(team)));
        }
        Map<String, Integer> players = new LinkedHashMap<>();
        doom.playing().forEach(player -> players.put(player.name(), player.ownScore()));
        return new Scoreline(
                phase(), match.isWarmingUp() ? 0 : Math.max(1, match.figure(Match.Figure.ROUND)), teams, players);
    }

    private String phase() {
        Match match = doom.match();
        if (match.isPlaying() && match.period() != Period.REGULAR) {
            return match.period().name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return match.phase().name().toLowerCase(Locale.ROOT);
    }

    public void finished(MatchResult result) {
        Scoreline scores = scoreline();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("map", result.map());
        fields.put("mode", result.mode());
        fields.put("winner", result.winner());
        fields.put("players", result.players().stream().map(this::describe).toList());
        fields.put("teams", scores.teams());
        fields.put("seconds", doom.match().playedTics() / Definitions.TICS_PER_SECOND);
        fields.put("cheated", doom.match().isCheated());
        stage.report(fields);
        String outcome = result.winner() != null
                ? result.winner() + " has won"
                : doom.match().has(ModeTrait.RIVALS) ? "a draw" : "finished";
        stage.log(result.map() + ", " + result.mode() + ": " + outcome + " "
                + (scores.teams().isEmpty() ? scores.players() : scores.teams()));
    }

    /** Of one who has given up their seat, only the name is left. */
    private Map<String, Object> describe(String name) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("name", name));
        doom.players().stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .ifPresent(player -> {
                    fields.put("score", player.ownScore());
                    fields.put("frags", player.score(Player.Score.FRAGS));
                    fields.put("deaths", player.score(Player.Score.DEATHS));
                    fields.put("kills", player.score(Player.Score.KILLS));
                    if (player.team() != Team.NONE) {
                        fields.put("team", player.team().label());
                    }
                });
        return fields;
    }
}
