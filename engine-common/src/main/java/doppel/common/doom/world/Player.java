package doppel.common.doom.world;

import static doppel.common.doom.world.PlayerLayout.ABSENT_TIC;
import static doppel.common.doom.world.PlayerLayout.AMMO;
import static doppel.common.doom.world.PlayerLayout.ARMOR;
import static doppel.common.doom.world.PlayerLayout.ARMOR_CLASS;
import static doppel.common.doom.world.PlayerLayout.ATTACKER;
import static doppel.common.doom.world.PlayerLayout.BACKPACK;
import static doppel.common.doom.world.PlayerLayout.BODY;
import static doppel.common.doom.world.PlayerLayout.BONUS_END;
import static doppel.common.doom.world.PlayerLayout.CARRIED_HEALTH;
import static doppel.common.doom.world.PlayerLayout.COLOUR;
import static doppel.common.doom.world.PlayerLayout.DEATH_TIC;
import static doppel.common.doom.world.PlayerLayout.FLASH_ANIMATION;
import static doppel.common.doom.world.PlayerLayout.FLASH_START;
import static doppel.common.doom.world.PlayerLayout.FREEZE;
import static doppel.common.doom.world.PlayerLayout.KEYS;
import static doppel.common.doom.world.PlayerLayout.NEXT_WEAPON;
import static doppel.common.doom.world.PlayerLayout.PAIN_END;
import static doppel.common.doom.world.PlayerLayout.PITCH;
import static doppel.common.doom.world.PlayerLayout.POWERS;
import static doppel.common.doom.world.PlayerLayout.SCORES;
import static doppel.common.doom.world.PlayerLayout.SEAT;
import static doppel.common.doom.world.PlayerLayout.STATUS;
import static doppel.common.doom.world.PlayerLayout.STOWED_FLAGS;
import static doppel.common.doom.world.PlayerLayout.TEAM;
import static doppel.common.doom.world.PlayerLayout.VIEW_HEIGHT;
import static doppel.common.doom.world.PlayerLayout.VIEW_SPEED;
import static doppel.common.doom.world.PlayerLayout.WEAPON;
import static doppel.common.doom.world.PlayerLayout.WEAPONS;
import static doppel.common.doom.world.PlayerLayout.WEAPON_ANIMATION;
import static doppel.common.doom.world.PlayerLayout.WEAPON_DROP;
import static doppel.common.doom.world.PlayerLayout.WEAPON_START;
import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;

import doppel.common.Codes;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.math.Fixed;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A player apart from their body: score, inventory and the weapon in hand. The row has its seat's slot. What ends at a
 * tic is stored as that tic, so the row is still while time merely passes.
 */
public final class Player extends Row {
    /** How far the weapon sinks when it is put away, in pixels of a 320 by 200 screen. */
    public static final int WEAPON_LOWERED = Fixed.of(96);

    /** The frame of a body that its own muzzle flash lights up. */
    public static final int FIRING_FRAME = 155;

    /** How long a place is kept for someone who has lost their connection. */
    public static final int GRACE_TICS = 10 * Definitions.TICS_PER_SECOND;

    public static final Layout LAYOUT = PlayerLayout.LAYOUT;

    private static final Codes<Weapon> WEAPON_CODES = new Codes<>(Weapon.ALL, Weapon.FIST);

    /** What is counted for each player, from the start of the map. */
    public enum Score {
        FRAGS(EVERYONE),
        DEATHS(EVERYONE),
        KILLS(EVERYONE),
        ITEMS(EVERYONE),
        SECRETS(EVERYONE),
        /** Attacks made. A shotgun's blast is one. */
        SHOTS(SERVER),
        /** Attacks that hurt someone else. */
        HITS(SERVER),
        /** Health taken from others. */
        DAMAGE(SERVER);

        final Audience audience;

        Score(Audience audience) {
            this.audience = audience;
        }
    }

    /** What everyone knows of a player's state. */
    public enum Status {
        DEAD,
        SPECTATOR,
        /** Disconnected: the body is out of play until they return. */
        ABSENT,
        /** Is ready for the match, or has pressed a button to go on from the tally or the story. */
        READY
    }

    private final DoomWorld doom;
    private final ButtonState buttonState;
    private final PlayerExtras extras;

    Player(Table table, int slot, DoomWorld doom) {
        super(table, slot);
        this.doom = doom;
        this.buttonState = new ButtonState(table, slot);
        this.extras = new PlayerExtras(world().table(PlayerExtras.LAYOUT), this);
    }

