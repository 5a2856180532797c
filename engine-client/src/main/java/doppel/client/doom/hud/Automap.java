package doppel.client.doom.hud;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The map from above, with the lines that the viewer has seen, their teammates and their marks. */
public final class Automap {
    static final float LEGEND_HEIGHT = 24;

    private static final int BACKDROP = 0xE80A0908;
    private static final int WALL = 0xFFD9563C;
    private static final int STEP = 0xFF8F6B45;
    private static final int LINTEL = 0xFFC9B46A;
    private static final int UNSEEN = 0xFF55514D;
    private static final int TELEPORT = 0xFFC27BFF;
    private static final int BLUE_LOCK = 0xFF4D7DFF;
    private static final int YELLOW_LOCK = 0xFFFFF23A;
    private static final int RED_LOCK = 0xFFFF1F4F;
    private static final int MONSTER = 0xFFFF6A5A;
    private static final int MOST_MARKS = 99;

    private record Spot(String label, double x, double y) {}

    private final Settings settings;
    private final MapWindow window = new MapWindow();
    private final List<Spot> marks = new ArrayList<>();
    private String markedMap = "";
    /** Null while the map is closed. It is made at each opening, as the keys may have been changed. */
    private @Nullable KeyLegend legend;

    Automap(Settings settings) {
        this.settings = settings;
    }

    public boolean isOpen() {
        return legend != null;
    }

    public void toggle() {
        window.setFollowing(true);
        legend = isOpen()
                ? null
                : new KeyLegend(new Bindings(settings))
                        .add("follow or pan", KeyAction.MAP_FOLLOW)
                        .add("rotate", KeyAction.MAP_ROTATE)
                        .add("mark", KeyAction.MAP_MARK)
                        .add("clear", KeyAction.MAP_CLEAR)
                        .add("zoom", KeyAction.ZOOM_OUT, KeyAction.ZOOM_IN);
    }

    public MapWindow window() {
        return window;
    }

    /** Numbers the spot in the middle of the screen. */
    public void mark() {
        if (marks.size() < MOST_MARKS) {
            marks.add(new Spot(String.valueOf(marks.size() + 1), window.centreX(), window.centreY()));
        }
    }

    public void clearMarks() {
        marks.clear();
    }

