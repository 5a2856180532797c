package doppel.server.doom.match;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.state.Seat;

/** What passes from one map's world to the next: the rules, the teams, and in a campaign what each survivor holds. */
public final class CarryOver {
    private CarryOver() {}

    public static void rules(Match from, Match to) {
        to.copyOptions(from);
        to.setLabel(Label.PATCH, from.label(Label.PATCH));
    }

    /** Everyone arrives absent and with no body, until they are joined. Keys and powers stay behind. */
    public static void players(DoomWorld from, DoomWorld to) {
        Match match = from.match();
        boolean campaign = match.has(ModeTrait.CAMPAIGN)
                && !match.isPlaying()
                && match.figure(Figure.ENDS_EPISODE) == 0
                && match.label(Label.NEXT_MAP).equals(to.match().map());
        for (Player before : from.players()) {
            Seat seat = to.seats().find(before.seat());
            if (seat != null) {
                Player after = to.createPlayer(seat);
                after.setStatus(Status.ABSENT, true);
                after.setStatus(Status.SPECTATOR, before.isSpectator());
                after.setTeam(before.team());
                after.setColour(before.colour());
                if (campaign && before.health() > 0) {
                    inventory(before, after);
                } else if (campaign && before.isDead() && match.has(DoomOptions.KEEP_INVENTORY)) {
                    inventory(before, after);
                    after.setCarriedHealth(to.definitions().misc(Misc.INITIAL_HEALTH));
                }
            }
        }
    }

    private static void inventory(Player before, Player after) {
        after.setCarriedHealth(before.health());
        after.setArmor(before.armor(), before.armorClass());
        after.setWeapons(before.weapons());
        after.setWeapon(before.weapon());
        after.setBackpack(before.hasBackpack());
        Ammo.ALL.forEach(kind -> after.setAmmo(kind, before.ammo(kind)));
    }
}
