package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.LineAction.Scroll;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Scroller;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Sector.Force;
import doppel.common.doom.world.Side;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;

/**
 * Gives walls, flats and conveyors their speeds. Those then run by themselves, so there is work only when a sector that
 * controls one starts or stops moving.
 */
final class Scrollers {
    /** A line scrolls by a 32nd of its length each tic. */
    private static final int LENGTH_SHIFT = 5;

    /** MBF21's types scroll by an eighth of their offsets. */
    private static final int OFFSET_DIVISOR = 8;

    /** The push that friction turns into the speed of the floor. */
    private static final int CARRY_SHARE = Fixed.ONE * 3 / 32;

    private final Level level;
    private final Riders riders;
    private final Rows<Scroller> rows;

    Scrollers(Level level, Riders riders) {
        this.level = level;
        this.riders = riders;
        rows = Scroller.in(level);
    }

    void setUp(Line line, Scroll scroll) {
        int offsetX = (int) (line.front().offsetX(0) * Fixed.ONE);
        int offsetY = (int) (line.front().offsetY(0) * Fixed.ONE);
        if (scroll.drive() == Scroll.Drive.CONSTANT) {
            changePace(line, scroll, offsetX, offsetY, new Gain(0, Fixed.ONE));
        } else {
            Scroller scroller = rows.create();
            scroller.setLine(line);
            scroller.setOffsets(offsetX, offsetY);
            scroller.follow(controlHeight(line), 0);
        }
    }

    void tic() {
        for (int slot = 0; slot < rows.slots(); slot++) {
            Scroller scroller = rows.get(slot);
            Line line = level.line(scroller.line());
            int moved = controlHeight(line) - scroller.height();
            LineSpecial special = moved == 0 && scroller.pace() == 0 ? null : line.meaning();
            if (special != null && special.action() instanceof Scroll scroll) {
                int pace = moved + (scroll.drive() == Scroll.Drive.ACCELERATION ? scroller.pace() : 0);
                if (pace != scroller.pace()) {
                    changePace(line, scroll, scroller.offsetX(), scroller.offsetY(), new Gain(scroller.pace(), pace));
                }
                scroller.follow(controlHeight(line), pace);
            }
        }
    }

    private static int controlHeight(Line line) {
        return line.frontSector().floor() + line.frontSector().ceiling();
    }

    /** Speeds add up where several lines drive one surface, so each takes back its old share and gives its new one. */
    private void changePace(Line line, Scroll scroll, int offsetX, int offsetY, Gain gain) {
        Scroll.Speed speed = scroll.speed();
        int dx = speed != null ? speed.x() : (int) (line.dx() >> LENGTH_SHIFT);
        int dy = speed != null ? speed.y() : (int) (line.dy() >> LENGTH_SHIFT);
        Side own = line.front();
        switch (scroll.surface()) {
            case OWN_WALL -> own.addScroll(dx, dy);
            case OWN_WALL_LEFT -> own.addScroll(Fixed.ONE, 0);
            case OWN_WALL_RIGHT -> own.addScroll(-Fixed.ONE, 0);
            case OWN_WALL_BY_OFFSETS -> own.addScroll(-offsetX, offsetY);
            case WALLS_BY_OFFSETS ->
                level.linesTagged(line.tag()).stream()
                        .filter(wall -> !wall.equals(line))
                        .forEach(wall -> wall.front()
                                .addScroll(gain.of(-offsetX / OFFSET_DIVISOR), gain.of(offsetY / OFFSET_DIVISOR)));
            case WALLS -> scrollWalls(line, dx, dy, gain);
            case CEILING -> scrollFlats(line, Plane.CEILING, gain.of(-dx), gain.of(dy));
            case FLOOR, FLOOR_AND_THINGS -> scrollFlats(line, Plane.FLOOR, gain.of(-dx), gain.of(dy));
            case THINGS -> {}
        }
        if (scroll.exertsForce()) {
            for (Sector sector : level.sectorsTagged(line.tag())) {
                sector.addForce(
                        Force.CARRY,
                        gain.of(Fixed.multiply(dx, CARRY_SHARE)),
                        gain.of(Fixed.multiply(dy, CARRY_SHARE)));
                riders.wake(sector);
            }
        }
    }

    private void scrollFlats(Line line, Plane plane, int x, int y) {
        level.sectorsTagged(line.tag()).forEach(sector -> sector.addScroll(plane, x, y));
    }

    /** What runs along a wall scrolls it sideways, and what runs into it scrolls it up or down. */
    private void scrollWalls(Line line, double dx, double dy, Gain gain) {
        for (Line wall : level.linesTagged(line.tag())) {
            double length = (double) Fixed.distance(wall.dx(), wall.dy());
            if (!wall.equals(line) && length > 0) {
                double alongX = (double) wall.dx() / length;
                double alongY = (double) wall.dy() / length;
                wall.front().addScroll(gain.of((int) -(dx * alongX + dy * alongY)), gain.of((int)
                        (dy * alongX - dx * alongY)));
            }
        }
    }

    private record Gain(int oldPace, int pace) {
        int of(int speed) {
            return Fixed.multiply(speed, pace) - Fixed.multiply(speed, oldPace);
        }
    }
}