    void draw(Canvas canvas, HudView view, Lettering lettering, float bottom) {
        DoomWorld doom = view.doom();
        Camera camera = view.camera();
        if (!doom.match().map().equals(markedMap)) {
            markedMap = doom.match().map();
            marks.clear();
            window.setFollowing(true);
        }
        window.aim(camera, settings.get(Options.ROTATE_MAP), canvas.width(), bottom);
        canvas.fill(0, 0, canvas.width(), canvas.height(), BACKDROP);
        Player viewer = view.watched();
        int revealed = viewer == null ? 0 : viewer.extras().revealed();
        boolean hasPlan = viewer == null || viewer.isSpectator() || viewer.has(Power.MAP);
        for (int slot = 0; slot < doom.level().lines().slots(); slot++) {
            Line line = doom.level().line(slot);
            boolean seen = view.scene().seen(line) || line.has(Line.ALWAYS_MAPPED);
            if (revealed > 0 || ((seen || hasPlan) && !line.has(Line.NEVER_MAPPED))) {
                drawLine(canvas, line, seen || revealed > 0);
            }
        }
        if (revealed > 1) {
            drawThings(canvas, doom);
        }
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            Thing body = player.exists() && NameTags.reveals(viewer, player) ? player.body() : null;
            if (body != null) {
                var figure = view.scene().figure(body);
                float x = window.screenX(figure.x(), figure.y());
                float y = window.screenY(figure.x(), figure.y());
                int colour = Colours.BLACK | player.colour().rgb();
                drawArrow(canvas, x, y, window.screenYaw(figure.yaw()), colour);
                Text.centred(canvas, player.name(), x, y + 10, Theme.SMALL, colour);
            }
        }
        drawArrow(
                canvas,
                window.screenX(camera.x(), camera.y()),
                window.screenY(camera.x(), camera.y()),
                window.screenYaw(camera.yaw()),
                Colours.WHITE);
        drawMarks(canvas);
        drawCaption(canvas, doom.match(), lettering, bottom);
    }

    private void drawLine(Canvas canvas, Line line, boolean seen) {
        float x1 = window.screenX(Fixed.toDouble(line.x1()), Fixed.toDouble(line.y1()));
        float y1 = window.screenY(Fixed.toDouble(line.x1()), Fixed.toDouble(line.y1()));
        float x2 = window.screenX(Fixed.toDouble(line.x2()), Fixed.toDouble(line.y2()));
        float y2 = window.screenY(Fixed.toDouble(line.x2()), Fixed.toDouble(line.y2()));
        boolean outside = Math.max(x1, x2) < 0
                || Math.max(y1, y2) < 0
                || Math.min(x1, x2) > canvas.width()
                || Math.min(y1, y2) > canvas.height();
        int colour = outside ? Colours.CLEAR : colourOf(line);
        if (colour != Colours.CLEAR) {
            boolean plain = colour == STEP || colour == LINTEL;
            canvas.line(x1, y1, x2, y2, plain || !seen ? 1 : colour == WALL ? 1.4f : 2.5f, seen ? colour : UNSEEN);
        }
    }

    /** Clear for a line with nothing to see. A secret door passes for a wall. */
    static int colourOf(Line line) {
        if (line.has(Line.SECRET)) {
            return WALL;
        }
        LineSpecial special = line.meaning();
        int marked = special == null ? Colours.CLEAR : colourOf(special);
        if (marked != Colours.CLEAR) {
            return marked;
        }
        Sector front = line.frontSector();
        Sector back = line.backSector();
        if (back == null) {
            return WALL;
        }
        return front.floor() != back.floor() ? STEP : front.ceiling() != back.ceiling() ? LINTEL : Colours.CLEAR;
    }

    private static int colourOf(LineSpecial special) {
        if (special.action() instanceof LineAction.Exit) {
            return Theme.GOOD;
        }
        if (special.action() instanceof LineAction.Teleport && special.players()) {
            return TELEPORT;
        }
        return switch (special.lock()) {
            case BLUE, BLUE_CARD, BLUE_SKULL -> BLUE_LOCK;
            case YELLOW, YELLOW_CARD, YELLOW_SKULL -> YELLOW_LOCK;
            case RED, RED_CARD, RED_SKULL -> RED_LOCK;
            case ANY, ALL_COLOURS, ALL_SIX -> Colours.WHITE;
            case NONE -> Colours.CLEAR;
        };
    }

    private static void drawArrow(Canvas canvas, float x, float y, double yaw, int colour) {
        float dx = (float) Math.cos(yaw) * 8;
        float dy = (float) -Math.sin(yaw) * 8;
        for (int side = -1; side <= 1; side += 2) {
            float wingX = x - dx * 0.8f + side * dy * 0.7f;
            float wingY = y - dy * 0.8f - side * dx * 0.7f;
            canvas.triangle(x + dx, y + dy, wingX, wingY, x - dx * 0.35f, y - dy * 0.35f, colour);
        }
    }

    private void drawThings(Canvas canvas, DoomWorld doom) {
        for (int slot = 0; slot < doom.things().slots(); slot++) {
            Thing thing = doom.things().get(slot);
            if (thing.exists() && !thing.has(Flags.NOSECTOR) && !thing.isPlayer()) {
                double x = Fixed.toDouble(thing.x(doom.tic()));
                double y = Fixed.toDouble(thing.y(doom.tic()));
                int colour = thing.has(Flags.COUNTKILL) && !thing.has(Flags.CORPSE)
                        ? MONSTER
                        : thing.has(Flags.SPECIAL) ? Theme.GOOD : UNSEEN;
                canvas.fill(window.screenX(x, y) - 1.5f, window.screenY(x, y) - 1.5f, 3, 3, colour);
            }
        }
    }

    private void drawMarks(Canvas canvas) {
        for (int index = 0; index < marks.size(); index++) {
            Spot mark = marks.get(index);
            float x = window.screenX(mark.x(), mark.y());
            float y = window.screenY(mark.x(), mark.y());
            canvas.outline(x - 3, y - 3, 6, 6, Theme.ACCENT);
            canvas.text(mark.label(), x + 6, y - 13, Theme.SMALL_STRONG, Theme.ACCENT);
        }
    }

    private void drawCaption(Canvas canvas, Match match, Lettering lettering, float bottom) {
        if (!window.follows()) {
            canvas.fill(canvas.width() / 2 - 5, bottom / 2 - 0.5f, 10, 1, Theme.MUTED);
            canvas.fill(canvas.width() / 2 - 0.5f, bottom / 2 - 5, 1, 10, Theme.MUTED);
        }
        lettering.right(
                canvas, Hud.title(match), canvas.width() - 10, bottom - MapCounts.HEIGHT - 28, 14, Theme.ACCENT);
        if (legend != null) {
            canvas.fill(0, bottom - LEGEND_HEIGHT - 2, canvas.width() - 140, LEGEND_HEIGHT + 2, BACKDROP);
            legend.draw(canvas, 8, bottom - LEGEND_HEIGHT + 2, canvas.width() - 150);
        }
    }
}
