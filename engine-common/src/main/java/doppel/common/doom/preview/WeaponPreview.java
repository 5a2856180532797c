package doppel.common.doom.preview;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Animations;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponCues;
import doppel.common.doom.defs.WeaponDef;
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
 * Shows a player's own attack the moment the button goes down. It runs the weapon's frames on the clock of their
 * commands, from when it is ready until it is put away; while it is changed it shows what the server says. It only shows:
 * nothing is hit or spent here.
 */
public final class WeaponPreview {
    /** A sound that the server has not echoed by now was a wrong guess. */
    private static final int ECHO_TICS = Definitions.TICS_PER_SECOND;

    /** Something that has been shown, and that the server is expected to report. */
    private record Cue(int tic, int sound, int rounds) {}

    private final DoomWorld doom;
    private final Player player;
    private final Definitions definitions;
    private final Animations animations;
    private final Deque<Cue> unconfirmed = new ArrayDeque<>();

    /** The weapon whose frames are being guessed, or null while the server's are shown. */
    private @Nullable Weapon guessed;

    private int animation;
    private int start;
    private int flash;
    private int flashStart;
    private int clock;
    private boolean firing;
    private boolean held;
    private int sound;

    public WeaponPreview(DoomWorld doom, Player player) {
        this.doom = doom;
        this.player = player;
        this.definitions = doom.definitions();
        this.animations = definitions.animations();
    }

    /** Takes each new command once. Returns the sound to play now, or 0. */
    public int step(Command command) {
        sound = Sounds.NONE;
        firing = Controls.isDown(command, Controls.FIRE) && Controls.selected(command) == null;
        unconfirmed.removeIf(cue -> cue.tic() < doom.tic() - ECHO_TICS);
        if (guessed != player.weapon() || !isArmed()) {
            guessed = null;
        }
        // The clock of commands may skip a tic or repeat one as it is corrected.
        clock = Math.max(command.tic() - ECHO_TICS, Math.min(command.tic(), clock));
        while (clock < command.tic()) {
            clock++;
            advance();
        }
        return sound;
    }

    /** The weapon's frame at a tic of the commands' clock. */
    public int frameAt(int tic) {
        return guessed == null ? player.weaponFrameAt(confirmed(tic)) : animations.frameAt(animation, tic - start);
    }

    public int flashAt(int tic) {
        return guessed == null ? player.flashFrameAt(confirmed(tic)) : animations.frameAt(flash, tic - flashStart);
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

    private void advance() {
        if (guessed == null) {
            int frame = player.weaponFrameAt(doom.tic());
            if (!isArmed() || definitions.frame(frame).action() != Action.WEAPON_READY) {
                held = true;
                return;
            }
            guessed = player.weapon();
            animation = player.weaponAnimation();
            start = player.weaponStart();
            flash = 0;
        }
        int elapsed = clock - 1 - start;
        int frame = animations.frameAt(animation, elapsed);
        if (animations.ticsInto(animation, elapsed) + 1 == animations.tics(frame) && enter(animations.next(frame))) {
            animation = weapon().fireFrame();
            start = clock;
            enter(animation);
        }
    }

    /** Shows the cues of a frame and of the instant ones after it. Returns whether one of them begins an attack. */
    private boolean enter(int firstFrame) {
        for (int frame = firstFrame; frame != 0; frame = animations.next(frame)) {
            Action action = definitions.frame(frame).action();
            cue(action, frame);
            if (pulls(action)) {
                return true;
            }
            if (animations.tics(frame) != 0) {
                break;
            }
        }
        return false;
    }

    private boolean pulls(Action action) {
        boolean fresh = !held || !player.weapon().needsFreshPull();
        if (action == Action.WEAPON_READY) {
            held = firing;
        }
        boolean listens =
                action == Action.WEAPON_READY ? fresh : action == Action.RE_FIRE || action == Action.CLOSE_SHOTGUN2;
        return listens && firing && player.nextWeapon() == null && isLoaded();
    }

    private void cue(Action action, int frame) {
        boolean spends = WeaponCues.spendsAmmo(action);
        if (spends && !isLoaded()) {
            return;
        }
        int missile = WeaponCues.missile(action);
        int made = missile == 0
                ? WeaponCues.sound(action)
                : definitions.thing(missile).alertSound();
        if (made != Sounds.NONE) {
            sound = made;
            unconfirmed.add(new Cue(clock, made, spends ? weapon().ammoPerShot() : 0));
        }
        int firstFlash = WeaponCues.flash(action, weapon(), frame, clock);
        if (firstFlash != 0) {
            flash = firstFlash;
            flashStart = clock;
        }
    }

    /** Allows for the shots that the server has yet to run. */
    private boolean isLoaded() {
        Ammo kind = weapon().ammo();
        int promised = unconfirmed.stream()
                .filter(cue -> cue.tic() > doom.tic())
                .mapToInt(Cue::rounds)
                .sum();
        return kind == null || player.ammo(kind) - promised >= weapon().ammoPerShot();
    }

    private WeaponDef weapon() {
        return definitions.weapon(player.weapon());
    }
}