    /** A copy in a world of its own, for a client to run ahead or to fill in. That world's tic stays 0. */
    public Player copy() {
        Player copy = new Player(new World(world().schema()).table(LAYOUT), slot(), doom);
        copy.catchUpWith(this);
        return copy;
    }

    /** Brings a {@link #copy()} up to date with its original. */
    public void catchUpWith(Player original) {
        copyRow(original.world().table(LAYOUT));
        copyRow(original.world().table(PlayerExtras.LAYOUT));
    }

    private void copyRow(Table from) {
        Table to = world().table(from.layout());
        if (from.has(slot())) {
            if (!to.has(slot())) {
                to.createAt(slot());
            }
            List<Field> fields = from.layout().fields();
            for (int index = 0; index < fields.size(); index++) {
                to.set(slot(), index, from.get(slot(), fields.get(index)));
            }
        }
    }

    int field(Field field) {
        return get(field);
    }

    void setField(Field field, int value) {
        set(field, value);
    }

    public DoomWorld doom() {
        return doom;
    }

    public Match match() {
        return doom.match();
    }

    public PlayerExtras extras() {
        return extras;
    }

    /** Only the server knows it. */
    public ButtonState buttonState() {
        return buttonState;
    }

    /** The reference to their seat. */
    public int seat() {
        return get(SEAT);
    }

    void setSeat(Seat seat) {
        set(SEAT, seat.reference());
    }

    public String name() {
        Seat seat = doom.seats().find(seat());
        return seat == null ? "" : seat.name();
    }

    /** Null until they first enter the map, and in a mirror until the body has arrived or while fog hides it. */
    public @Nullable Thing body() {
        return doom.things().find(get(BODY));
    }

    /** Whether they have a body, even one that a mirror lacks. */
    public boolean hasEntered() {
        return is(BODY);
    }

    public void setBody(@Nullable Thing body) {
        set(BODY, referenceOf(body));
    }

    public boolean is(Status status) {
        return (get(STATUS) & 1 << status.ordinal()) != 0;
    }

    public void setStatus(Status status, boolean on) {
        int bit = 1 << status.ordinal();
        set(STATUS, on ? get(STATUS) | bit : get(STATUS) & ~bit);
    }

    public boolean isDead() {
        return is(Status.DEAD);
    }

    public boolean isSpectator() {
        return is(Status.SPECTATOR);
    }

    /** Whether they are connected and take part, alive or not. */
    public boolean isPlaying() {
        return exists() && !is(Status.ABSENT) && !isSpectator();
    }

    /** Whether they play, or lost their connection so lately that the match waits for them. Only the server knows. */
    public boolean holdsPlace() {
        return exists() && !isSpectator() && !isGone();
    }

    /** Whether they have been away for longer than a new host or a short break in the link explains. */
    public boolean isGone() {
        return is(Status.ABSENT) && absentTics() >= GRACE_TICS;
    }

    /** Whether they may look through others' eyes. */
    public boolean mayFollow() {
        return isSpectator() || isDead() || !doom.match().has(ModeTrait.RIVALS);
    }

    public boolean isQueued() {
        return extras.ticket() != 0;
    }

    /** From 1, among those who are connected; 0 if they do not queue. */
    public int placeInQueue() {
        int place = 0;
        for (int slot = 0; slot < doom.players().slots() && isQueued(); slot++) {
            Player other = doom.players().get(slot);
            place += other.isQueued()
                            && !other.is(Status.ABSENT)
                            && other.extras().ticket() <= extras.ticket()
                    ? 1
                    : 0;
        }
        return place;
    }

    /** With the present one, where the mode has {@link ModeTrait#LIVES}. */
    public int livesLeft() {
        return Math.max(1, doom.match().figure(Match.Figure.LIVES)) - extras.livesLost();
    }

    /** Whether they are dead, and must wait for the map to start again. */
    public boolean isOut() {
        return isDead() && doom.match().has(ModeTrait.LIVES) && livesLeft() <= 0;
    }

    /** The score of their team, or where there are no teams their own. */
    public int sideScore() {
        Match match = doom.match();
        return match.has(ModeTrait.TEAMS)
                ? match.score(team())
                : match.hasPoints() ? extras.points() : score(Score.FRAGS);
    }

    /** The label of their team, or where there are no teams their name. */
    public String side() {
        return team() == Team.NONE ? name() : team().label();
    }

    public Team team() {
        return Team.CODES.of(get(TEAM));
    }

    public void setTeam(Team team) {
        set(TEAM, team.ordinal());
    }

