package doppel.server.doom.fog;

import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Event;

/** Makes an unseen sound tell no more than ears would: roughly which way, and roughly how far. */
final class Hearing {
    /** Sixteen directions, counted from the way that the listener faces, so that left stays left. */
    private static final int SECTOR = Angles.DEGREES_45 / 2;

    private static final int BAND = Fixed.of(200);

    private Hearing() {}

    /** Moves a sound to the middle of its direction and its band of distance. */
    static void blur(Event event, SoundEvent sound, Thing listener) {
        long dx = (long) sound.x() - listener.x();
        long dy = (long) sound.y() - listener.y();
        int bearing = listener.angle() + ((Angles.of(dx, dy) - listener.angle()) & -SECTOR) + SECTOR / 2;
        int distance = (int) Math.min(SoundEvent.RANGE - 1, Fixed.distance(dx, dy)) / BAND * BAND + BAND / 2;
        int x = Fixed.saturate((long) listener.x() + Fixed.multiply(distance, Angles.cosine(bearing)));
        int y = Fixed.saturate((long) listener.y() + Fixed.multiply(distance, Angles.sine(bearing)));
        SoundEvent.write(event, sound.sound(), sound.thing(), x, y, sound.channel());
    }
}
