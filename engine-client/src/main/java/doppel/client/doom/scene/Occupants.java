package doppel.client.doom.scene;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.world.Sector;
import org.jspecify.annotations.Nullable;

/** The figures in each sector, as lists that run through the figures themselves, so that moving allocates nothing. */
final class Occupants {
    private final Geometry geometry;
    private final @Nullable Figure[] firsts;

    Occupants(Geometry geometry) {
        this.geometry = geometry;
        firsts = new Figure[geometry.sectorCount()];
    }

    @Nullable
    Figure firstIn(int sector) {
        return firsts[sector];
    }

    /** Files a figure under the sector that it is in now. */
    void place(Figure figure) {
        int sector = geometry.sectorAt(Scene.toFixed(figure.x), Scene.toFixed(figure.y));
        if (sector == figure.sector) {
            return;
        }
        remove(figure);
        Figure first = firsts[sector];
        if (first != null) {
            first.previousInSector = figure;
        }
        figure.sector = sector;
        figure.nextInSector = first;
        firsts[sector] = figure;
    }

    void remove(Figure figure) {
        if (figure.previousInSector != null) {
            figure.previousInSector.nextInSector = figure.nextInSector;
        } else if (figure.sector != Sector.NONE) {
            firsts[figure.sector] = figure.nextInSector;
        }
        if (figure.nextInSector != null) {
            figure.nextInSector.previousInSector = figure.previousInSector;
        }
        figure.sector = Sector.NONE;
        figure.previousInSector = null;
        figure.nextInSector = null;
    }
}
