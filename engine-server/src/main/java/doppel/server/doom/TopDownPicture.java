package doppel.server.doom;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.Bounds;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;
import java.util.Arrays;

/** A top-down picture of a world: walls, steps, lines that do something, living monsters and players. */
final class TopDownPicture {
    private static final int BACKGROUND = 0x101014;

    private static final int WALL = 0xE8D8B8;
    private static final int STEP = 0x80745F;
    private static final int TRIGGER = 0xD8B030;
    private static final int MONSTER = 0xD03828;
    private static final double MARGIN = 0.94;

    private final DoomWorld doom;
    private final int width;
    private final int height;
    private final int[] pixels;
    private final double centreX;
    private final double centreY;
    private final double pixelsPerLength;

    TopDownPicture(DoomWorld doom, int width, int height) {
        this.doom = doom;
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        Bounds bounds = doom.level().geometry().bounds();
        centreX = ((double) bounds.minX() + bounds.maxX()) / 2;
        centreY = ((double) bounds.minY() + bounds.maxY()) / 2;
        double spanX = Math.max(Fixed.ONE, (double) bounds.maxX() - bounds.minX());
        double spanY = Math.max(Fixed.ONE, (double) bounds.maxY() - bounds.minY());
        pixelsPerLength = MARGIN * Math.min(width / spanX, height / spanY);
    }

    int[] draw() {
        Arrays.fill(pixels, BACKGROUND);
        Rows<Line> lines = doom.level().lines();
        lines.stream()
                .filter(line -> line.backSector() != null)
                .forEach(line -> stroke(line, line.special() != 0 ? TRIGGER : STEP));
        lines.stream().filter(line -> line.backSector() == null).forEach(line -> stroke(line, WALL));
        doom.things().stream()
                .filter(thing -> thing.def().isMonster() && thing.has(Flags.SHOOTABLE))
                .forEach(monster -> dot(monster, 1, MONSTER));
        for (Player player : doom.players()) {
            Thing body = player.body();
            if (body != null && !player.isSpectator()) {
                dot(body, 4, BACKGROUND);
                dot(body, 3, player.colour().rgb());
            }
        }
        return pixels;
    }

    private void stroke(Line line, int colour) {
        double x = column(line.x1());
        double y = row(line.y1());
        double dx = column(line.x2()) - x;
        double dy = row(line.y2()) - y;
        int steps = 1 + (int) Math.max(Math.abs(dx), Math.abs(dy));
        for (int step = 0; step <= steps; step++) {
            plot((int) (x + dx * step / steps), (int) (y + dy * step / steps), colour);
        }
    }

    private void dot(Thing thing, int radius, int colour) {
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                if (dx * dx + dy * dy <= radius * radius + 1) {
                    plot((int) column(thing.x()) + dx, (int) row(thing.y()) + dy, colour);
                }
            }
        }
    }

    private double column(int x) {
        return width / 2.0 + (x - centreX) * pixelsPerLength;
    }

    private double row(int y) {
        return height / 2.0 - (y - centreY) * pixelsPerLength;
    }

    private void plot(int x, int y, int colour) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            pixels[y * width + x] = colour;
        }
    }
}
