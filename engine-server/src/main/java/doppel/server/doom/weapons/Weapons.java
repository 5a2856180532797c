package doppel.server.doom.weapons;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponCues;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.world.ButtonState.Trigger;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.doom.actors.NoiseAlert;
import doppel.server.doom.weapons.WeaponFrames.Layer;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** A weapon's cycle: raised, ready, fired, fired again, and put away for another. */
public final class Weapons {
    private static final int SLIDE_SPEED = Fixed.of(6);
    private static final int SAW_IDLE_FRAME = 67;

    /** What a player who has run dry takes up: the safest strong weapon first. */
    private static final List<Weapon> FALLBACKS = List.of(
            Weapon.PLASMA_RIFLE,
            Weapon.SUPER_SHOTGUN,
            Weapon.CHAINGUN,
            Weapon.SHOTGUN,
            Weapon.PISTOL,
            Weapon.CHAINSAW,
            Weapon.ROCKET_LAUNCHER,
            Weapon.BFG,
            Weapon.FIST);

    private final DoomWorld doom;

    private final EventEmitter announcer;
    private final NoiseAlert noise;
    private final BodyAnimation pose;
    private final WeaponFrames frames;

    public Weapons(Actors actors, BodyAnimation pose) {
        this.doom = actors.doom();

        this.announcer = actors.announcer();
        this.noise = actors.noise();
        this.pose = pose;
        frames = new WeaponFrames(doom);
        frames.on(Action.RAISE, (player, body, frame) -> raise(player, body));
        frames.on(Action.LOWER, (player, body, frame) -> lower(player, body));
        frames.on(Action.WEAPON_READY, this::ready);
        frames.on(Action.RE_FIRE, (player, body, frame) -> refire(player, body));
        frames.on(Action.CHECK_RELOAD, (player, body, frame) -> keepsLoaded(player, body));

        Shots shots = new Shots(actors);
        actors.animator().on(Action.BFG_SPRAY, shots::spray);
        frames.on(Action.PUNCH, (player, body, frame) -> shots.punch(player, body));
        frames.on(Action.SAW, (player, body, frame) -> shots.saw(player, body));
        gun(Action.FIRE_PISTOL, shots::bullet);
        gun(Action.FIRE_CGUN, shots::bullet);
        gun(Action.FIRE_SHOTGUN, shots::shell);
        gun(Action.FIRE_SHOTGUN2, shots::twoShells);
        for (Action action : List.of(Action.FIRE_MISSILE, Action.FIRE_PLASMA, Action.FIRE_BFG)) {
            gun(action, (player, body) -> shots.missile(player, body, WeaponCues.missile(action)));
        }
        for (Action action : List.of(Action.GUN_FLASH, Action.BFG_SOUND, Action.OPEN_SHOTGUN2, Action.LOAD_SHOTGUN2)) {
            frames.on(action, this::show);
        }
        frames.on(Action.CLOSE_SHOTGUN2, (player, body, frame) -> {
            show(player, body, frame);
            refire(player, body);
        });
    }

    /** Notes what a command asks of the weapon, which acts on it in {@link #tic}. */
    public void command(Player player, Command command) {
        if (Controls.isDown(command, Controls.FIRE)) {
            player.grip().setTrigger(Trigger.PULLED, true);
        }
        Weapon wanted = Controls.selected(command);
        if (wanted != null && player.has(wanted) && (wanted != player.weapon() || player.nextWeapon() != null)) {
            player.setNextWeapon(wanted);
        }
    }

    public void tic(Player player, Thing body) {
        frames.advance(Layer.WEAPON, player, body);
        frames.advance(Layer.FLASH, player, body);
        player.grip().setTrigger(Trigger.PULLED, false);
    }

    /** Brings up the weapon that they are changing to, or else the one in hand. */
    public void draw(Player player, Thing body) {
        player.setWeapon(Objects.requireNonNullElse(player.nextWeapon(), player.weapon()));
        player.setNextWeapon(null);
        player.grip().setTrigger(Trigger.REPEATING, false);
        if (player.weapon() == Weapon.CHAINSAW) {
            announcer.sound(body, Sounds.SAW_START);
        }
        player.slideWeapon(Player.WEAPON_LOWERED, Player.WEAPON_LOWERED, 0, 0);
        frames.jump(Layer.WEAPON, player, body, inHand(player).raiseFrame());
    }