    public boolean isAllyOf(Player other) {
        Match match = doom.match();
        return !match.has(ModeTrait.RIVALS) || (match.has(ModeTrait.TEAMS) && team() == other.team());
    }

    public PlayerColour colour() {
        return PlayerColour.CODES.of(get(COLOUR));
    }

    public void setColour(PlayerColour colour) {
        set(COLOUR, colour.ordinal());
    }

    public int score(Score score) {
        return get(SCORES.get(score.ordinal()));
    }

    /** What the mode ranks them by: captures or rounds, else frags, else monsters killed. */
    public int ownScore() {
        Match match = doom.match();
        return match.hasPoints() ? extras.points() : score(match.has(ModeTrait.FRAGS) ? Score.FRAGS : Score.KILLS);
    }

    /** Where frags are the score, they are the team's too. */
    public void addFrags(int frags) {
        addScore(Score.FRAGS, frags);
        if (!doom.match().hasPoints()) {
            doom.match().addScore(team(), frags);
        }
    }

    public void addScore(Score score, int amount) {
        set(SCORES.get(score.ordinal()), score(score) + amount);
    }

    /** The eyes' height above the feet, without the bob. */
    public int viewHeight() {
        return get(VIEW_HEIGHT);
    }

    public void setViewHeight(int height) {
        set(VIEW_HEIGHT, height);
    }

    /** How fast the eyes return to their height after a step or a landing. */
    public int viewSpeed() {
        return get(VIEW_SPEED);
    }

    public void setViewSpeed(int speed) {
        set(VIEW_SPEED, speed);
    }

    /** A binary angle; positive looks up. */
    public int pitch() {
        return get(PITCH);
    }

    public void setPitch(int pitch) {
        set(PITCH, pitch);
    }

    /** For how many more commands they cannot move, as after a teleport. */
    public int freeze() {
        return get(FREEZE);
    }

    public void setFreeze(int commands) {
        set(FREEZE, commands);
    }

    /** Their body's health, but never below zero. Until they have a body, what they brought from the last map; in a copy, what it was given. */
    public int health() {
        Thing body = body();
        return body == null || is(CARRIED_HEALTH) ? get(CARRIED_HEALTH) : Math.max(0, body.health());
    }

    public void setCarriedHealth(int health) {
        set(CARRIED_HEALTH, health);
    }

    public int armor() {
        return get(ARMOR);
    }

    /** 1 absorbs a third of damage, 2 and above half, 0 nothing. */
    public int armorClass() {
        return get(ARMOR_CLASS);
    }

    public void setArmor(int points, int armorClass) {
        set(ARMOR, points);
        set(ARMOR_CLASS, points > 0 ? armorClass : 0);
    }

    public int ammo(Ammo kind) {
        return get(AMMO.get(kind.ordinal()));
    }

    public void setAmmo(Ammo kind, int rounds) {
        set(AMMO.get(kind.ordinal()), rounds);
    }

    public int maxAmmo(Ammo kind) {
        return doom.definitions().ammo(kind).max() * (hasBackpack() ? 2 : 1);
    }

    public boolean hasBackpack() {
        return is(BACKPACK);
    }

    public void setBackpack(boolean carried) {
        set(BACKPACK, carried);
    }

    /** The bits of the {@link DoorKey}s that they hold. */
    public int keys() {
        return get(KEYS);
    }

    public boolean has(DoorKey key) {
        return (keys() & key.bit()) != 0;
    }

    public void setKeys(int bits) {
        set(KEYS, bits);
    }

    /** The bits of the {@link Weapon}s that they own. */
    public int weapons() {
        return get(WEAPONS);
    }

    public boolean has(Weapon weapon) {
        return (weapons() & weapon.bit()) != 0;
    }

    public void setWeapons(int bits) {
        set(WEAPONS, bits);
    }

    /** Whether they own a weapon and have the ammunition for a shot. */
    public boolean canFire(Weapon weapon) {
        WeaponDef def = doom.definitions().weapon(weapon);
        Ammo kind = def.ammo();
        return has(weapon) && (kind == null || ammo(kind) >= def.ammoPerShot());
    }

    /** The weapon in hand. */
    public Weapon weapon() {
        return WEAPON_CODES.of(get(WEAPON));
    }

    public void setWeapon(Weapon weapon) {
        set(WEAPON, weapon.ordinal());
    }

    /** The weapon that they are about to change to. */
    public @Nullable Weapon nextWeapon() {
        return is(NEXT_WEAPON) ? WEAPON_CODES.of(get(NEXT_WEAPON) - 1) : null;
    }

