package doppel.server.doom.specials;

import doppel.common.doom.defs.Sounds;
import doppel.common.doom.map.Bounds;
import doppel.common.doom.map.Geometry;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Mover.Voice;

/** The noises of moving planes, which come from the middle of their sectors. */
final class MoverSounds {
    private static final int GRIND_TICS = 8;

    private final Geometry geometry;
    private final MapCallbacks callbacks;

    MoverSounds(Geometry geometry, MapCallbacks callbacks) {
        this.geometry = geometry;
        this.callbacks = callbacks;
    }

    void departure(Mover mover) {
        switch (mover.voice()) {
            case DOOR -> play(mover.isRising() ? Sounds.DOOR_OPEN : Sounds.DOOR_CLOSE, mover);
            case FAST_DOOR -> play(mover.isRising() ? Sounds.FAST_DOOR_OPEN : Sounds.FAST_DOOR_CLOSE, mover);
            case LIFT -> play(Sounds.LIFT_START, mover);
            case FLOOR, CEILING, CLUNK, SILENT -> {}
        }
    }

    void travel(Mover mover, int tic) {
        if (tic % GRIND_TICS == 1 && (mover.voice() == Voice.FLOOR || mover.voice() == Voice.CEILING)) {
            play(Sounds.PLANE_MOVE, mover);
        }
    }

    void arrival(Mover mover) {
        if (mover.voice() == Voice.LIFT || mover.voice() == Voice.FLOOR || mover.voice() == Voice.CLUNK) {
            play(Sounds.PLANE_STOP, mover);
        }
    }

    private void play(int sound, Mover mover) {
        Bounds box = geometry.boundsOf(mover.sector());
        callbacks.sound(sound, box.minX() / 2 + box.maxX() / 2, box.minY() / 2 + box.maxY() / 2);
    }
}
