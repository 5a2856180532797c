package doppel.server.doom;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.actors.Damage;
import doppel.server.doom.actors.Deaths;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.doom.actors.Population;
import doppel.server.doom.match.MapFlow;
import doppel.server.doom.specials.MapCallbacks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the map's doors, crushers, floors, teleporters and exits do to things and to the match. */
final class MapEffects implements MapCallbacks {
    private static final int CRUSHER_DAMAGE = 10;

    private record Mechanics(Population population, Damage damage, Deaths deaths) {}

    private final DoomWorld doom;
    private final EventEmitter emitter;
    private final MapFlow flow;
    private @Nullable Mechanics mechanics;

    MapEffects(DoomWorld doom, EventEmitter emitter, MapFlow flow) {
        this.doom = doom;
        this.emitter = emitter;
        this.flow = flow;
    }

    void connect(Population population, Damage damage, Deaths deaths) {
        mechanics = new Mechanics(population, damage, deaths);
    }

    private Damage damage() {
        return requireNonNull(mechanics).damage();
    }

    @Override
    public void hurt(Thing thing, int amount) {
        damage().hurt(thing, null, null, amount, Cause.FLOOR);
    }

    @Override
    public boolean crush(Thing thing) {
        if (thing.has(Flags.TOUCHY)) {
            damage().hurt(thing, null, null, thing.health(), Cause.CRUSHER);
        }
        return requireNonNull(mechanics).deaths().crush(thing);
    }

    @Override
    public void squeeze(Thing thing) {
        emitter.effect(Types.BLOOD, thing.x(), thing.y(), thing.z() + thing.height() / 2);
        damage().hurt(thing, null, null, CRUSHER_DAMAGE, Cause.CRUSHER);
    }

    /** Where friendly fire is off, an ally on the spot is spared, and either can walk out of the other. */
    @Override
    public void telefrag(Thing victim, Thing by) {
        if (!damage().spares(by, victim)) {
            damage().hurt(victim, by, by, Damage.TELEFRAG, Cause.TELEFRAG);
        }
    }

    @Override
    public Optional<Player> playerOf(Thing thing) {
        return Optional.ofNullable(damage().playerHurtThrough(thing));
    }

    @Override
    public void disturbed(Thing thing) {
        requireNonNull(mechanics).population().setMoving(thing, true);
    }

    @Override
    public void teleported(Thing thing, int fromX, int fromY, int fromZ, boolean predicted) {
        int exceptSeat = predicted ? thing.owner() : Reference.NONE;
        emitter.fog(fromX, fromY, fromZ, exceptSeat);
        emitter.arrivalFog(thing, exceptSeat);
    }

    @Override
    public void landed(Thing body) {
        if (body.health() > 0) {
            emitter.predictedSound(body, Sounds.OOF);
        }
    }

    @Override
    public void sound(int number, int x, int y) {
        emitter.soundAt(x, y, number);
    }

    @Override
    public void sound(int number, Thing source) {
        emitter.sound(source, number);
    }

    @Override
    public void message(Thing body, String name) {
        Player player = doom.playerOf(body);
        if (player != null) {
            emitter.message(player, name, Sounds.NONE);
        }
    }

    @Override
    public void secretFound(Thing body) {
        Player player = doom.playerOf(body);
        if (player != null) {
            player.addScore(Player.Score.SECRETS, 1);
            emitter.message(player, "SECRETMESSAGE", Sounds.ITEM);
        }
    }

    @Override
    public void exit(boolean secret) {
        flow.exit(secret);
    }

    @Override
    public void exitTo(int map) {
        flow.exitTo(map);
    }
}
