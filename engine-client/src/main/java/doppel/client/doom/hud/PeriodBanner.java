package doppel.client.doom.hud;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;

/** The words above the middle that say how far a match has come: who is ready, the countdown, and a round's end. */
final class PeriodBanner {
    private static final int MOST_NAMES = 16;
    private static final int NAMES_ACROSS = 4;
    private static final float NAME_WIDTH = 130;
    private static final float NAME_HEIGHT = 20;

    private final Lettering lettering;
    private final StringBuilder text = new StringBuilder();

    PeriodBanner(Lettering lettering) {
        this.lettering = lettering;
    }

    /** Says who has won, of a player's name or a team's label. */
    static StringBuilder appendWinner(StringBuilder text, Match match) {
        boolean team = match.has(ModeTrait.TEAMS);
        return text.append(
                        !team
                                ? match.winner()
                                : (match.winner().equals(Team.RED.label()) ? Team.RED : Team.BLUE).title())
                .append(" wins");
    }

    void draw(Canvas canvas, DoomWorld doom) {
        Match match = doom.match();
        float y = canvas.height() / 4;
        if (match.period() == Period.WARM_UP) {
            drawWarmUp(canvas, doom);
        } else if (match.period() == Period.COUNTDOWN) {
            drawLarge(canvas, "The match starts in", y - 26, 14, Theme.TEXT);
            drawLarge(
                    canvas,
                    Text.reuse(text)
                            .append(Math.max(1, MatchPanel.secondsUp(Period.COUNTDOWN_TICS - match.periodTics()))),
                    y,
                    48,
                    Theme.ACCENT);
        } else if (match.period() == Period.BREAK) {
            Text.reuse(text);
            if (match.winner().isEmpty()) {
                text.append(match.has(ModeTrait.RIVALS) ? "Nobody wins the round" : "All are out: try again");
            } else {
                appendWinner(text, match).append(" the round");
            }
            drawLarge(canvas, text, y, 22, Theme.ACCENT);
        } else if (match.hasJustBegun()) {
            if (match.has(ModeTrait.ROUNDS)) {
                drawLarge(
                        canvas,
                        Text.reuse(text).append("Round ").append(match.figure(Figure.ROUND)),
                        y - 26,
                        14,
                        Theme.TEXT);
            }
            drawLarge(canvas, "Fight!", y, 40, Theme.BAD);
        }
    }

    private void drawLarge(Canvas canvas, CharSequence words, float y, float height, int colour) {
        float shrink = Math.min(1, (canvas.width() - 40) / lettering.measure(canvas, words, height));
        lettering.centred(canvas, words, canvas.width() / 2 + 2, y + 2, height * shrink, Theme.SHADE);
        lettering.centred(canvas, words, canvas.width() / 2, y, height * shrink, colour);
    }

    private void drawWarmUp(Canvas canvas, DoomWorld doom) {
        int playing = 0;
        int ready = 0;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            playing += player.isPlaying() ? 1 : 0;
            ready += player.isPlaying() && player.is(Player.Status.READY) ? 1 : 0;
        }
        int missing = doom.match().figure(Figure.PLAYERS_NEEDED) - playing;
        Text.reuse(text).append("Warm-up: ");
        if (missing > 0) {
            text.append("waiting for ").append(missing).append(missing == 1 ? " more player" : " more players");
        } else if (ready == playing) {
            text.append("each team needs a player");
        } else {
            text.append(ready).append(" of ").append(playing).append(" ready");
        }
        drawLarge(canvas, text, 74, 14, Theme.ACCENT);
        int across = Math.min(playing, NAMES_ACROSS);
        for (int slot = 0, shown = 0; slot < doom.players().slots() && shown < MOST_NAMES; slot++) {
            Player player = doom.players().get(slot);
            // In a crowd, those who are waited for matter.
            if (player.isPlaying() && (playing <= MOST_NAMES || !player.is(Player.Status.READY))) {
                int row = shown / across;
                drawName(
                        canvas,
                        player,
                        (canvas.width() - across * NAME_WIDTH) / 2 + shown++ % across * NAME_WIDTH,
                        96 + row * NAME_HEIGHT);
            }
        }
    }

    private static void drawName(Canvas canvas, Player player, float x, float y) {
        boolean ready = player.is(Player.Status.READY);
        canvas.fill(x + 1, y, NAME_WIDTH - 2, NAME_HEIGHT - 2, Colours.faded(Theme.PANEL, 0.8));
        canvas.fill(
                x + 1, y, 3, NAME_HEIGHT - 2, Colours.BLACK | player.colour().rgb());
        Text.fitted(canvas, player.name(), x + 9, y + 2, NAME_WIDTH - 54, Theme.SMALL, Theme.TEXT);
        Text.right(
                canvas,
                ready ? "ready" : "not yet",
                x + NAME_WIDTH - 6,
                y + 2,
                Theme.SMALL,
                ready ? Theme.GOOD : Theme.MUTED);
    }
}
