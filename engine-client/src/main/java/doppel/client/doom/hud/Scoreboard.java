package doppel.client.doom.hud;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The table of players, with their scores and pings. */
final class Scoreboard {
    static final float WIDTH = 560;
    private static final float ROW = 22;
    private static final float COLUMN = 58;
    private static final float INSET = 16;
    private static final float HEADER = 66;

    /** @param isShown whether a match has it */
    private record Column(String title, Predicate<Match> isShown, ToIntFunction<Player> value) {}

    private static final List<Column> COLUMNS = List.of(
            new Column(
                    "Flags",
                    match -> match.has(ModeTrait.FLAGS),
                    player -> player.extras().points()),
            new Column(
                    "Rounds",
                    match -> match.has(ModeTrait.ROUNDS),
                    player -> player.extras().points()),
            new Column(
                    "Points",
                    match -> match.has(ModeTrait.POINTS),
                    player -> player.extras().points()),
            new Column("Frags", match -> match.has(ModeTrait.FRAGS), player -> player.score(Score.FRAGS)),
            new Column("Kills", match -> !match.has(ModeTrait.FRAGS), player -> player.score(Score.KILLS)),
            new Column("Items", match -> !match.has(ModeTrait.FRAGS), player -> player.score(Score.ITEMS)),
            new Column("Secrets", match -> !match.has(ModeTrait.FRAGS), player -> player.score(Score.SECRETS)),
            new Column("Deaths", match -> true, player -> player.score(Score.DEATHS)),
            new Column(
                    "Lives",
                    match -> match.has(ModeTrait.LIVES),
                    player -> player.isSpectator() ? 0 : player.livesLeft()));

    private final List<Column> shown = new ArrayList<>();
    private final Standings standings = new Standings();
    private final StringBuilder text = new StringBuilder();

    /** Draws it centred between two heights. When not everyone fits, the viewer still does. */
    void draw(Canvas canvas, HudView view, float top, float bottom) {
        DoomWorld doom = view.doom();
        List<Player> players = standings.of(doom);
        List<Column> columns = columnsOf(doom.match());
        int rows = Math.min(players.size(), Math.max(1, (int) ((bottom - top - HEADER - 10) / ROW)));
        float height = HEADER + rows * ROW + 10;
        float x = (canvas.width() - WIDTH) / 2;
        float y = top + (bottom - top - height) / 2;
        Theme.panel(canvas, x, y, WIDTH, height);
        drawHeader(canvas, doom.match(), columns, players.size(), x, y);
        Player own = view.own();
        int ownPlace = own == null ? -1 : players.indexOf(own);
        for (int row = 0; row < rows; row++) {
            int place = row == rows - 1 ? Math.max(row, ownPlace) : row;
            float rowY = y + HEADER + row * ROW;
            if (place == ownPlace) {
                canvas.gradient(x + 8, rowY, WIDTH - 16, ROW, Theme.HIGHLIGHT, Colours.faded(Theme.HIGHLIGHT, 0.15));
            }
            Player player = players.get(place);
            drawRow(canvas, player, place, columns, view.ping(player.seat()), x, rowY + 2.5f);
        }
    }

    /** The list is reused by the next call. */
    private List<Column> columnsOf(Match match) {
        shown.clear();
        for (int index = 0; index < COLUMNS.size(); index++) {
            if (COLUMNS.get(index).isShown().test(match)) {
                shown.add(COLUMNS.get(index));
            }
        }
        return shown;
    }

    private void drawHeader(Canvas canvas, Match match, List<Column> columns, int players, float x, float y) {
        text.setLength(0);
        if (match.scoreLimit() > 0 && match.has(ModeTrait.FRAGS)) {
            text.append("First to ").append(match.scoreLimit()).append("   ");
        }
        if (match.isWarmingUp()) {
            text.append("Warm-up");
        } else {
            Text.appendClock(text, match.playedTics() / Definitions.TICS_PER_SECOND);
        }
        if (match.figure(Figure.TIME_LIMIT_TICS) > 0 && !match.isWarmingUp()) {
            Text.appendClock(text.append(" of "), match.figure(Figure.TIME_LIMIT_TICS) / Definitions.TICS_PER_SECOND);
        }
        Text.right(canvas, text, x + WIDTH - INSET, y + 14, Theme.BODY, Theme.MUTED);
        if (match.has(ModeTrait.TEAMS)) {
            drawTeam(canvas, match, Team.RED, x + INSET, y + 14);
            drawTeam(canvas, match, Team.BLUE, x + INSET + 100, y + 14);
        } else {
            float room = WIDTH - 3 * INSET - canvas.measure(text, Theme.BODY);
            Text.fitted(canvas, Hud.title(match), x + INSET, y + 14, room, Theme.STRONG, Theme.ACCENT);
        }
        Text.reuse(text).append(players).append(players == 1 ? " player" : " players");
        canvas.text(text, x + INSET, y + 44, Theme.SMALL, Theme.MUTED);
        for (int column = 0; column <= columns.size(); column++) {
            String title = column < columns.size() ? columns.get(column).title() : "Ping";
            Text.right(canvas, title, columnRight(x, columns, column), y + 44, Theme.SMALL, Theme.MUTED);
        }
        canvas.fill(x + 8, y + HEADER - 4, WIDTH - 16, 1, Theme.EDGE);
    }

    private void drawTeam(Canvas canvas, Match match, Team team, float x, float y) {
        Text.reuse(text).append(team.title()).append(' ').append(match.score(team));
        canvas.text(text, x, y, Theme.STRONG, Colours.BLACK | team.colour().rgb());
    }

    private static float columnRight(float x, List<Column> columns, int column) {
        return x + WIDTH - INSET - (columns.size() - column) * COLUMN;
    }

    private void drawRow(Canvas canvas, Player player, int place, List<Column> columns, int ping, float x, float y) {
        int colour = player.isPlaying() ? Theme.TEXT : Theme.MUTED;
        drawNumber(canvas, place + 1, x + INSET + 24, y, Theme.MUTED);
        canvas.fill(
                x + INSET + 32, y + 3, 11, 11, Colours.BLACK | player.colour().rgb());
        Text.reuse(text).append(player.name());
        appendState(player);
        float nameX = x + INSET + 50;
        Text.fitted(canvas, text, nameX, y, columnRight(x, columns, 0) - 44 - nameX, Theme.BODY, colour);
        for (int column = 0; column < columns.size(); column++) {
            drawNumber(
                    canvas, columns.get(column).value().applyAsInt(player), columnRight(x, columns, column), y, colour);
        }
        if (ping >= 0) {
            int quality = ping < 80 ? Theme.GOOD : ping < 200 ? Theme.ACCENT : Theme.BAD;
            drawNumber(canvas, ping, columnRight(x, columns, columns.size()), y, quality);
        }
    }

    private void appendState(Player player) {
        TeamFlag rivals = player.doom().flagOf(player.team().rival());
        if (player.is(Player.Status.ABSENT)) {
            text.append(" (away)");
        } else if (player.isQueued()) {
            text.append(" (queue ").append(player.placeInQueue()).append(')');
        } else if (player.isSpectator()) {
            text.append(" (watching)");
        } else if (player.is(Player.Status.READY)) {
            text.append(" (ready)");
        } else if (player.isOut()) {
            text.append(" (out)");
        } else if (rivals != null && rivals.carrier() == player.seat()) {
            text.append(" (has the flag)");
        }
    }

    private void drawNumber(Canvas canvas, int number, float right, float y, int colour) {
        Text.right(canvas, Text.reuse(text).append(number), right, y, Theme.BODY, colour);
    }
}
