package doppel.server.doom.items;

import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.Player;

/**
 * One kind of item.
 *
 * @param message the BEX key of what the player is told
 */
record Pickup(Kind kind, String message, Gift gift) {
    /** Decides the sound, and who else can have the item. */
    enum Kind {
        SUPPLY(Sounds.ITEM),
        KEY(Sounds.ITEM),
        WEAPON(Sounds.WEAPON),
        POWER(Sounds.POWER_UP);

        final int sound;

        Kind(int sound) {
            this.sound = sound;
        }
    }

    /** How an item comes to a player, which sets how much ammunition it holds. */
    enum Offer {
        PLACED,
        DROPPED,
        /** Stays where it is, for each player to take once. */
        LASTING
    }

    /** Gives the item, and returns whether the player had a use for it. */
    interface Gift {
        boolean give(Player player, Offer offer);
    }
}
