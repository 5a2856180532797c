package doppel.server.doom.specials;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.state.Rows;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a floor does to those who stand on it: damage, death, secrets and exits. */
final class Hazards {
    private static final int DAMAGE_TICS = 32;
    private static final int LEAKING_DAMAGE = 20;
    private static final int LEAK_CHANCE = 5;
    private static final int EXIT_HEALTH = 10;

    /** More than any power-up stops. */
    private static final int FATAL_DAMAGE = 10_000;

    private final DoomWorld doom;
    private final Riders riders;
    private final Dice dice;
    private final MapCallbacks callbacks;

    /** Whether a floor kills monsters, or will. Types are only ever copied, so most maps can be spared the search. */
    private final boolean deadlyToMonsters;

    Hazards(DoomWorld doom, Riders riders, MapCallbacks callbacks) {
        this.riders = riders;
        this.doom = doom;
        this.callbacks = callbacks;
        dice = doom.dice();
        deadlyToMonsters = doom.match().has(Quirk.MBF21_MAPS)
                && IntStream.concat(
                                doom.level().sectors().stream().mapToInt(Sector::special),
                                Mover.in(doom.level()).stream().mapToInt(Mover::newSpecial))
                        .anyMatch(special -> special != Mover.NONE && SectorSpecials.killsMonsters(special));
    }

    void tic() {
        for (int slot = 0; deadlyToMonsters && slot < doom.level().sectors().slots(); slot++) {
            if (SectorSpecials.killsMonsters(doom.level().sector(slot).special())) {
                killMonsters(doom.level().sector(slot));
            }
        }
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

    /** Whatever can be shot counts, barrels too, unless it flies or is a player. */
    private void killMonsters(Sector sector) {
        List<Thing> things = riders.near(sector);
        for (int index = 0; index < things.size(); index++) {
            Thing thing = things.get(index);
            if (thing.exists()
                    && thing.sector() == sector.slot()
                    && thing.z() == thing.floorZ()
                    && thing.has(Flags.SHOOTABLE)
                    && !thing.has(Flags.FLOAT)
                    && !thing.isPlayer()) {
                callbacks.hurt(thing, FATAL_DAMAGE);
            }
        }
    }

    /** The death that a living player's floor has for them, if any. */
    SectorSpecials.@Nullable Death deathUnder(Player player, Thing body) {
        Sector sector = doom.level().sector(body.sector());
        return player.isPlaying() && !player.isDead() && body.z() == sector.floor(doom.tic() - 1)
                ? deathIn(sector)
                : null;
    }

    private SectorSpecials.@Nullable Death deathIn(Sector sector) {
        return doom.match().has(Quirk.MBF21_MAPS) ? SectorSpecials.death(sector.special()) : null;
    }

    void kill(SectorSpecials.Death death, Player player, Thing body) {
        switch (death) {
            case UNLESS_PROTECTED -> {
                if (!player.has(Power.RADIATION_SUIT) && !player.has(Power.INVULNERABILITY)) {
                    callbacks.hurt(body, FATAL_DAMAGE);
                }
            }
            case ALWAYS -> callbacks.hurt(body, FATAL_DAMAGE);
            case ALL_AND_EXIT, ALL_AND_SECRET_EXIT -> {
                doom.playing()
                        .flatMap(each -> Stream.ofNullable(each.body()))
                        .forEach(each -> callbacks.hurt(each, FATAL_DAMAGE));
                callbacks.exit(death == SectorSpecials.Death.ALL_AND_SECRET_EXIT);
            }
        }
    }

    private void standOn(Sector sector, Player player, Thing body) {
        int special = sector.special();
        if (SectorSpecials.isSecret(special)) {
            sector.setSpecial(SectorSpecials.found(special));
            callbacks.secretFound(body);
        }
        if (deathIn(sector) != null) {
            return;
        }
        int damage = SectorSpecials.damage(special);
        boolean exit = special == SectorSpecials.DEADLY_EXIT;
        if (exit) {
            // Otherwise a god would never be hurt enough to leave.
            player.extras().setGod(false);
        }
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
