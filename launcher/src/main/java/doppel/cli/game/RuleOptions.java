package doppel.cli.game;

import doppel.common.doom.world.MatchFlag;
import doppel.server.doom.DoomOptions;
import java.util.EnumMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The switches of Doom's rules. Those that are not given keep the mode's usual value. */
final class RuleOptions {
    private final Map<MatchFlag, Boolean> given = new EnumMap<>(MatchFlag.class);

    @Option(names = "--no-monsters", description = "Leave the monsters out.")
    void noMonsters(boolean on) {
        given.put(MatchFlag.NO_MONSTERS, on);
    }

    @Option(names = "--fast", description = "Fast monsters.")
    void fast(boolean on) {
        given.put(MatchFlag.FAST_MONSTERS, on);
    }

    @Option(names = "--respawn", description = "Monsters come back.")
    void respawn(boolean on) {
        given.put(MatchFlag.RESPAWNING_MONSTERS, on);
    }

    @Option(names = "--friendly-fire", description = "Players on one side can hurt each other.")
    void friendlyFire(boolean on) {
        given.put(MatchFlag.FRIENDLY_FIRE, on);
    }

    @Option(
            names = "--shared-keys",
            negatable = true,
            description = "A key that one finds is everyone's. Default in co-op.")
    void sharedKeys(Boolean on) {
        given.put(MatchFlag.SHARED_KEYS, on);
    }

    @Option(names = "--weapons-stay", negatable = true, description = "Weapons stay for the other players. Default.")
    void weaponsStay(Boolean on) {
        given.put(MatchFlag.WEAPONS_STAY, on);
    }

    @Option(names = "--items-respawn", negatable = true, description = "Items come back. Default in deathmatch.")
    void itemsRespawn(Boolean on) {
        given.put(MatchFlag.ITEMS_RESPAWN, on);
    }

    @Option(
            names = "--altdeath",
            negatable = true,
            description = "Weapons are taken, and all items come back; or the reverse.")
    void altDeath(Boolean on) {
        given.put(MatchFlag.WEAPONS_STAY, !on);
        given.put(MatchFlag.ITEMS_RESPAWN, on);
    }

    @Option(names = "--multiplayer-things", description = "Co-op has the things marked for multiplayer only.")
    void multiplayerThings(boolean on) {
        given.put(MatchFlag.MULTIPLAYER_THINGS, on);
    }

    @Option(names = "--keep-inventory", description = "In co-op the dead keep their weapons and ammunition.")
    void keepInventory(boolean on) {
        given.put(MatchFlag.KEEP_INVENTORY, on);
    }

    @Option(names = "--free-aim", description = "Shots go where the player looks, with no autoaim.")
    void freeAim(boolean on) {
        given.put(MatchFlag.FREE_AIM, on);
    }

    @Option(names = "--no-exit", description = "In deathmatch, exits do nothing.")
    void noExit(boolean on) {
        given.put(MatchFlag.NO_EXIT, on);
    }

    @Option(names = "--god", description = "Players take no damage.")
    void god(boolean on) {
        given.put(MatchFlag.GOD, on);
    }

    @Option(names = "--wake", description = "Every monster hunts from the start.")
    void wake(boolean on) {
        given.put(MatchFlag.WAKE, on);
    }

    DoomOptions applyTo(DoomOptions usual) {
        DoomOptions options = usual;
        for (Map.Entry<MatchFlag, Boolean> setting : given.entrySet()) {
            options = options.with(setting.getKey(), setting.getValue());
        }
        return options;
    }
}
