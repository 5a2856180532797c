package doppel.client.doom.render;

/** A sector as it is drawn in this frame, with transfers, animations and movement applied. */
final class SectorLook {
    final PlaneLook floor;
    final PlaneLook ceiling;
    /** Of its walls. */
    int lightStep;

    long sampledFrame = -1;
    long changedFrame;

    SectorLook(Tile tile) {
        floor = new PlaneLook(tile);
        ceiling = new PlaneLook(tile);
    }

    /** Takes another's values, and says whether any differed. */
    boolean take(SectorLook next) {
        boolean floorChanged = floor.take(next.floor);
        boolean ceilingChanged = ceiling.take(next.ceiling);
        boolean lightChanged = lightStep != next.lightStep;
        lightStep = next.lightStep;
        return floorChanged || ceilingChanged || lightChanged;
    }
}
