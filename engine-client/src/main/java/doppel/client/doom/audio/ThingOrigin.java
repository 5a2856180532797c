package doppel.client.doom.audio;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A thing as a source of sound. The sound follows it, and stays where it was once the thing is gone. */
final class ThingOrigin implements Origin {
    private final DoomWorld doom;
    private final SoundEvent event;
    private final IntSupplier listenerBody;
    private double x;
    private double y;

    ThingOrigin(DoomWorld doom, SoundEvent event, IntSupplier listenerBody) {
        this.doom = doom;
        this.event = event;
        this.listenerBody = listenerBody;
        x = Fixed.toDouble(event.x());
        y = Fixed.toDouble(event.y());
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public boolean isListener() {
        return event.thing() == listenerBody.getAsInt();
    }

    @Override
    public void follow() {
        Thing thing = doom.things().find(event.thing());
        if (thing != null) {
            x = Fixed.toDouble(thing.x());
            y = Fixed.toDouble(thing.y());
        }
    }

    /** A player's weapon and their voice are two sources, so that a grunt does not cut off a shot. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ThingOrigin origin
                && origin.event.thing() == event.thing()
                && origin.event.channel() == event.channel();
    }

    @Override
    public int hashCode() {
        return event.thing();
    }
}
