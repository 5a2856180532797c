package doppel.server.admin;

import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import doppel.server.room.RoomStatus;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * A console command's answer.
 *
 * @param text for people
 * @param fields for programs, to be written as one JSON object
 */
public record Reply(String text, Map<String, Object> fields) {
    static Reply of(String text, String field, Object value) {
        return new Reply(text, Map.of(field, value));
    }

    public static Reply of(RoomStatus status) {
        Summary summary = status.summary();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("tic", status.frame());
        fields.put("map", summary.map());
        fields.put("mode", summary.mode());
        fields.put("paused", status.paused());
        fields.putAll(summary.counts());
        Scoreline scores = status.scoreline();
        fields.put("phase", scores.phase());
        fields.put("scores", scores.players());
        fields.put("teams", scores.teams());
        fields.put("players", status.players());
        fields.put("waitingFor", status.waitingFor());
        fields.put("ticMillis", status.ticMillis());
        fields.put("packetMillis", status.packetMillis());
        fields.put("overloaded", status.overloaded());
        StringBuilder text = new StringBuilder(summary.map() + ", " + summary.mode() + ", tic " + status.frame());
        summary.counts()
                .forEach((name, count) ->
                        text.append(", ").append(name).append(' ').append(count));
        text.append(scores.phase().isEmpty() ? "" : ", " + scores.phase());
        scores.teams()
                .forEach((team, score) ->
                        text.append(", ").append(team).append(' ').append(score));
        text.append(status.paused() ? ", paused" : "");
        RoomStatus.TicMillis cost = status.ticMillis();
        text.append(String.format(
                Locale.ROOT, "\na tic takes %.2f ms (p99 %.2f, max %.2f)", cost.p50(), cost.p99(), cost.max()));
        text.append(status.overloaded() ? ": overloaded, so the game runs slow" : "");
        text.append(status.players().isEmpty() ? "\nnobody is playing" : "");
        status.players().forEach(player -> text.append('\n').append(describe(player, scores)));
        status.waitingFor().forEach(client -> text.append('\n').append(describe(client)));
        return new Reply(text.toString(), fields);
    }

    private static String describe(RoomStatus.Awaited client) {
        return "waiting " + client.seconds() + " s for " + client.name() + " at " + client.address() + " to "
                + client.to();
    }

    private static String describe(RoomStatus.Player player, Scoreline scores) {
        String score = Objects.toString(scores.players().get(player.name()), "");
        return player.bot()
                ? String.format(Locale.ROOT, "%-20s %4s  bot", player.name(), score)
                : String.format(
                        Locale.ROOT,
                        "%-20s %4s %4d ms %6d B/s  oldest update %d ms  %s%s",
                        player.name(),
                        score,
                        player.ping(),
                        player.rate(),
                        player.oldestUpdateMillis(),
                        player.address(),
                        player.spectator()
                                        || (score.isEmpty() && !scores.phase().isEmpty())
                                ? "  watching"
                                : "");
    }
}
