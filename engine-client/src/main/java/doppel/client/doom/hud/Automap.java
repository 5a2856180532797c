package doppel.client.doom.hud;

import doppel.client.doom.scene.Camera;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** The map from above, north up and centred on the viewer: the lines that they have seen, and their teammates. */
public final class Automap {
    private static final int BACKDROP = 0xE80A0908;
    private static final int WALL = 0xFFD9563C;
    private static final int STEP = 0xFF8F6B45;
    private static final int LINTEL = 0xFFC9B46A;
    private static final int UNSEEN = 0xFF55514D;
    private static final int TELEPORT = 0xFFC27BFF;
    private static final int BLUE_LOCK = 0xFF4D7DFF;
    private static final int YELLOW_LOCK = 0xFFFFF23A;
    private static final int RED_LOCK = 0xFFFF1F4F;
    private static final float MIN_ZOOM = 0.01f;
    private static final float MAX_ZOOM = 2;

    private final StringBuilder text = new StringBuilder();
    private boolean open;
    private float zoom = 0.2f;
    private double originX;
    private double originY;

    public boolean isOpen() {
        return open;
    }

    public void toggle() {
        open = !open;
    }

    public void zoomBy(double factor) {
        zoom = (float) Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom * factor));
    }

    void draw(Canvas canvas, HudView view, Lettering lettering, float bottom) {
        DoomWorld doom = view.doom();
        Camera camera = view.camera();
        originX = canvas.width() / 2 - camera.x() * zoom;
        originY = bottom / 2 + camera.y() * zoom;
        canvas.fill(0, 0, canvas.width(), canvas.height(), BACKDROP);
        Player viewer = view.watched();
        boolean hasPlan = viewer == null || viewer.isSpectator() || viewer.has(Power.MAP);
        for (int slot = 0; slot < doom.level().lines().slots(); slot++) {
            Line line = doom.level().line(slot);
            boolean seen = view.scene().seen(line) || line.has(Line.ALWAYS_MAPPED);
            if ((seen || hasPlan) && !line.has(Line.NEVER_MAPPED)) {
                drawLine(canvas, line, seen);
            }
        }
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            Thing body = player.exists() && NameTags.reveals(viewer, player) ? player.body() : null;
            if (body != null) {
                var figure = view.scene().figure(body);
                float x = screenX(figure.x());
                float y = screenY(figure.y());
                int colour = Colours.BLACK | player.colour().rgb();
                drawArrow(canvas, x, y, figure.yaw(), colour);
                Text.centred(canvas, player.name(), x, y + 10, Theme.SMALL, colour);
            }
        }
        drawArrow(canvas, screenX(camera.x()), screenY(camera.y()), camera.yaw(), Colours.WHITE);
        drawCaption(canvas, doom.match(), viewer, lettering, bottom);
    }

    private float screenX(double x) {
        return (float) (originX + x * zoom);
    }

    private float screenY(double y) {
        return (float) (originY - y * zoom);
    }

    private void drawLine(Canvas canvas, Line line, boolean seen) {
        float x1 = screenX(Fixed.toDouble(line.x1()));
        float y1 = screenY(Fixed.toDouble(line.y1()));
        float x2 = screenX(Fixed.toDouble(line.x2()));
        float y2 = screenY(Fixed.toDouble(line.y2()));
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

    private void drawCaption(Canvas canvas, Match match, @Nullable Player viewer, Lettering lettering, float bottom) {
        float right = canvas.width() - 10;
        lettering.right(canvas, Hud.title(match), right, bottom - 43, 14, Theme.ACCENT);
        Text.reuse(text)
                .append("Kills ")
                .append(match.figure(Figure.KILLS))
                .append('/')
                .append(match.figure(Figure.TOTAL_KILLS));
        if (viewer != null) {
            text.append("   Items ").append(viewer.score(Score.ITEMS));
            text.append('/').append(match.figure(Figure.TOTAL_ITEMS));
            text.append("   Secrets ").append(viewer.score(Score.SECRETS));
            text.append('/').append(match.figure(Figure.TOTAL_SECRETS));
        }
        Text.appendClock(text.append("   "), match.playedTics() / Definitions.TICS_PER_SECOND);
        Text.right(canvas, text, right, bottom - 22, Theme.SMALL, Theme.TEXT);
    }
}