    public void setNextWeapon(@Nullable Weapon weapon) {
        set(NEXT_WEAPON, weapon == null ? 0 : weapon.ordinal() + 1);
    }

    public int weaponAnimation() {
        return get(WEAPON_ANIMATION);
    }

    public int weaponStart() {
        return get(WEAPON_START);
    }

    public void setWeaponAnimation(int firstFrame, int startTic) {
        set(WEAPON_ANIMATION, firstFrame);
        set(WEAPON_START, startTic);
    }

    /** The number of the weapon's frame at a tic; 0 if none shows. */
    public int weaponFrameAt(int tic) {
        return doom.definitions().animations().frameAt(weaponAnimation(), tic - weaponStart());
    }

    public int flashAnimation() {
        return get(FLASH_ANIMATION);
    }

    public int flashStart() {
        return get(FLASH_START);
    }

    public void setFlashAnimation(int firstFrame, int startTic) {
        set(FLASH_ANIMATION, firstFrame);
        set(FLASH_START, startTic);
    }

    /** The number of the muzzle flash's frame at a tic; 0 if none shows. */
    public int flashFrameAt(int tic) {
        return doom.definitions().animations().frameAt(flashAnimation(), tic - flashStart());
    }

    /** How far the weapon is below its place, from 0 to {@link #WEAPON_LOWERED}. */
    public int weaponDrop() {
        return get(WEAPON_DROP);
    }

    public double weaponDropAt(double tic) {
        return sample(WEAPON_DROP, tic);
    }

    /** Moves the weapon from one drop to another, beginning after a tic. */
    public void slideWeapon(int from, int to, int speed, int startTic) {
        set(WEAPON_DROP, from, Integer.signum(to - from) * speed, startTic, to);
    }

    /** The tic at which a timed power ends, or at which another was taken; 0 if they do not have it. */
    public int powerTic(Power power) {
        return get(POWERS.get(power.ordinal()));
    }

    public void setPowerTic(Power power, int tic) {
        set(POWERS.get(power.ordinal()), tic);
    }

    public boolean has(Power power) {
        return power.isTimed() ? powerTic(power) > doom.tic() : powerTic(power) != 0;
    }

    /** How red the view is: it gains the damage taken, up to 100, and loses 1 a tic. */
    public int painAt(int tic) {
        return Math.max(0, get(PAIN_END) - tic);
    }

    public void setPain(int pain) {
        set(PAIN_END, pain == 0 ? 0 : world().tic() + pain);
    }

    /** How golden the view is: it gains 6 for a pickup and loses 1 a tic. */
    public int bonusAt(int tic) {
        return Math.max(0, get(BONUS_END) - tic);
    }

    public void setBonus(int bonus) {
        set(BONUS_END, bonus == 0 ? 0 : world().tic() + bonus);
    }

    /** Who hurt them last. */
    public @Nullable Thing attacker() {
        return doom.things().find(get(ATTACKER));
    }

    public void setAttacker(@Nullable Thing attacker) {
        set(ATTACKER, referenceOf(attacker));
    }

    /** When they last died. */
    public int deathTic() {
        return get(DEATH_TIC);
    }

    public void setDeathTic(int tic) {
        set(DEATH_TIC, tic);
    }

    /** Takes them out of play, keeping the flags that their body gives up meanwhile. */
    public void suspend(int bodyFlags) {
        setStatus(Status.ABSENT, true);
        set(ABSENT_TIC, world().tic());
        set(STOWED_FLAGS, bodyFlags);
    }

    /** For how long they have been out of play. */
    public int absentTics() {
        return world().tic() - get(ABSENT_TIC);
    }

    public void setAbsentTics(int tics) {
        set(ABSENT_TIC, world().tic() - tics);
    }

    /** Undoes {@link #suspend}, putting off every deadline by the time that they missed. Returns the body's flags. */
    public int resume() {
        int missed = absentTics();
        Stream.concat(POWERS.stream(), Stream.of(PAIN_END, BONUS_END, DEATH_TIC))
                .filter(this::is)
                .forEach(deadline -> set(deadline, get(deadline) + missed));
        Stream.of(WEAPON_START, FLASH_START, WEAPON_DROP.start()).forEach(start -> set(start, get(start) + missed));
        int bodyFlags = get(STOWED_FLAGS);
        set(STOWED_FLAGS, 0);
        set(ABSENT_TIC, 0);
        setStatus(Status.ABSENT, false);
        return bodyFlags;
    }
}
