package doppel.client.doom.demo;

import doppel.client.doom.hud.KeyLegend;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.client.playback.Playback;
import doppel.common.archive.DemoIndex.Mark;
import doppel.common.doom.world.ObituaryEvent;
import java.util.List;

/** The bar that shows where a demo or a broadcast is, with marks for maps, deaths and chat. A click or a drag on it seeks. */
final class Timeline {
    private static final float HEIGHT = 74;

    /** With the gap under it. */
    static final float CLEARANCE = HEIGHT + 8;

    private static final float MAX_WIDTH = 820;
    private static final float INSET = 14;
    private static final float TRACK_Y = 17;
    private static final float REACH = 14;
    private static final int CHAT = 0xFF6FA8FF;

    private final Playback demo;
    private final ClipRange clip;
    private final List<Mark> marks;
    private final StringBuilder text = new StringBuilder();
    private float trackX;
    private float trackY = Float.NaN;
    private float trackWidth = 1;
    private float pointerX;
    private float pointerY = Float.NaN;

    Timeline(Playback demo) {
        this.demo = demo;
        clip = new ClipRange(demo.firstFrame(), demo.lastFrame());
        marks = demo.marks();
    }

    ClipRange clip() {
        return clip;
    }

    void point(float x, float y) {
        pointerX = x;
        pointerY = y;
    }

    boolean isPointedAt() {
        return Math.abs(pointerY - trackY) < REACH
                && pointerX > trackX - REACH
                && pointerX < trackX + trackWidth + REACH;
    }

    /** The frame that the pointer is level with. */
    int pointedFrame() {
        double share = Math.max(0, Math.min(1, (pointerX - trackX) / trackWidth));
        return demo.firstFrame() + (int) Math.round(share * length());
    }

    private int length() {
        return Math.max(1, demo.lastFrame() - demo.firstFrame());
    }

    private float xOf(double frame) {
        return trackX + (float) ((frame - demo.firstFrame()) / length()) * trackWidth;
    }

    void draw(Canvas canvas, float bottom, CharSequence camera, KeyLegend legend) {
        float width = Math.min(MAX_WIDTH, canvas.width() - 16);
        float x = (canvas.width() - width) / 2;
        float y = bottom - CLEARANCE;
        trackX = x + INSET;
        trackY = y + TRACK_Y;
        trackWidth = width - 2 * INSET;
        canvas.fill(x, y, width, HEIGHT, Theme.PANEL);
        drawTrack(canvas);

        float rowY = y + 28;
        if (demo.isPaused() || demo.isAtEnd()) {
            canvas.fill(trackX, rowY + 3, 4, 11, Theme.ACCENT);
            canvas.fill(trackX + 7, rowY + 3, 4, 11, Theme.ACCENT);
        } else {
            canvas.triangle(trackX, rowY + 2.5f, trackX, rowY + 14.5f, trackX + 11, rowY + 8.5f, Theme.ACCENT);
        }
        text.setLength(0);
        appendTime(demo.time()).append(" / ");
        if (demo.isLive()) {
            text.append("LIVE");
        } else {
            appendTime(demo.lastFrame());
        }
        if (demo.speed() != 1) {
            appendSpeed(Math.round(demo.speed() * 100));
        }
        if (demo.isPaused()) {
            text.append("    tic ").append((int) Math.ceil(demo.time()));
        }
        canvas.text(text, trackX + 20, rowY, Theme.BODY, Theme.TEXT);
        float room = Math.min(trackWidth - canvas.measure(text, Theme.BODY) - 40, canvas.measure(camera, Theme.BODY));
        Text.fitted(canvas, camera, trackX + trackWidth - room, rowY, room, Theme.BODY, Theme.TEXT);
        legend.draw(canvas, trackX, y + 49, trackWidth);
        if (isPointedAt()) {
            drawTip(canvas, y);
        }
    }

    private void appendSpeed(long percent) {
        text.append("    ").append(percent / 100);
        if (percent % 100 != 0) {
            text.append('.').append(percent % 10 == 0 ? percent % 100 / 10 : percent % 100);
        }
        text.append('x');
    }

    /** The clip's times, as a sentence. */
    String describeClip() {
        Text.reuse(text).append("From ");
        appendTime(clip.from()).append(" to ");
        return appendTime(clip.to()).append('.').toString();
    }

    private StringBuilder appendTime(double frame) {
        return Text.appendClock(text, (long)
                ((frame - demo.firstFrame()) / demo.mirror().world().schema().ticsPerSecond()));
    }

    private void drawTrack(Canvas canvas) {
        if (clip.isMarked()) {
            float width = Math.max(2, xOf(clip.to()) - xOf(clip.from()));
            canvas.fill(xOf(clip.from()), trackY - 7, width, 14, Colours.faded(Theme.ACCENT, 0.3));
            canvas.outline(xOf(clip.from()), trackY - 7, width, 14, Theme.ACCENT);
        }
        canvas.fill(trackX, trackY - 2, trackWidth, 4, Theme.EDGE);
        canvas.gradient(trackX, trackY - 2, xOf(demo.time()) - trackX, 4, Theme.HIGHLIGHT, Theme.ACCENT);
        for (int index = 0; index < marks.size(); index++) {
            Mark mark = marks.get(index);
            boolean map = mark.kind().equals(Mark.MAP);
            int colour = map ? Theme.GOOD : mark.kind().equals(ObituaryEvent.LAYOUT.name()) ? Theme.BAD : CHAT;
            canvas.fill(xOf(mark.tic()) - 1, trackY - 11, 2, map ? 16 : 7, colour);
        }
        canvas.fill(xOf(demo.time()) - 2, trackY - 7, 4, 14, Colours.WHITE);
    }

    /** The time under the pointer, and the nearest mark if one is close. */
    private void drawTip(Canvas canvas, float bottom) {
        Mark nearest = null;
        float distance = 5;
        for (int index = 0; index < marks.size(); index++) {
            if (Math.abs(xOf(marks.get(index).tic()) - pointerX) < distance) {
                nearest = marks.get(index);
                distance = Math.abs(xOf(nearest.tic()) - pointerX);
            }
        }
        text.setLength(0);
        appendTime(pointedFrame());
        if (nearest != null) {
            text.append("  ").append(nearest.text());
        }
        float width = Math.min(trackWidth, canvas.measure(text, Theme.SMALL));
        float x = Math.max(trackX, Math.min(trackX + trackWidth - width, pointerX - width / 2));
        canvas.fill(x - 6, bottom - 22, width + 12, 20, Theme.PANEL);
        Text.fitted(canvas, text, x, bottom - 19, width, Theme.SMALL, Theme.TEXT);
    }
}
