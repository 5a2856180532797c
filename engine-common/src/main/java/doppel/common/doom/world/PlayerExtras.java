package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Table;
import org.jspecify.annotations.Nullable;

/**
 * The home of new per-player fields, as the players' table is nearly full and version 1.0 needs all that is in it. A
 * player's row has their slot and is made by the first write. Until then, as in a world of 1.0, every field is zero.
 */
public final class PlayerExtras {
    private static final Layout.Builder FIELDS = Layout.named("playerExtras");
    private static final Field SEAT = FIELDS.owner("seat");
    private static final Field POINTS = FIELDS.integer("points", EVERYONE);
    private static final Field LIVES_LOST = FIELDS.integer("livesLost", EVERYONE);
    private static final Field TICKET = FIELDS.integer("ticket", EVERYONE);
    private static final Field BENCHED = FIELDS.integer("benched", SERVER);
    private static final Field ACTIVE_TIC = FIELDS.integer("activeTic", SERVER);
    private static final Field NEXT_SWITCH_TIC = FIELDS.integer("nextSwitchTic", SERVER);
    private static final Field CHOSEN_COLOUR = FIELDS.integer("chosenColour", SERVER);
    private static final Field STEERING = FIELDS.integer("steering", SERVER);
    private static final Field ON_PICKUP = FIELDS.integer("onPickup", Audience.OWNER);
    private static final Field WEAPON_ORDER = FIELDS.integer("weaponOrder", Audience.OWNER);
    private static final Field GOD = FIELDS.integer("god", EVERYONE);
    private static final Field NOCLIP = FIELDS.integer("noclip", SERVER);
    private static final Field REVEALED = FIELDS.integer("revealed", Audience.OWNER);
    static final Layout LAYOUT = FIELDS.build();

    private final Table table;
    private final Player player;

    PlayerExtras(Table table, Player player) {
        this.table = table;
        this.player = player;
    }

    /** Flags captured, or rounds won. */
    public int points() {
        return get(POINTS);
    }

    public void setPoints(int value) {
        set(POINTS, value);
    }

    /** Whether their last command had a key of movement down. It is kept only where a doll may ride a conveyor. */
    public boolean isSteering() {
        return get(STEERING) != 0;
    }

    public void setSteering(boolean steering) {
        set(STEERING, steering ? 1 : 0);
    }

    /** Since the map last started. */
    public int livesLost() {
        return get(LIVES_LOST);
    }

    public void setLivesLost(int value) {
        set(LIVES_LOST, value);
    }

    /** Of those who queue to play, the one with the lowest goes first. 0 for all others. */
    public int ticket() {
        return get(TICKET);
    }

    public void setTicket(int value) {
        set(TICKET, value);
    }

    /** Whether they watch by their own choice or the rules', whatever kind of seat they have. */
    public boolean isBenched() {
        return get(BENCHED) != 0;
    }

    public void setBenched(boolean benched) {
        set(BENCHED, benched ? 1 : 0);
    }

    /** When they last did anything, to the second, where idleness is timed. */
    public int activeTic() {
        return get(ACTIVE_TIC);
    }

    public void setActiveTic(int value) {
        set(ACTIVE_TIC, value);
    }

    /** From when they may change sides or begin to play again. */
    public int nextSwitchTic() {
        return get(NEXT_SWITCH_TIC);
    }

    public void setNextSwitchTic(int value) {
        set(NEXT_SWITCH_TIC, value);
    }

    /** What they wear outside teams; null if they leave that to the rules. */
    public @Nullable PlayerColour chosenColour() {
        return get(CHOSEN_COLOUR) == 0 ? null : PlayerColour.CODES.of(get(CHOSEN_COLOUR) - 1);
    }

    public void setChosenColour(@Nullable PlayerColour colour) {
        set(CHOSEN_COLOUR, colour == null ? 0 : colour.ordinal() + 1);
    }

    public WeaponPreferences weaponPreferences() {
        return WeaponPreferences.of(get(ON_PICKUP), get(WEAPON_ORDER));
    }

    public void setWeaponPreferences(WeaponPreferences preferences) {
        set(ON_PICKUP, preferences.onPickup().ordinal());
        set(WEAPON_ORDER, preferences.orderCode());
    }

    public boolean isGod() {
        return get(GOD) != 0;
    }

    public void setGod(boolean on) {
        set(GOD, on ? 1 : 0);
    }

    /** The rules keep their body's flag in step with this, and clients predict by the flag. */
    public boolean hasNoclip() {
        return get(NOCLIP) != 0;
    }

    public void setNoclip(boolean on) {
        set(NOCLIP, on ? 1 : 0);
    }

    /** What a cheat shows on their automap: 1 for every line, 2 for every thing too. */
    public int revealed() {
        return get(REVEALED);
    }

    public void setRevealed(int level) {
        set(REVEALED, level);
    }

    int get(Field field) {
        return exists() ? table.get(player.slot(), field) : 0;
    }

    void set(Field field, int value) {
        if (value == get(field)) {
            return;
        }
        if (!exists()) {
            table.createAt(player.slot());
            table.set(player.slot(), SEAT.index(), player.seat());
        }
        table.set(player.slot(), field.index(), value);
    }

    public void remove() {
        if (exists()) {
            table.remove(player.slot());
        }
    }

    /** A mirror may still have the row of the slot's last player. */
    private boolean exists() {
        return table.has(player.slot()) && table.owner(player.slot()) == player.seat();
    }
}
