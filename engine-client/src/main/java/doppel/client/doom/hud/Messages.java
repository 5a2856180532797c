package doppel.client.doom.hud;

import doppel.client.doom.hud.Ticker.Line;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.Team;
import doppel.common.state.Chat;
import java.time.Duration;

/** Text that comes and goes: the game's messages at the top left, deaths at the top right, chat at the bottom left. */
public final class Messages {
    private static final float MARGIN = 10;
    private static final float CHAT_WIDTH = 440;
    private static final float NOTE_HEIGHT = 14;

    private final Ticker notes = new Ticker(3, Duration.ofSeconds(4));
    private final Ticker obituaries = new Ticker(4, Duration.ofSeconds(6));
    private final Ticker chat = new Ticker(6, Duration.ofSeconds(10));
    private final Ticker announcements = new Ticker(1, Duration.ofSeconds(3));
    private long nanos;

    /** Sets the time by which lines are stamped and fade. */
    public void advance(long nanos) {
        this.nanos = nanos;
    }

    void note(String text) {
        notes.add(new Line("", text, Theme.TEXT, nanos));
    }

    void announce(AnnouncementEvent news) {
        int colour = news.team() == Team.NONE
                ? Theme.ACCENT
                : Colours.BLACK | news.team().colour().rgb();
        if (!news.text().isEmpty()) {
            announcements.add(new Line("", news.text(), colour, nanos));
        }
    }

    void drawAnnouncement(Canvas canvas, Lettering lettering) {
        double opacity = announcements.size() == 0 ? 0 : announcements.opacity(announcements.get(0), nanos);
        if (opacity > 0) {
            Line line = announcements.get(0);
            float wanted = lettering.measure(canvas, line.text(), 16);
            float width = Math.min(wanted, canvas.width() - 40);
            float y = canvas.height() * 0.38f;
            canvas.fill((canvas.width() - width) / 2 - 10, y - 6, width + 20, 30, Colours.faded(Theme.SHADE, opacity));
            lettering.centred(
                    canvas,
                    line.text(),
                    canvas.width() / 2,
                    y,
                    16 * width / wanted,
                    Colours.faded(line.colour(), opacity));
        }
    }

    void obituary(String text, boolean concernsViewer) {
        obituaries.add(new Line("", text, concernsViewer ? Theme.ACCENT : Theme.TEXT, nanos));
    }

    void chat(Chat said, int colour) {
        chat.add(new Line(said.speaker().isEmpty() ? "" : said.speaker() + ": ", said.text(), colour, nanos));
    }

    public void clear() {
        notes.clear();
        announcements.clear();
        obituaries.clear();
        chat.clear();
    }

    /** @param crowded whether scores take the middle, leaving room for only the latest death */
    void drawNews(Canvas canvas, Lettering lettering, float top, boolean crowded) {
        float y = top + MARGIN;
        for (int index = 0; index < notes.size(); index++) {
            Line note = notes.get(index);
            double opacity = notes.opacity(note, nanos);
            if (opacity > 0) {
                float room = (canvas.width() - 2 * MARGIN) / lettering.measure(canvas, note.text(), NOTE_HEIGHT);
                lettering.draw(
                        canvas,
                        note.text(),
                        MARGIN,
                        y,
                        NOTE_HEIGHT * Math.min(1, room),
                        Colours.faded(note.colour(), opacity));
                y += NOTE_HEIGHT + 5;
            }
        }
        // A narrow screen has no room for both side by side.
        drawObituaries(canvas, canvas.width() < 900 ? Math.max(y, 29) : MARGIN, crowded ? 1 : obituaries.size());
    }

    private void drawObituaries(Canvas canvas, float top, int most) {
        float y = top;
        for (int index = Math.max(0, obituaries.size() - most); index < obituaries.size(); index++) {
            Line line = obituaries.get(index);
            double opacity = obituaries.opacity(line, nanos);
            if (opacity > 0) {
                float width = Math.min(CHAT_WIDTH, canvas.measure(line.text(), Theme.SMALL));
                float x = canvas.width() - MARGIN - width;
                canvas.fill(x - 5, y, width + 10, 18, Colours.faded(Theme.SHADE, opacity));
                Text.fitted(canvas, line.text(), x, y + 2, width, Theme.SMALL, Colours.faded(line.colour(), opacity));
                y += 20;
            }
        }
    }

    /** @param recall whether to show chat that has faded too, as while the player writes */
    void drawChat(Canvas canvas, float bottom, boolean recall) {
        float y = bottom;
        for (int index = chat.size() - 1; index >= 0 && y > canvas.height() / 3; index--) {
            Line line = chat.get(index);
            double opacity = recall ? 1 : chat.opacity(line, nanos);
            if (opacity > 0) {
                y = drawChatLine(canvas, line, y, opacity) - 1;
            }
        }
    }

    /** Returns the line's top. */
    private static float drawChatLine(Canvas canvas, Line line, float bottom, double opacity) {
        float indent = Math.min(CHAT_WIDTH / 2, canvas.measure(line.speaker(), Theme.STRONG));
        float width = Math.min(CHAT_WIDTH - indent, canvas.measure(line.text(), Theme.BODY));
        float height = Text.wrappedHeight(canvas, line.text(), width, Theme.BODY) + 2;
        float top = bottom - height;
        int speaker = Colours.faded(line.colour(), opacity);
        int words = line.speaker().isEmpty() ? speaker : Colours.faded(Theme.TEXT, opacity);
        canvas.fill(MARGIN - 4, top, indent + width + 8, height, Colours.faded(Theme.SHADE, opacity));
        Text.fitted(canvas, line.speaker(), MARGIN, top + 1, indent, Theme.STRONG, speaker);
        Text.wrapped(canvas, line.text(), MARGIN + indent, top + 1, width, Theme.BODY, words);
        return top;
    }
}
