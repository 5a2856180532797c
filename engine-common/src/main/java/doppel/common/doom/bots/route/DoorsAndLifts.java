package doppel.common.doom.bots.route;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The doors and lifts of a map as one bot knows them: what works each, and which heights it could then reach. */
final class DoorsAndLifts {
    /** Far enough ahead for any plane to have finished its present journey. */
    private static final int LATER_TICS = 4096;

    private static final int OPEN_SKY = Short.MAX_VALUE;
    private static final int DISTRUST_TICS = 40 * Definitions.TICS_PER_SECOND;

    /** The heights, in whole units, that a sector has now or could soon have. */
    static final class Outlook {
        int lowestFloor;
        int highestFloor;
        int ceiling;

        /** Whether it takes a line being worked, and not only time, to reach them all. */
        boolean needsWorking;

        private int tic = -1;

        /** A lift returns to where it started, and a client is not told where that is. */
        private int highestSeen = Integer.MIN_VALUE;

        private int distrustedUntil;
        private List<Line> controls = List.of();
    }

    private final DoomWorld doom;
    private final Level level;
    private final Outlook[] outlooks;
    private int keys;

    DoorsAndLifts(DoomWorld doom) {
        this.doom = doom;
        this.level = doom.level();
        outlooks = Stream.generate(Outlook::new).limit(level.sectors().slots()).toArray(Outlook[]::new);
        level.lines().stream().filter(line -> line.special() != 0).forEach(this::wire);
    }

    /** Only what can be counted on: a line that works once and from afar is a goal in itself instead. */
    private void wire(Line line) {
        LineSpecial special = line.meaning();
        if (special == null || !isMachine(special)) {
            return;
        }
        List<Sector> sectors = special.trigger() == Trigger.DOOR
                ? Stream.ofNullable(line.backSector()).toList()
                : level.sectorsTagged(line.tag());
        for (Sector sector : sectors) {
            Outlook outlook = outlooks[sector.slot()];
            if (outlook.controls.isEmpty()) {
                outlook.controls = new ArrayList<>();
            }
            outlook.controls.add(line);
            outlook.highestSeen = Fixed.floor(sector.floor());
        }
    }

    static boolean isMachine(LineSpecial special) {
        return special.players()
                && (special.repeats() || special.trigger() == Trigger.DOOR)
                && ((special.action() instanceof LineAction.Lift lift && !lift.rises()) || opens(special.action()));
    }

    static boolean opens(LineAction action) {
        return action instanceof LineAction.Door door
                && (door.kind() == LineAction.Door.Kind.OPEN || door.kind() == LineAction.Door.Kind.OPEN_CLOSE);
    }

    void setKeys(int keys) {
        this.keys = keys;
    }

    /** The lines that the bot can work a sector with. */
    List<Line> controls(int sector) {
        return outlooks[sector].controls.stream()
                .filter(line -> usable(line) != null)
                .toList();
    }

    /** Stops counting on a sector's lines for a while, because they were out of reach or did nothing. */
    void distrust(int sector) {
        outlooks[sector].distrustedUntil = doom.tic() + DISTRUST_TICS;
        outlooks[sector].tic = -1;
    }

    void trust(int sector) {
        outlooks[sector].distrustedUntil = 0;
        outlooks[sector].tic = -1;
    }

    Outlook outlook(int sector) {
        Outlook outlook = outlooks[sector];
        if (outlook.tic != doom.tic()) {
            outlook.tic = doom.tic();
            foresee(level.sector(sector), outlook);
        }
        return outlook;
    }

    private void foresee(Sector sector, Outlook outlook) {
        int later = doom.tic() + LATER_TICS;
        outlook.lowestFloor = Fixed.floor(Math.min(sector.floor(), sector.floor(later)));
        outlook.highestFloor = Fixed.floor(Math.max(sector.floor(), sector.floor(later)));
        outlook.ceiling = Fixed.floor(Math.max(sector.ceiling(), sector.ceiling(later)));
        outlook.needsWorking = false;
        if (outlook.controls.isEmpty()) {
            return;
        }
        // A lift that some other line has lowered for good stays down.
        outlook.highestSeen =
                Math.max(sector.isMoving() ? outlook.highestSeen : Integer.MIN_VALUE, outlook.highestFloor);
        outlook.highestFloor = outlook.highestSeen;
        for (int index = 0; index < outlook.controls.size() && doom.tic() >= outlook.distrustedUntil; index++) {
            LineSpecial special = usable(outlook.controls.get(index));
            if (special != null && special.action() instanceof LineAction.Lift) {
                int bottom = lowestFloorAround(sector);
                outlook.needsWorking |= bottom < outlook.lowestFloor;
                outlook.lowestFloor = Math.min(outlook.lowestFloor, bottom);
            } else if (special != null) {
                outlook.needsWorking |= outlook.ceiling - outlook.highestFloor < Terrain.HEIGHT;
                outlook.ceiling = OPEN_SKY;
            }
        }
    }

    private @Nullable LineSpecial usable(Line line) {
        LineSpecial special = line.meaning();
        return special != null && special.lock().opensWith(keys) ? special : null;
    }

    private int lowestFloorAround(Sector sector) {
        int lowest = sector.floor();
        for (int neighbour : level.geometry().neighboursOf(sector.slot())) {
            lowest = Math.min(lowest, level.sector(neighbour).floor());
        }
        return Fixed.floor(lowest);
    }
}
