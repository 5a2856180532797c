package doppel.client.doom.render;

import doppel.common.doom.world.Level;
import doppel.common.doom.world.Sector;

/** Which part of a sector with Boom's false floor and ceiling a height is in. */
enum HeightLayer {
    BELOW,
    BETWEEN,
    ABOVE;

    /** Always between, in a sector that is drawn at its own heights. */
    static HeightLayer at(Level level, Sector sector, double z, double tic) {
        if (sector.heightSource() == Sector.NONE) {
            return BETWEEN;
        }
        Sector source = level.sector(sector.heightSource());
        return z <= source.floorAt(tic) ? BELOW : z >= source.ceilingAt(tic) ? ABOVE : BETWEEN;
    }
}
