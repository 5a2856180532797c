package doppel.client.doom.hud;

import doppel.client.doom.hud.Pictures.Patch;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.content.Finale;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;

/** The screens between maps: the tally, and the story. */
final class Intermission {
    private static final int BACKDROP_TINT = 0xFF707070;
    private static final int COUNT_TICS = 20;

    private static final float TALLY_WIDTH = 360;
    private static final float STORY_WIDTH = 580;

    private final Pictures pictures;
    private final Ending ending;
    private final Lettering lettering;
    private final StringBuilder text = new StringBuilder();

    Intermission(Pictures pictures) {
        this.pictures = pictures;
        ending = new Ending(pictures);
        lettering = pictures.lettering();
    }

    /** All of the tally but its middle, where the scores go. */
    void drawTallyFrame(Canvas canvas, Match match) {
        canvas.fill(0, 0, canvas.width(), canvas.height(), Colours.BLACK);
        Patch backdrop = pictures.find(match.label(Label.TALLY_PICTURE));
        backdrop = backdrop != null ? backdrop : pictures.find("INTERPIC");
        if (backdrop != null) {
            backdrop.cover(canvas, BACKDROP_TINT);
        }
        float middle = canvas.height() / 2;
        drawHeadline(canvas, Hud.title(match), middle - 200, 24, Theme.ACCENT);
        Text.reuse(text);
        if (!match.winner().isEmpty()) {
            PeriodBanner.appendWinner(text, match);
        } else {
            text.append(match.has(ModeTrait.RIVALS) && !match.isWarmingUp() ? "A draw" : "Finished");
        }
        if (match.isCheated()) {
            text.append(", with cheats");
        }
        drawHeadline(canvas, text, middle - 168, match.winner().isEmpty() ? 14 : 18, Theme.TEXT);
        String next =
                match.label(Label.NEXT_TITLE).isEmpty() ? match.label(Label.NEXT_MAP) : match.label(Label.NEXT_TITLE);
        if (match.figure(Figure.ENDS_EPISODE) != 0) {
            drawHeadline(canvas, "The end", middle + 160, 14, Theme.TEXT);
        } else if (!next.isEmpty()) {
            drawHeadline(canvas, Text.reuse(text).append("Entering ").append(next), middle + 160, 14, Theme.TEXT);
        }
    }

    private void drawHeadline(Canvas canvas, CharSequence words, float y, float height, int colour) {
        float shrink = Math.min(1, (canvas.width() - 40) / lettering.measure(canvas, words, height));
        lettering.centred(canvas, words, canvas.width() / 2, y, height * shrink, colour);
    }

    /** One player's figures, which count up one after another. */
    void drawSoloScores(Canvas canvas, Match match, Player player, double tics) {
        float x = (canvas.width() - TALLY_WIDTH) / 2;
        float y = canvas.height() / 2 - 120;
        boolean hasPar = match.figure(Figure.PAR_SECONDS) > 0;
        Theme.panel(canvas, x - 28, y, TALLY_WIDTH + 56, hasPar ? 250 : 210);
        drawShare(canvas, "Kills", match.figure(Figure.KILLS), match.figure(Figure.TOTAL_KILLS), y + 28, tics);
        tics -= COUNT_TICS;
        drawShare(canvas, "Items", player.score(Score.ITEMS), match.figure(Figure.TOTAL_ITEMS), y + 68, tics);
        tics -= COUNT_TICS;
        drawShare(canvas, "Secrets", player.score(Score.SECRETS), match.figure(Figure.TOTAL_SECRETS), y + 108, tics);
        tics -= COUNT_TICS;
        canvas.fill(x, y + 146, TALLY_WIDTH, 1, Theme.EDGE);
        drawTime(canvas, "Time", match.playedTics() / Definitions.TICS_PER_SECOND, y + 164, tics);
        if (hasPar) {
            drawTime(canvas, "Par", match.figure(Figure.PAR_SECONDS), y + 204, tics);
        }
    }

