package doppel.common.doom.weapons;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.WeaponCues;
import doppel.common.doom.world.ButtonState.Trigger;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent;
import doppel.common.state.Command;
import doppel.common.state.Row;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Shows a player's own attack the moment the button goes down. It runs the {@link WeaponCycle} on a copy of their row and
 * the clock of their commands, from when the weapon is ready until it is put away; while it is changed it shows what the
 * server says. It only shows: nothing is hit here.
 */
public final class WeaponPreview implements WeaponCycle.Effects {
    /** A sound that the server has not echoed by now was a wrong guess. */
    private static final int ECHO_TICS = Definitions.TICS_PER_SECOND;

    /** A sound played, or rounds spent, that the server is expected to report. */
    private record Cue(int tic, int sound, int rounds) {}

    private final DoomWorld doom;
    private final Player player;
    private final WeaponCycle cycle;
    private final Deque<Cue> unconfirmed = new ArrayDeque<>();

    /** The copy that runs ahead, or null while the server's frames are shown. */
    private @Nullable Player ahead;

    private int clock;
    private int newSound;

    public WeaponPreview(DoomWorld doom, Player player) {
        this.doom = doom;
        this.player = player;
        this.clock = doom.tic();
        this.cycle = new WeaponCycle(doom.definitions(), () -> clock, this);
    }

    /** Takes each new command once. Returns the sound to play now, or 0. */
    public int step(Command command) {
        newSound = Sounds.NONE;
        unconfirmed.removeIf(cue -> cue.tic() < doom.tic() - ECHO_TICS);
        if (ahead == null || !stillHolds(ahead)) {
            ahead = isReady() ? begin() : null;
        }
        // The clock of commands may skip a tic or repeat one as it is corrected.
        clock = Math.max(command.tic() - ECHO_TICS, Math.min(command.tic(), clock));
        if (ahead != null) {
            ahead.buttonState().setButtons(command.value(Controls.BUTTONS));
            cycle.command(ahead, command);
            while (clock < command.tic()) {
                clock++;
                advance(ahead);
            }
        }
        clock = command.tic();
        return newSound;
    }

    /** The weapon's frame at a tic of the commands' clock. */
    public int frameAt(int tic) {
        return ahead == null ? player.weaponFrameAt(confirmed(tic)) : ahead.weaponFrameAt(tic);
    }

    public int flashAt(int tic) {
        return ahead == null ? player.flashFrameAt(confirmed(tic)) : ahead.flashFrameAt(tic);
    }

    /** Whether a sound from the server has been played already. Ask once for each. */
    public boolean isEcho(SoundEvent event) {
        if (event.channel() != SoundEvent.Channel.WEAPON || event.thing() != Row.referenceOf(player.body())) {
            return false;
        }
        return unconfirmed.stream()
                .filter(cue -> cue.sound() == event.sound())
                .findFirst()
                .map(unconfirmed::remove)
                .orElse(false);
    }

    /** The server's frames are not run ahead of it, where they could pass a point at which it jumps. */
    private int confirmed(int tic) {
        return Math.min(tic, doom.tic());
    }

    private boolean isArmed() {
        return player.isPlaying()
                && !player.isDead()
                && player.weaponDrop() == 0
                && doom.match().isPlaying();
    }

    private boolean isReady() {
        return isArmed()
                && doom.definitions().frame(player.weaponFrameAt(doom.tic())).action() == Action.WEAPON_READY;
    }

    /** From the tic at which the copy was put away, the server knows whether it really was. */
    private boolean stillHolds(Player copy) {
        boolean putAway = copy.weaponDropAt(clock) != 0 && copy.weaponStart() <= doom.tic();
        return isArmed() && copy.weapon() == player.weapon() && !putAway;
    }

    /** The trigger's state is not sent. Taken as held, it fires no rocket that the server would not. */
    private Player begin() {
        Player copy = player.copy();
        copy.buttonState().setTrigger(Trigger.HELD, true);
        return copy;
    }

    /** The copy takes up what the server has given since, less the shots that the server has yet to run. */
    private void advance(Player copy) {
        int promised = unconfirmed.stream()
                .filter(cue -> cue.tic() > doom.tic())
                .mapToInt(Cue::rounds)
                .sum();
        Ammo loaded = doom.definitions().weapon(player.weapon()).ammo();
        Ammo.ALL.forEach(kind -> copy.setAmmo(kind, player.ammo(kind) - (kind == loaded ? promised : 0)));
        copy.setWeapons(player.weapons());
        if (player.nextWeapon() != null) {
            copy.setNextWeapon(player.nextWeapon());
        }
        cycle.tic(copy);
        if (loaded != null) {
            unconfirmed.add(new Cue(clock, Sounds.NONE, player.ammo(loaded) - promised - copy.ammo(loaded)));
        }
    }

    /** Other channels are left to the server. */
    @Override
    public void sound(Player copy, int sound, SoundEvent.Channel channel) {
        if (sound != Sounds.NONE && channel == SoundEvent.Channel.WEAPON) {
            newSound = sound;
            unconfirmed.add(new Cue(clock, sound, 0));
        }
    }

    @Override
    public void attack(Player copy, FrameDef frame) {
        int missile = WeaponCues.missile(frame);
        if (missile != 0) {
            sound(copy, doom.definitions().thing(missile).alertSound(), SoundEvent.Channel.WEAPON);
        }
    }
}
