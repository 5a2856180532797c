package doppel.server.doom.fog;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.FollowedView;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.server.doom.specials.Specials;
import doppel.server.game.Fog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hides rivals and their missiles from a player who cannot see them and is not about to. Whoever follows a player is sent
 * what that player is, and any other spectator is sent nobody.
 */
public final class DoomFog implements Fog {
    private final DoomWorld doom;
    private final Specials specials;
    private final WallChains chains;
    private final TeleportViews teleporters;
    private final List<Lookout> lookouts = new ArrayList<>();
    private final Whereabouts spot = new Whereabouts();

    /** By thing's slot. */
    private @Nullable Suspect[] suspects = {};

    private int suspectCount;

    // The room asks about one viewer at a time, so whose eyes they have is looked up once.
    private int viewerSeat;
    private @Nullable Player watcher;
    private int watcherSide;

    /** The answer for the last thing. A player's row follows their body among the secrets, and shares its answer. */
    private boolean shown;

    public DoomFog(DoomWorld doom, Specials specials) {
        this.doom = doom;
        this.specials = specials;
        chains = new WallChains(doom.level());
        teleporters = new TeleportViews(doom.level(), specials.motion().teleporters(), chains);
    }

    @Override
    public List<Field> secretFields(Layout table) {
        return table == Player.LAYOUT ? List.of(table.field("weapon").orElseThrow()) : List.of();
    }

    @Override
    public void secrets(Consumer<Row> rows) {
        viewerSeat = Reference.NONE;
        chains.setPlaneChanges(specials.planeChanges());
        Rows<Thing> things = doom.things();
        if (suspects.length < things.slots()) {
            suspects = Arrays.copyOf(suspects, 2 * things.slots());
        }
        boolean playing = doom.match().isPlaying();
        for (int slot = 0; slot < things.slots(); slot++) {
            Thing thing = things.get(slot);
            Player player = playing ? playerBehind(thing) : null;
            Suspect known = suspects[slot];
            if (player != null) {
                track(thing, player);
                rows.accept(thing);
                if (thing.owner() != Reference.NONE) {
                    rows.accept(player);
                }
            } else if (known != null) {
                known.side = Suspect.NOBODY;
            }
        }
    }

    /** The player whose body or missile a thing is. A missile that has burst still counts. */
    private @Nullable Player playerBehind(Thing thing) {
        if (thing.owner() != Reference.NONE) {
            return doom.playerOf(thing);
        }
        return thing.has(Flags.NOBLOCKMAP) && thing.def().has(Flags.MISSILE)
                ? doom.playerOf(thing.mind().target())
                : null;
    }

    private void track(Thing thing, Player player) {
        Suspect suspect = suspects[thing.slot()];
        if (suspect == null) {
            suspect = new Suspect(suspectCount++);
            suspects[thing.slot()] = suspect;
        }
        int leaps = suspect.whereabouts.leaps;
        suspect.whereabouts.follow(thing);
        if (suspect.whereabouts.leaps != leaps) {
            suspect.witnesses.clear();
        }
        suspect.side = sideOf(player);
        suspect.isMissile = thing.owner() == Reference.NONE;
        if (!suspect.isMissile) {
            lookout(player).follow(thing);
        }
    }

    private int sideOf(Player player) {
        if (player.isSpectator()) {
            return Suspect.SPECTATORS;
        }
        return doom.match().has(ModeTrait.TEAMS) ? player.team().ordinal() : player.slot();
    }

    private Lookout lookout(Player player) {
        while (lookouts.size() <= player.slot()) {
            lookouts.add(new Lookout(chains, teleporters));
        }
        return lookouts.get(player.slot());
    }

    @Override
    public boolean shows(Seat viewer, Row secret, int lagTics) {
        if (secret instanceof Thing thing) {
            Player eyes = watcherFor(viewer);
            if (eyes != null && eyes.slot() == viewer.slot()) {
                lookout(eyes).setLag(lagTics);
            }
            Suspect suspect = suspectOf(thing);
            shown = eyes != null && suspect != null && shows(eyes, suspect);
        }
        return shown;
    }

    private boolean shows(Player eyes, Suspect suspect) {
        // A spectator is never drawn, and could hover over a rival to mark them.
        if (suspect.side == Suspect.SPECTATORS) {
            return false;
        }
        if (suspect.side == watcherSide || (suspect.isMissile && suspect.witnesses.get(eyes.slot()))) {
            return true;
        }
        boolean seen = lookout(eyes).maySee(suspect, doom.tic());
        if (seen && suspect.isMissile) {
            suspect.witnesses.set(eyes.slot());
        }
        return seen;
    }

    private @Nullable Suspect suspectOf(@Nullable Thing thing) {
        Suspect suspect = thing == null ? null : suspects[thing.slot()];
        return suspect == null || suspect.side == Suspect.NOBODY ? null : suspect;
    }

    /** The player through whose eyes a viewer looks, or null if that is nobody who takes part. */
    private @Nullable Player watcherFor(Seat viewer) {
        if (viewer.reference() != viewerSeat) {
            viewerSeat = viewer.reference();
            Player own = doom.playerIn(viewerSeat);
            FollowedView view = own == null ? null : doom.viewOf(own);
            Player eyes = view == null ? own : doom.playerIn(view.followed());
            watcher = eyes == null || eyes.isSpectator() || eyes.body() == null ? null : eyes;
            watcherSide = watcher == null ? Suspect.NOBODY : sideOf(watcher);
        }
        return watcher;
    }

    @Override
    public boolean perceives(Seat viewer, Event event) {
        if (!doom.match().isPlaying()) {
            return true;
        }
        Player eyes = watcherFor(viewer);
        Thing body = eyes == null ? null : eyes.body();
        if (eyes == null || body == null) {
            return false;
        }
        if (event.layout() == EffectEvent.LAYOUT) {
            EffectEvent effect = EffectEvent.of(event);
            return isWithin(EffectEvent.RANGE, body, effect.x(), effect.y())
                    && maySee(eyes, effect.x(), effect.y(), effect.z());
        }
        SoundEvent sound = SoundEvent.of(event);
        if (sound.channel() != SoundEvent.Channel.EVERYWHERE
                && !isWithin(SoundEvent.RANGE, body, sound.x(), sound.y())) {
            return false;
        }
        if (givesAway(sound, eyes)) {
            Hearing.blur(event, sound, body);
        }
        return true;
    }

    /** Doors, lifts, items and monsters are no secret, so their sounds are left as they are. */
    private boolean givesAway(SoundEvent sound, Player eyes) {
        Thing source = doom.things().find(sound.thing());
        if (source != null) {
            Suspect suspect = suspectOf(source);
            return suspect != null && !shows(eyes, suspect);
        }
        return (sound.thing() != Reference.NONE || sound.sound() == Sounds.TELEPORT)
                && !maySee(
                        eyes,
                        sound.x(),
                        sound.y(),
                        doom.level().sectorAt(sound.x(), sound.y()).floor());
    }

    private static boolean isWithin(int range, Thing body, int x, int y) {
        return Whereabouts.length(Fixed.toDouble((long) x - body.x()), Fixed.toDouble((long) y - body.y()))
                <= Fixed.toDouble(range);
    }

    private boolean maySee(Player eyes, int x, int y, int z) {
        spot.surround(x, y, z, 0);
        return lookout(eyes).maySee(spot);
    }
}
