package doppel.client.doom.hud;

import doppel.client.doom.scene.FlagFigure;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of a match in the corner: the clock, the leading sides with their scores and flags, and the player's lives. */
final class MatchPanel {
    private static final float WIDTH = 176;
    private static final float ROW = 22;
    private static final float INSET = 8;
    private static final float CARRIED_FLAG = 64;

    private final Pictures pictures;
    private final Standings standings = new Standings();
    private final StringBuilder text = new StringBuilder();
    private float left;

    /** It is drawn from the bottom up. */
    private float top;

    MatchPanel(Pictures pictures) {
        this.pictures = pictures;
    }

    /** Returns the height of its rows, which is 0 in a plain campaign. */
    float draw(Canvas canvas, HudView view, float bottom) {
        DoomWorld doom = view.doom();
        Match match = doom.match();
        Player watched = view.watched();
        boolean contest = match.has(ModeTrait.TEAMS) || (match.has(ModeTrait.RIVALS) && match.figure(Figure.ROUND) > 0);
        left = canvas.width() - WIDTH - INSET;
        top = bottom - INSET;
        if (match.has(ModeTrait.LIVES) && !match.isWarmingUp()) {
            drawLives(canvas, doom, watched);
        }
        if (match.has(ModeTrait.TEAMS)) {
            drawTeam(canvas, doom, Team.BLUE);
            drawTeam(canvas, doom, Team.RED);
        } else if (contest) {
            drawLeaders(canvas, doom, watched);
        }
        if (!match.isWarmingUp() && (contest || match.figure(Figure.TIME_LIMIT_TICS) > 0)) {
            drawClock(canvas, match);
        }
        TeamFlag rivals = watched == null ? null : doom.flagOf(watched.team().rival());
        if (watched != null && rivals != null && rivals.carrier() == watched.seat()) {
            pictures.icon(FlagFigure.sprite(rivals.team()))
                    .drawWithin(
                            canvas,
                            left + WIDTH - CARRIED_FLAG,
                            top - CARRIED_FLAG - 4,
                            CARRIED_FLAG,
                            CARRIED_FLAG,
                            Colours.WHITE);
        }
        return bottom - INSET - top;
    }

    private void drawLives(Canvas canvas, DoomWorld doom, @Nullable Player watched) {
        int standing = 0;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            standing += player.isPlaying() && !player.isOut() ? 1 : 0;
        }
        drawRow(canvas, "Still standing", Theme.MUTED, Text.reuse(text).append(standing));
        if (watched != null && watched.isPlaying()) {
            drawRow(canvas, "Lives", Theme.MUTED, Text.reuse(text).append(watched.livesLeft()));
        }
    }

    private void drawTeam(Canvas canvas, DoomWorld doom, Team team) {
        drawRow(
                canvas,
                team.title(),
                Colours.BLACK | team.colour().rgb(),
                Text.reuse(text).append(doom.match().score(team)));
        TeamFlag flag = doom.flagOf(team);
        if (flag != null) {
            Player carrier = doom.playerIn(flag.carrier());
            Text.reuse(text).append(carrier != null ? carrier.name() : flag.isDropped() ? "dropped " : "home");
            if (flag.isDropped()) {
                text.append(secondsUp(flag.returnTic() - doom.tic()));
            }
            pictures.icon(FlagFigure.sprite(team)).drawWithin(canvas, left + 44, top + 1, 18, ROW - 3, Colours.WHITE);
            Text.fitted(
                    canvas,
                    text,
                    left + 66,
                    top + 4,
                    WIDTH - 94,
                    Theme.SMALL,
                    flag.isHome() ? Theme.MUTED : Theme.ACCENT);
        }
    }

    /** The best two, or the best and the viewer. */
    private void drawLeaders(Canvas canvas, DoomWorld doom, @Nullable Player watched) {
        List<Player> players = standings.of(doom);
        for (int place = Math.min(1, players.size() - 1); place >= 0; place--) {
            Player player = place == 1
                            && watched != null
                            && watched.isPlaying()
                            && watched.seat() != players.get(0).seat()
                    ? watched
                    : players.get(place);
            if (!player.isSpectator()) {
                drawRow(
                        canvas,
                        player.name(),
                        player.isPlaying() ? Colours.BLACK | player.colour().rgb() : Theme.FAINT,
                        Text.reuse(text).append(player.sideScore()));
            }
        }
    }

    /** It runs down where there is a limit. */
    private void drawClock(Canvas canvas, Match match) {
        int limit = match.figure(Figure.TIME_LIMIT_TICS);
        boolean overtime = match.period() == Period.OVERTIME;
        int seconds = limit > 0 && !overtime
                ? secondsUp(limit - match.playedTics())
                : (overtime ? match.periodTics() : match.playedTics()) / Definitions.TICS_PER_SECOND;
        drawRow(
                canvas,
                overtime ? "Overtime" : limit > 0 ? "Time left" : "Time",
                overtime ? Theme.BAD : Theme.MUTED,
                Text.appendClock(Text.reuse(text), seconds));
    }

    static int secondsUp(int tics) {
        return (Math.max(0, tics) + Definitions.TICS_PER_SECOND - 1) / Definitions.TICS_PER_SECOND;
    }

    private void drawRow(Canvas canvas, String label, int colour, CharSequence value) {
        top -= ROW;
        canvas.fill(left, top, WIDTH, ROW - 1, Colours.faded(Theme.PANEL, 0.8));
        Text.fitted(canvas, label, left + INSET, top + 4, WIDTH - 64, Theme.SMALL_STRONG, colour);
        Text.right(canvas, value, left + WIDTH - INSET, top + 2, Theme.STRONG, Theme.TEXT);
    }
}
