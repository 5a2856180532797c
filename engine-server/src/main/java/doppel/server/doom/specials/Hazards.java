package doppel.server.doom.specials;

import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.state.Rows;

/** What a floor does to the players who stand on it: damage, secrets, and the exit that takes nearly all their health. */
final class Hazards {
    private static final int DAMAGE_TICS = 32;
    private static final int LEAKING_DAMAGE = 20;
    private static final int LEAK_CHANCE = 5;
    private static final int EXIT_HEALTH = 10;

    private final DoomWorld doom;
    private final Dice dice;
    private final MapCallbacks callbacks;

    Hazards(DoomWorld doom, MapCallbacks callbacks) {
        this.doom = doom;
        this.callbacks = callbacks;
        dice = doom.dice();
    }

    void tic() {
        Rows<Player> players = doom.players();
        for (int slot = 0; slot < players.slots(); slot++) {
            Player player = players.get(slot);
            Thing body = player.isPlaying() && !player.isDead() ? player.body() : null;
            if (body != null) {
                Sector sector = doom.level().sector(body.sector());
                if (sector.special() != 0 && body.z() == sector.floor()) {
                    standOn(sector, player, body);
                }
            }
        }
    }

    private void standOn(Sector sector, Player player, Thing body) {
        int special = sector.special();
        if (SectorSpecials.isSecret(special)) {
            sector.setSpecial(SectorSpecials.found(special));
            callbacks.secretFound(body);
        }
        int damage = SectorSpecials.damage(special);
        boolean exit = special == SectorSpecials.DEADLY_EXIT;
        if (damage > 0 && doom.tic() % DAMAGE_TICS == 1 && (exit || getsThroughSuit(player, damage))) {
            callbacks.hurt(body, damage);
        }
        if (exit && body.health() <= EXIT_HEALTH) {
            callbacks.exit(false);
        }
    }

    private boolean getsThroughSuit(Player player, int damage) {
        return !player.has(Power.RADIATION_SUIT) || (damage == LEAKING_DAMAGE && dice.roll() < LEAK_CHANCE);
    }
}
