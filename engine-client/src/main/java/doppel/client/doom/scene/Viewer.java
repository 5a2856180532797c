package doppel.client.doom.scene;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Power;
import doppel.common.doom.weapons.WeaponGuess;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Row;

/** What a picture owes to whose eyes it is seen through: the weapon, the tints and the powers. One is reused. */
public final class Viewer {
    /** In place of a colormap row, when light falls as usual. */
    public static final int NO_FIXED_ROW = -1;

    private static final int INVERSE_ROW = 32;
    private static final int AMPLIFIED_ROW = 1;
    private static final int BLINKING_TICS = 128;
    private static final int BLINK_BIT = 8;
    private static final int BERSERK_PAIN = 12;
    private static final int BERSERK_TICS_PER_PAIN = 64;
    private static final int FIRST_RED = 1;
    private static final int FIRST_GOLD = 9;
    private static final int SUIT_GREEN = 13;
    private static final int COUNT_PER_TINT = 8;

    private final WeaponGuess guess = new WeaponGuess();
    private int body = Reference.NONE;
    private int weaponFrame;
    private int flashFrame;
    private double weaponDrop;
    private double swayX;
    private double swayY;
    private boolean invisible;
    private int fixedRow = NO_FIXED_ROW;
    private int tint;

    /** A camera that is nobody's: every body shows, and no weapon or tint. */
    public Viewer detach() {
        body = Reference.NONE;
        invisible = false;
        fixedRow = NO_FIXED_ROW;
        tint = 0;
        weaponDrop = 0;
        return showWeapon(0, 0).swayWeapon(0, 0);
    }

    /** Sees as a player does at a moment. The weapon's sway stays as it was. */
    public Viewer lookThrough(DoomWorld doom, Player player, double moment) {
        int tic = (int) Math.floor(moment);
        body = Row.referenceOf(player.body());
        invisible = shows(player, Power.INVISIBILITY, tic);
        if (player.powerTic(Power.INVULNERABILITY) > tic) {
            fixedRow = shows(player, Power.INVULNERABILITY, tic) ? INVERSE_ROW : NO_FIXED_ROW;
        } else {
            fixedRow = shows(player, Power.LIGHT_AMPLIFIER, tic) ? AMPLIFIED_ROW : NO_FIXED_ROW;
        }
        int rage = player.powerTic(Power.BERSERK) == 0
                ? 0
                : BERSERK_PAIN - (tic - player.powerTic(Power.BERSERK)) / BERSERK_TICS_PER_PAIN;
        tint = tintFor(
                Math.max(player.painAt(tic), rage), player.bonusAt(tic), shows(player, Power.RADIATION_SUIT, tic));
        weaponDrop = player.weaponDropAt(moment) / Fixed.ONE;
        if (player.isSpectator()) {
            return showWeapon(0, 0);
        }
        Thing figure = player.body();
        if (player.weaponAnimation() == 0 && figure != null && !player.isDead()) {
            guess.follow(doom, player, figure);
            return showWeapon(guess.frame(), guess.flash());
        }
        return showWeapon(player.weaponFrameAt(tic), player.flashFrameAt(tic));
    }

    /** Frames by number, 0 for none: for a shot that the server has yet to confirm, or to hide the weapon. */
    public Viewer showWeapon(int weaponFrame, int flashFrame) {
        this.weaponFrame = weaponFrame;
        this.flashFrame = flashFrame;
        return this;
    }

    /** In pixels of a 320 by 200 screen, rightwards and downwards. */
    public Viewer swayWeapon(double x, double y) {
        swayX = x;
        swayY = y;
        return this;
    }

    /** The reference of the thing that the eye is in, which is not drawn. */
    public int body() {
        return body;
    }

    public int weaponFrame() {
        return weaponFrame;
    }

    public int flashFrame() {
        return flashFrame;
    }

    public double weaponX() {
        return swayX;
    }

    public double weaponY() {
        return swayY + weaponDrop;
    }

    public boolean isInvisible() {
        return invisible;
    }

    /** The colormap row that a power puts on everything, or {@link #NO_FIXED_ROW}. */
    public int fixedRow() {
        return fixedRow;
    }

    /** Which of the palettes in PLAYPAL the view is in. */
    public int tint() {
        return tint;
    }

    /** By how many of its sixteen steps the muzzle flash raises every light. */
    public int extraLight(Definitions definitions) {
        if (flashFrame == 0) {
            return 0;
        }
        return definitions.frame(flashFrame).action() == Action.LIGHT2 ? 2 : 1;
    }

    /** Pain hides a pickup, which hides the radiation suit. As in Doom, the faintest red and gold never show. */
    private static int tintFor(int pain, int bonus, boolean suit) {
        if (pain > 0) {
            return Math.min(FIRST_RED + 1 + (pain - 1) / COUNT_PER_TINT, FIRST_GOLD - 1);
        }
        if (bonus > 0) {
            return Math.min(FIRST_GOLD + 1 + (bonus - 1) / COUNT_PER_TINT, SUIT_GREEN - 1);
        }
        return suit ? SUIT_GREEN : 0;
    }

    /** A power blinks as it runs out. */
    private static boolean shows(Player player, Power power, int tic) {
        int left = player.powerTic(power) - tic;
        return left > BLINKING_TICS || (left > 0 && (left & BLINK_BIT) != 0);
    }
}
