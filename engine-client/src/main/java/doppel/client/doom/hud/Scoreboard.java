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
import java.util.List;

/** The table of players, with their scores and pings. */
final class Scoreboard {
    static final float WIDTH = 560;
    private static final float ROW = 22;
    private static final float COLUMN = 66;
    private static final float INSET = 16;
    private static final float HEADER = 66;

    private record Column(String title, Score score) {}

    private static final Column DEATHS = new Column("Deaths", Score.DEATHS);
    private static final List<Column> VERSUS = List.of(new Column("Frags", Score.FRAGS), DEATHS);
    private static final List<Column> TOGETHER = List.of(
            new Column("Kills", Score.KILLS),
            new Column("Items", Score.ITEMS),
            new Column("Secrets", Score.SECRETS),
            DEATHS);

    private final Standings standings = new Standings();
    private final StringBuilder text = new StringBuilder();

    /**
     * Draws it centred between two heights. When not everyone fits, the viewer still does.
     */
    void draw(Canvas canvas, HudView view, float top, float bottom) {
        DoomWorld doom = view.doom();
        List<Player> players = standings.of(doom);
        List<Column> columns = doom.match().has(ModeTrait.FRAGS) ? VERSUS : TOGETHER;
        int rows = Math.min(players.size(), Math.max(1, (int) ((bottom - top - HEADER - 10) / ROW)));
        float height = HEADER + rows * ROW + 10;
        float x = (canvas.width() - WIDTH) / 2;
        float y = top + (bottom - top - height) / 2;
        Theme.panel(canvas, x, y, WIDTH, height);
        drawHeader(canvas, doom.match(), columns, players.size(), x, y);
        Player own = view.watched();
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

    private void drawHeader(Canvas canvas, Match match, List<Column> columns, int players, float x, float y) {
        text.setLength(0);
        if (match.figure(Figure.FRAG_LIMIT) > 0 && match.has(ModeTrait.FRAGS)) {
            text.append("First to ").append(match.figure(Figure.FRAG_LIMIT)).append("   ");
        }
        Text.appendClock(text, match.playedTics() / Definitions.TICS_PER_SECOND);
        if (match.figure(Figure.TIME_LIMIT_TICS) > 0) {
            Text.appendClock(text.append(" of "), match.figure(Figure.TIME_LIMIT_TICS) / Definitions.TICS_PER_SECOND);
        }
        Text.right(canvas, text, x + WIDTH - INSET, y + 14, Theme.BODY, Theme.MUTED);
        if (match.has(ModeTrait.TEAMS)) {
            drawTeam(canvas, "Red ", match, Team.RED, x + INSET, y + 14);
            drawTeam(canvas, "Blue ", match, Team.BLUE, x + INSET + 100, y + 14);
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

    private void drawTeam(Canvas canvas, String name, Match match, Team team, float x, float y) {
        Text.reuse(text).append(name).append(match.score(team));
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
        if (!player.isPlaying()) {
            text.append(player.is(Player.Status.ABSENT) ? " (away)" : " (watching)");
        } else if (player.is(Player.Status.READY)) {
            text.append(" (ready)");
        }
        float nameX = x + INSET + 50;
        Text.fitted(canvas, text, nameX, y, columnRight(x, columns, 0) - 44 - nameX, Theme.BODY, colour);
        for (int column = 0; column < columns.size(); column++) {
            drawNumber(canvas, player.score(columns.get(column).score()), columnRight(x, columns, column), y, colour);
        }
        if (ping >= 0) {
            int quality = ping < 80 ? Theme.GOOD : ping < 200 ? Theme.ACCENT : Theme.BAD;
            drawNumber(canvas, ping, columnRight(x, columns, columns.size()), y, quality);
        }
    }

    private void drawNumber(Canvas canvas, int number, float right, float y, int colour) {
        Text.right(canvas, Text.reuse(text).append(number), right, y, Theme.BODY, colour);
    }
}
