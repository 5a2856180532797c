package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.LineGrid;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a body's box meets at one place. It describes the last place tried. */
public final class Contact {
    public static final int STEP_HEIGHT = Fixed.of(24);

    private final Level level;
    private final LineGrid lines;
    private final Obstacles obstacles;
    private final List<Line> specialLines = new ArrayList<>();
    private final List<Sector> sectors = new ArrayList<>();

    private @Nullable Thing blockingThing;
    private @Nullable Line wall;
    private @Nullable Line floorLine;
    private @Nullable Line ceilingLine;
    private boolean fitsAtOtherHeight;

    /** The sector at the last place measured. A player's place is measured several times in a tic. */
    private @Nullable Sector centre;

    private int centreX;
    private int centreY;
    private int floorZ;
    private int ceilingZ;
    private int lowestFloorZ;

    Contact(Space space, Touches touches) {
        level = space.level();
        lines = level.geometry().grid();
        obstacles = new Obstacles(space, touches);
    }

    public @Nullable Thing blockingThing() {
        return blockingThing;
    }

    /** The highest floor under the box. It means nothing if a thing was in the way. */
    public int floorZ() {
        return floorZ;
    }

    public int ceilingZ() {
        return ceilingZ;
    }

    /** Whether a move that failed would work if the body rose or sank first. */
    public boolean fitsAtOtherHeight() {
        return fitsAtOtherHeight;
    }

    /** The two-sided lines with specials that the box lay across, such as the door that stopped a monster. */
    public List<Line> specialLines() {
        return specialLines;
    }

    /** The line that stopped the box whatever the heights, if one did. */
    @Nullable
    Line wall() {
        return wall;
    }

    /** The sectors under the box, that of its centre first. */
    public List<Sector> sectors() {
        return sectors;
    }

    /** Whether no wall and no thing is in the way, whatever the heights. */
    boolean isClear(Body body, int x, int y, int tic, boolean throughThings) {
        begin();
        boolean ghost = body.has(Flags.NOCLIP);
        blockingThing = ghost || throughThings ? null : obstacles.at(body, x, y);
        return blockingThing == null && measure(body, x, y, tic, true);
    }

    /** Whether a body can step to the place that was just found clear. */
    boolean canEnter(Body body, boolean mayDrop) {
        if (body.has(Flags.NOCLIP)) {
            return true;
        }
        fitsAtOtherHeight = (long) ceilingZ - floorZ >= body.height;
        boolean anyHeight = body.has(Flags.TELEPORT);
        if (!fitsAtOtherHeight || (!anyHeight && (long) ceilingZ - body.z < body.height)) {
            return false;
        }
        if (!anyHeight && (long) floorZ - body.z > STEP_HEIGHT) {
            return false;
        }
        return mayDrop || (long) floorZ - lowestFloorZ <= STEP_HEIGHT;
    }

    /** Finds the floor, the ceiling and the sectors where a body is, whatever it may be stuck in. */
    void survey(Body body, int tic) {
        begin();
        measure(body, body.x, body.y, tic, false);
    }

    boolean isOnMovingSector() {
        for (int index = 0; index < sectors.size(); index++) {
            if (sectors.get(index).isMoving()) {
                return true;
            }
        }
        return false;
    }

    /** Gives a body the surroundings of the last place tried. */
    void surround(Body body) {
        body.sector = sectors.get(0).slot();
        body.floorZ = floorZ;
        body.ceilingZ = ceilingZ;
    }

    /** The wall, step or lintel that stopped a body, if a line did. */
    @Nullable
    Line blockingLine(Body body) {
        return wall != null
                ? wall
                : (long) floorZ - body.z > STEP_HEIGHT || ceilingLine == null ? floorLine : ceilingLine;
    }

    /** Whether a missile that was stopped by a lintel flew into open sky. */
    boolean isSky(Body body, int tic) {
        Sector beyond = ceilingLine == null || blockingThing != null ? null : ceilingLine.backSector();
        return beyond != null && beyond.hasSky() && (long) body.z + body.height > beyond.ceiling(tic);
    }

    private void begin() {
        blockingThing = null;
        wall = null;
        floorLine = null;
        ceilingLine = null;
        fitsAtOtherHeight = false;
        specialLines.clear();
        sectors.clear();
    }

    /** Returns false if it stopped at a wall. */
    private boolean measure(Body body, int x, int y, int tic, boolean stopAtWalls) {
        if (centre == null || x != centreX || y != centreY) {
            centre = level.sectorAt(x, y);
            centreX = x;
            centreY = y;
        }
        sectors.add(centre);
        floorZ = centre.floor(tic);
        ceilingZ = centre.ceiling(tic);
        lowestFloorZ = floorZ;
        if (body.has(Flags.NOCLIP)) {
            return true;
        }
        int left = Fixed.saturate((long) x - body.radius);
        int right = Fixed.saturate((long) x + body.radius);
        int bottom = Fixed.saturate((long) y - body.radius);
        int top = Fixed.saturate((long) y + body.radius);
        int firstRow = lines.row(bottom);
        int lastRow = lines.row(top);
        for (int column = lines.column(left), lastColumn = lines.column(right); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                int cell = lines.cell(column, row);
                for (int index = lines.start(cell), end = lines.end(cell); index < end; index++) {
                    Line line = level.line(lines.line(index));
                    if (!line.cuts(left, bottom, right, top)) {
                        continue;
                    }
                    if (stopAtWalls && isWall(line, body)) {
                        wall = line;
                        return false;
                    }
                    narrow(line, tic);
                }
            }
        }
        return true;
    }

    private static boolean isWall(Line line, Body body) {
        if (line.backSector() == null || body.has(Flags.MISSILE | Flags.BOUNCES)) {
            return line.backSector() == null;
        }
        return body.isPlayer
                ? line.stopsPlayers()
                : line.has(Line.BLOCKING)
                        || (!body.has(Flags.FRIEND)
                                && line.has(
                                        body.has(Flags.FLOAT)
                                                ? Line.BLOCKS_MONSTERS
                                                : Line.BLOCKS_MONSTERS | Line.BLOCKS_LAND_MONSTERS));
    }

    private void narrow(Line line, int tic) {
        Sector back = line.backSector();
        if (back == null) {
            return;
        }
        narrow(line, line.frontSector(), tic);
        narrow(line, back, tic);
        if (line.special() != 0 && !specialLines.contains(line)) {
            specialLines.add(line);
        }
    }

    private void narrow(Line line, Sector beside, int tic) {
        if (sectors.contains(beside)) {
            return;
        }
        sectors.add(beside);
        int floor = beside.floor(tic);
        int ceiling = beside.ceiling(tic);
        lowestFloorZ = Math.min(lowestFloorZ, floor);
        if (floor > floorZ) {
            floorZ = floor;
            floorLine = line;
        }
        if (ceiling < ceilingZ) {
            ceilingZ = ceiling;
            ceilingLine = line;
        }
    }
}
