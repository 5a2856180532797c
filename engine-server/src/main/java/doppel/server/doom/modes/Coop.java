package doppel.server.doom.modes;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.MapFlags;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import java.util.Collections;
import java.util.List;

/** Everyone against the monsters, from exit to exit. With one player it is single player. */
class Coop implements GameMode {
    final DoomWorld doom;

    Coop(DoomWorld doom) {
        this.doom = doom;
    }

    @Override
    public int excludingFlags() {
        return doom.match().has(DoomOptions.MULTIPLAYER_THINGS) ? MapFlags.NOT_COOP : MapFlags.NOT_SINGLE;
    }

    /** Each has their own start, in the order of their seats. */
    @Override
    public List<Start> startsFor(Player player, Thing body) {
        List<Start> starts = doom.startsPreferring(start -> start.number() != Start.DEATHMATCH);
        long earlier = doom.participants()
                .filter(other -> other.slot() < player.slot())
                .count();
        Collections.rotate(starts, (int) -earlier);
        return starts;
    }

    /** Those who are there as the map begins have not arrived from anywhere. */
    @Override
    public boolean arrivesInFog() {
        return doom.match().playedTics() > Definitions.TICS_PER_SECOND;
    }

    @Override
    public boolean keepsInventory() {
        return doom.match().has(DoomOptions.KEEP_INVENTORY);
    }

    @Override
    public int keysFor(Player player) {
        return doom.match().has(DoomOptions.SHARED_KEYS) ? doom.match().figure(Figure.KEYS_FOUND) : player.keys();
    }

    @Override
    public boolean leavesItemsForOthers(Player taker) {
        return doom.participants().anyMatch(other -> other != taker);
    }

    @Override
    public int clipsInLastingWeapon() {
        return 2;
    }
}