    /** What the players found between them, and their time against par, in a strip. */
    void drawTotals(Canvas canvas, DoomWorld doom, float y, double tics) {
        Match match = doom.match();
        int items = doom.total(Score.ITEMS);
        int secrets = doom.total(Score.SECRETS);
        float x = (canvas.width() - Scoreboard.WIDTH) / 2;
        float column = Scoreboard.WIDTH / 4;
        Theme.panel(canvas, x, y, Scoreboard.WIDTH, 62);
        drawTotal(
                canvas,
                "Kills ",
                counted(match.figure(Figure.KILLS), tics),
                match.figure(Figure.TOTAL_KILLS),
                x + column / 2,
                y);
        drawTotal(canvas, "Items ", counted(items, tics), match.figure(Figure.TOTAL_ITEMS), x + column * 3 / 2, y);
        drawTotal(
                canvas, "Secrets ", counted(secrets, tics), match.figure(Figure.TOTAL_SECRETS), x + column * 5 / 2, y);
        int seconds = match.playedTics() / Definitions.TICS_PER_SECOND;
        int par = match.figure(Figure.PAR_SECONDS);
        lettering.centred(
                canvas,
                Text.appendClock(Text.reuse(text), counted(seconds, tics)),
                x + column * 7 / 2,
                y + 12,
                18,
                seconds <= par ? Theme.GOOD : Theme.ACCENT);
        Text.reuse(text).append("Time");
        if (par > 0) {
            Text.appendClock(text.append(", par "), par);
        }
        Text.centred(canvas, text, x + column * 7 / 2, y + 38, Theme.SMALL, Theme.MUTED);
    }

    private void drawTotal(Canvas canvas, String label, int found, int total, float x, float y) {
        lettering.centred(canvas, percentage(found, total), x, y + 12, 18, found >= total ? Theme.GOOD : Theme.ACCENT);
        Text.centred(
                canvas,
                Text.reuse(text).append(label).append(found).append(" of ").append(total),
                x,
                y + 38,
                Theme.SMALL,
                Theme.MUTED);
    }

    private StringBuilder percentage(int found, int total) {
        return Text.reuse(text).append(total == 0 ? 100 : found * 100L / total).append('%');
    }

    private static int counted(int value, double tics) {
        return (int) (value * Math.max(0, Math.min(1, tics / COUNT_TICS)));
    }

    private void drawShare(Canvas canvas, String label, int found, int total, float y, double tics) {
        int shown = counted(found, tics);
        Text.reuse(text).append(shown).append(" of ").append(total);
        Text.right(canvas, text, canvas.width() / 2 + 70, y + 2, Theme.BODY, Theme.MUTED);
        percentage(shown, total);
        drawRow(canvas, label, y, shown >= total ? Theme.GOOD : Theme.ACCENT);
    }

    private void drawTime(Canvas canvas, String label, int seconds, float y, double tics) {
        Text.appendClock(Text.reuse(text), counted(seconds, tics));
        drawRow(canvas, label, y, Theme.ACCENT);
    }

    private void drawRow(Canvas canvas, String label, float y, int colour) {
        lettering.draw(canvas, label, (canvas.width() - TALLY_WIDTH) / 2, y, 20, Theme.TEXT);
        lettering.right(canvas, text, (canvas.width() + TALLY_WIDTH) / 2, y, 20, colour);
    }

    /** The story, typed out as far as its time allows, in the lines that its author chose. */
    void drawStory(Canvas canvas, DoomWorld doom, double tics) {
        Match match = doom.match();
        canvas.fill(0, 0, canvas.width(), canvas.height(), Colours.BLACK);
        String story = match.label(Label.STORY);
        // A server of release 1.0 leaves it to the client to go on from the story to the ending.
        double endingTics =
                story.isEmpty() ? tics : tics - story.length() * Match.TICS_PER_LETTER - Finale.READING_TICS;
        if (endingTics >= 0 && !match.label(Label.END_PICTURE).isEmpty()) {
            ending.draw(canvas, doom, endingTics);
            return;
        }
        String backdrop = match.label(Label.STORY_BACKDROP);
        Patch picture = pictures.find(backdrop);
        if (picture != null) {
            picture.cover(canvas, BACKDROP_TINT);
        } else if (!backdrop.isEmpty()) {
            pictures.flat(backdrop).tile(canvas, 0, 0, canvas.width(), canvas.height(), 2, BACKDROP_TINT);
        }
        float widest = 1;
        int lines = 0;
        for (int start = 0; start < story.length(); start += text.length() + 1, lines++) {
            widest = Math.max(widest, lettering.measure(canvas, line(story, start, story.length()), 14) / 14);
        }
        float height = Math.min(Math.min(15, STORY_WIDTH / widest), (canvas.height() - 110) / (lines * 1.6f));
        float x = (canvas.width() - widest * height) / 2;
        float y = (canvas.height() - 30 - lines * height * 1.6f) / 2;
        canvas.fill(x - 20, y - 20, widest * height + 40, lines * height * 1.6f + 32, Theme.SHADE);
        int typed = (int) Math.min(story.length(), tics / Match.TICS_PER_LETTER);
        for (int start = 0; start < typed; start += text.length() + 1, y += height * 1.6f) {
            lettering.draw(canvas, line(story, start, typed), x, y, height, Theme.TEXT);
        }
    }

    private CharSequence line(String story, int start, int limit) {
        int end = story.indexOf('\n', start);
        return Text.reuse(text).append(story, start, end < 0 ? limit : Math.min(limit, end));
    }
}
