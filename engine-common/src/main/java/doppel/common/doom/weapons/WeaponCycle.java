package doppel.common.doom.weapons;

import doppel.common.Limits;
import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponCues;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.weapons.WeaponFrames.Layer;
import doppel.common.doom.world.ButtonState.Trigger;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import java.util.Objects;
import java.util.function.IntSupplier;

/**
 * A weapon's cycle: raised, ready, fired, fired again, and put away for another. It writes only the player's row, so a
 * client can run it ahead on a copy. All else goes through {@link Effects}.
 */
public final class WeaponCycle {
    /** What the cycle does beyond the row. */
    public interface Effects {
        void sound(Player player, int sound, Channel channel);

        /** A blow, or a shot whose ammunition has been spent. */
        void attack(Player player, FrameDef frame);

        /** A noise that wakes monsters. */
        default void alerted(Player player) {}

        default void rested(Player player) {}

        default void triggerPulled(Player player) {}

        default void flashed(Player player) {}
    }

    private static final int SLIDE_SPEED = Fixed.of(6);
    private static final int SAW_IDLE_FRAME = 67;

    private final Definitions definitions;
    private final IntSupplier clock;
    private final Effects effects;
    private final WeaponFrames frames;

    /** @param clock the tic that is running */
    public WeaponCycle(Definitions definitions, IntSupplier clock, Effects effects) {
        this.definitions = definitions;
        this.clock = clock;
        this.effects = effects;
        this.frames = new WeaponFrames(definitions, clock, this::act);
    }

    /** Notes what a command asks of the weapon, which acts on it in {@link #tic}. */
    public void command(Player player, Command command) {
        if (Controls.isDown(command, Controls.FIRE)) {
            player.buttonState().setTrigger(Trigger.PULLED, true);
        }
        Weapon wanted = Controls.selected(command);
        if (wanted != null && player.has(wanted) && (wanted != player.weapon() || player.nextWeapon() != null)) {
            player.setNextWeapon(wanted);
        }
    }

    public void tic(Player player) {
        frames.advance(Layer.WEAPON, player);
        frames.advance(Layer.FLASH, player);
        player.buttonState().setTrigger(Trigger.PULLED, false);
    }

    /** Brings up the weapon that they are changing to, or else the one in hand. */
    public void draw(Player player) {
        player.setWeapon(Objects.requireNonNullElse(player.nextWeapon(), player.weapon()));
        player.setNextWeapon(null);
        player.buttonState().setTrigger(Trigger.REPEATING, false);
        if (player.weapon() == Weapon.CHAINSAW) {
            effects.sound(player, Sounds.SAW_START, Channel.VOICE);
        }
        player.slideWeapon(Player.WEAPON_LOWERED, Player.WEAPON_LOWERED, 0, 0);
        frames.jump(Layer.WEAPON, player, inHand(player).raiseFrame());
    }

    public void putAway(Player player) {
        frames.jump(Layer.WEAPON, player, inHand(player).lowerFrame());
    }

    private void act(Player player, Layer layer, int number) {
        FrameDef frame = definitions.frame(number);
        switch (frame.action()) {
            case RAISE -> raise(player);
            case LOWER -> lower(player);
            case WEAPON_READY -> ready(player, number);
            case RE_FIRE -> refire(player);
            case CHECK_RELOAD -> keepsLoaded(player);
            case PUNCH, SAW, WEAPON_PROJECTILE, WEAPON_BULLET_ATTACK, WEAPON_MELEE_ATTACK ->
                effects.attack(player, frame);
            case FIRE_PISTOL,
                    FIRE_CGUN,
                    FIRE_SHOTGUN,
                    FIRE_SHOTGUN2,
                    FIRE_MISSILE,
                    FIRE_PLASMA,
                    FIRE_BFG,
                    FIRE_OLD_BFG -> shoot(player, frame, number);
            case GUN_FLASH, GUN_FLASH_TO, BFG_SOUND, OPEN_SHOTGUN2, LOAD_SHOTGUN2, WEAPON_SOUND ->
                show(player, frame, number);
            case CLOSE_SHOTGUN2 -> {
                show(player, frame, number);
                refire(player);
            }
            case WEAPON_ALERT -> effects.alerted(player);
            case CONSUME_AMMO -> spend(player, roundsOf(player, frame.arg(0)));
            case RANDOM_JUMP -> jumpIf(roll(player, number) < frame.second(), layer, player, frame.first());
            case WEAPON_JUMP -> jumpIf(roll(player, number) < frame.arg(1), layer, player, frame.arg(0));
            case CHECK_AMMO -> jumpIf(lacks(player, roundsOf(player, frame.arg(1))), layer, player, frame.arg(0));
            case REFIRE_TO ->
                jumpIf(firesOn(player) && (frame.arg(1) != 0 || keepsLoaded(player)), layer, player, frame.arg(0));
            default -> {}
        }
    }

    private void jumpIf(boolean condition, Layer layer, Player player, int frame) {
        if (condition) {
            frames.jump(layer, player, frame);
        }
    }