    public void putAway(Player player, Thing body) {
        frames.jump(Layer.WEAPON, player, body, inHand(player).lowerFrame());
    }

    private void raise(Player player, Thing body) {
        if (slide(player, 0)) {
            frames.jump(Layer.WEAPON, player, body, inHand(player).readyFrame());
        }
    }

    private void lower(Player player, Thing body) {
        if (slide(player, Player.WEAPON_LOWERED) && !player.isDead()) {
            draw(player, body);
        }
    }

    /** Returns whether the weapon has arrived. */
    private boolean slide(Player player, int end) {
        int from = player.weaponDrop();
        int to = from + Math.max(-SLIDE_SPEED, Math.min(SLIDE_SPEED, end - from));
        if (to != from) {
            player.slideWeapon(from, to, SLIDE_SPEED, doom.tic() - 1);
        }
        return to == end;
    }

    private void ready(Player player, Thing body, int frame) {
        pose.relax(body);
        if (player.weapon() == Weapon.CHAINSAW && frame == SAW_IDLE_FRAME) {
            announcer.sound(body, Sounds.SAW_IDLE);
        }
        if (player.nextWeapon() != null || player.isDead()) {
            putAway(player, body);
        } else if (!wantsToFire(player)) {
            player.grip().setTrigger(Trigger.HELD, false);
        } else if (!player.grip().is(Trigger.HELD) || !player.weapon().needsFreshPull()) {
            player.grip().setTrigger(Trigger.HELD, true);
            pull(player, body);
        }
    }

    private void refire(Player player, Thing body) {
        boolean again = wantsToFire(player) && player.nextWeapon() == null && !player.isDead();
        player.grip().setTrigger(Trigger.REPEATING, again);
        if (again) {
            pull(player, body);
        } else {
            keepsLoaded(player, body);
        }
    }

    private static boolean wantsToFire(Player player) {
        return player.grip().is(Trigger.PULLED) || (player.grip().buttons() & Controls.FIRE) != 0;
    }

    private void pull(Player player, Thing body) {
        if (keepsLoaded(player, body)) {
            pose.aim(body);
            noise.spread(player, body);
            frames.jump(Layer.WEAPON, player, body, inHand(player).fireFrame());
        }
    }

    /** Changes to another weapon if this one has run dry. */
    private boolean keepsLoaded(Player player, Thing body) {
        if (player.canFire(player.weapon())) {
            return true;
        }
        if (player.nextWeapon() == null) {
            player.setNextWeapon(
                    FALLBACKS.stream().filter(player::canFire).findFirst().orElse(Weapon.FIST));
        }
        putAway(player, body);
        return false;
    }

    /** Registers an action that spends ammunition. With too little left, as in half a chaingun burst, it does nothing. */
    private void gun(Action action, BiConsumer<Player, Thing> shot) {
        frames.on(action, (player, body, frame) -> {
            WeaponDef def = inHand(player);
            Ammo kind = def.ammo();
            if (player.canFire(player.weapon())) {
                if (kind != null) {
                    player.setAmmo(kind, player.ammo(kind) - def.ammoPerShot());
                }
                show(player, body, frame);
                shot.accept(player, body);
            }
        });
    }

    /** The sound and the flash of a frame's action. */
    private void show(Player player, Thing body, int frame) {
        Action action = doom.definitions().frame(frame).action();
        announcer.sound(body, WeaponCues.sound(action), Channel.WEAPON);
        int flash = WeaponCues.flash(action, inHand(player), frame, doom.tic());
        if (flash != 0) {
            pose.fire(body);
            frames.jump(Layer.FLASH, player, body, flash);
        }
    }

    private WeaponDef inHand(Player player) {
        return doom.definitions().weapon(player.weapon());
    }
}
