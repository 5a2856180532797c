package doppel.server.doom.actors;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.server.game.Stage;

/** Tells players what there is to hear and see. Passing events are reused, so a fight allocates nothing. */
public final class EventEmitter {
    private static final int ANY_DISTANCE = Integer.MAX_VALUE;

    private final Stage stage;
    private final Definitions definitions;
    private final Event sound = new Event(SoundEvent.LAYOUT);
    private final Event effect = new Event(EffectEvent.LAYOUT);

    public EventEmitter(Stage stage, Definitions definitions) {
        this.stage = stage;
        this.definitions = definitions;
    }

    public void sound(Thing source, int number) {
        sound(source, number, Channel.VOICE);
    }

    public void sound(Thing source, int number, Channel channel) {
        emit(number, source.reference(), source.x(), source.y(), channel, Reference.NONE);
    }

    /** A sound of a player's own movement, which their client has played already. */
    public void predictedSound(Thing body, int number) {
        emit(number, body.reference(), body.x(), body.y(), Channel.VOICE, body.owner());
    }

    public void soundAt(int x, int y, int number) {
        emit(number, Reference.NONE, x, y, Channel.VOICE, Reference.NONE);
    }

    private void emit(int number, int thing, int x, int y, Channel channel, int exceptSeat) {
        if (number != Sounds.NONE) {
            int range = channel == Channel.EVERYWHERE ? ANY_DISTANCE : SoundEvent.RANGE;
            stage.emit(SoundEvent.write(sound, number, thing, x, y, channel), x, y, range, exceptSeat);
        }
    }

    public void effect(int type, int x, int y, int z) {
        effect(type, definitions.thing(type).spawnFrame(), x, y, z);
    }

    void effect(int type, int frame, int x, int y, int z) {
        stage.emit(EffectEvent.write(effect, type, frame, x, y, z), x, y, EffectEvent.RANGE, Reference.NONE);
    }

    /** A teleport's flash and sound, for all but a seat that has predicted them. */
    public void fog(int x, int y, int z, int exceptSeat) {
        int frame = definitions.thing(Types.TELEPORT_FOG).spawnFrame();
        stage.emit(EffectEvent.write(effect, Types.TELEPORT_FOG, frame, x, y, z), x, y, EffectEvent.RANGE, exceptSeat);
        emit(Sounds.TELEPORT, Reference.NONE, x, y, Channel.VOICE, exceptSeat);
    }

    /** The fog of an arrival stands a little ahead of the thing, where a player sees their own. */
    public void arrivalFog(Thing thing, int exceptSeat) {
        int ahead = Fixed.of(20);
        fog(
                thing.x() + Bearings.alongX(thing.angle(), ahead),
                thing.y() + Bearings.alongY(thing.angle(), ahead),
                thing.z(),
                exceptSeat);
    }

    /** Tells one player the string with this BEX key. */
    public void message(Player player, String key, int soundNumber) {
        stage.tell(player.seat(), new MessageEvent(definitions.string(key), soundNumber).toEvent());
    }

    public void obituary(ObituaryEvent obituary) {
        stage.announce(obituary.toEvent());
    }
}