    /** Not the world's dice, which the preview could not foresee. */
    private int roll(Player player, int frame) {
        return Dice.foreseeable(
                clock.getAsInt(),
                (frame * Limits.PLAYERS + player.slot()) * WeaponFrames.MAX_NESTED_JUMPS + frames.depth());
    }

    private void raise(Player player) {
        if (slide(player, 0)) {
            frames.jump(Layer.WEAPON, player, inHand(player).readyFrame());
        }
    }

    private void lower(Player player) {
        if (slide(player, Player.WEAPON_LOWERED) && !player.isDead()) {
            draw(player);
        }
    }

    /** Returns whether the weapon has arrived. */
    private boolean slide(Player player, int end) {
        int from = (int) player.weaponDropAt(clock.getAsInt());
        int to = from + Math.max(-SLIDE_SPEED, Math.min(SLIDE_SPEED, end - from));
        if (to != from) {
            player.slideWeapon(from, to, SLIDE_SPEED, clock.getAsInt() - 1);
        }
        return to == end;
    }

    private void ready(Player player, int frame) {
        effects.rested(player);
        if (player.weapon() == Weapon.CHAINSAW && frame == SAW_IDLE_FRAME) {
            effects.sound(player, Sounds.SAW_IDLE, Channel.VOICE);
        }
        if (player.nextWeapon() != null || player.isDead()) {
            putAway(player);
            return;
        }
        // A patch may make a weapon ready before it has been raised all the way.
        if (player.weaponDropAt(clock.getAsInt()) != 0) {
            player.slideWeapon(0, 0, 0, 0);
        }
        if (!wantsToFire(player)) {
            player.buttonState().setTrigger(Trigger.HELD, false);
        } else if (!player.buttonState().is(Trigger.HELD) || !inHand(player).has(WeaponDef.NOAUTOFIRE)) {
            player.buttonState().setTrigger(Trigger.HELD, true);
            pull(player);
        }
    }

    private void refire(Player player) {
        boolean again = firesOn(player);
        player.buttonState().setTrigger(Trigger.REPEATING, again);
        if (again) {
            pull(player);
        } else {
            keepsLoaded(player);
        }
    }

    private static boolean firesOn(Player player) {
        return wantsToFire(player) && player.nextWeapon() == null && !player.isDead();
    }

    private static boolean wantsToFire(Player player) {
        return player.buttonState().is(Trigger.PULLED) || (player.buttonState().buttons() & Controls.FIRE) != 0;
    }

    private void pull(Player player) {
        if (keepsLoaded(player)) {
            effects.triggerPulled(player);
            if (!inHand(player).has(WeaponDef.SILENT)) {
                effects.alerted(player);
            }
            frames.jump(Layer.WEAPON, player, inHand(player).fireFrame());
        }
    }

    /** Changes to another weapon if this one has run dry. */
    private boolean keepsLoaded(Player player) {
        if (player.canFire(player.weapon())) {
            return true;
        }
        if (player.nextWeapon() == null) {
            player.setNextWeapon(player.extras().weaponPreferences().order().stream()
                    .filter(player::canFire)
                    .findFirst()
                    .orElse(Weapon.FIST));
        }
        putAway(player);
        return false;
    }

    /** Only the chaingun's action looks at the ammunition, so that half a burst does not fire for nothing. */
    private void shoot(Player player, FrameDef frame, int number) {
        if (frame.action() != Action.FIRE_CGUN
                || !lacks(player, Math.min(1, inHand(player).ammoPerShot()))) {
            spend(player, inHand(player).setsCost() ? inHand(player).ammoPerShot() : costOf(frame.action()));
            show(player, frame, number);
            effects.attack(player, frame);
        }
    }

    private int costOf(Action action) {
        return switch (action) {
            case FIRE_SHOTGUN2 -> 2;
            case FIRE_BFG -> definitions.misc(Misc.BFG_CELLS);
            default -> 1;
        };
    }

    /** An argument of zero stands for one shot's worth. */
    private int roundsOf(Player player, int argument) {
        return argument == 0 ? inHand(player).ammoPerShot() : argument;
    }

    private boolean lacks(Player player, int rounds) {
        Ammo kind = inHand(player).ammo();
        return kind != null && player.ammo(kind) < rounds;
    }

    private void spend(Player player, int rounds) {
        Ammo kind = inHand(player).ammo();
        if (kind != null) {
            player.setAmmo(kind, Math.max(0, Fixed.saturate((long) player.ammo(kind) - rounds)));
        }
    }

    /** The sound and the flash of a frame's action. */
    private void show(Player player, FrameDef frame, int number) {
        boolean loud = frame.action() == Action.WEAPON_SOUND && frame.arg(1) != 0;
        effects.sound(player, WeaponCues.sound(frame), loud ? Channel.EVERYWHERE : Channel.WEAPON);
        int flash = WeaponCues.flash(frame, number, inHand(player), clock.getAsInt());
        boolean named = frame.action() == Action.GUN_FLASH_TO;
        if (named ? frame.arg(1) == 0 : flash != 0) {
            effects.flashed(player);
        }
        jumpIf(named || flash != 0, Layer.FLASH, player, flash);
    }

    private WeaponDef inHand(Player player) {
        return definitions.weapon(player.weapon());
    }
}
