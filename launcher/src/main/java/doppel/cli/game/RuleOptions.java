package doppel.cli.game;

import doppel.cli.config.HelpHeading;
import doppel.common.doom.world.MatchFlag;
import doppel.server.doom.DoomOptions;
import java.util.EnumMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The switches of Doom's rules. Those that are not given keep the mode's usual value. */
@HelpHeading("Rules")
final class RuleOptions {
    private final Map<MatchFlag, Boolean> given = new EnumMap<>(MatchFlag.class);

    @Option(names = "--no-monsters", order = 1, description = "Leave the monsters out.")
    void noMonsters(boolean on) {
        given.put(MatchFlag.NO_MONSTERS, on);
    }

    @Option(names = "--fast", order = 2, description = "Monsters and their missiles are faster.")
    void fast(boolean on) {
        given.put(MatchFlag.FAST_MONSTERS, on);
    }

    @Option(names = "--respawn", order = 3, description = "Dead monsters come back.")
    void respawn(boolean on) {
        given.put(MatchFlag.RESPAWNING_MONSTERS, on);
    }

    @Option(names = "--friendly-fire", order = 4, description = "Players on one side can hurt each other.")
    void friendlyFire(boolean on) {
        given.put(MatchFlag.FRIENDLY_FIRE, on);
    }

    @Option(
            names = "--shared-keys",
            negatable = true,
            order = 5,
            description = "A key that one finds is everyone's. Default: on in co-op.")
    void sharedKeys(Boolean on) {
        given.put(MatchFlag.SHARED_KEYS, on);
    }

    @Option(
            names = "--weapons-stay",
            negatable = true,
            order = 6,
            description = "Weapons stay for the other players. Default: on.")
    void weaponsStay(Boolean on) {
        given.put(MatchFlag.WEAPONS_STAY, on);
    }

    @Option(
            names = "--items-respawn",
            negatable = true,
            order = 7,
            description = "Items come back. Default: on, except in co-op.")
    void itemsRespawn(Boolean on) {
        given.put(MatchFlag.ITEMS_RESPAWN, on);
    }

    @Option(
            names = "--altdeath",
            negatable = true,
            order = 8,
            description = "Short for --no-weapons-stay --items-respawn; with no-, the reverse.")
    void altDeath(Boolean on) {
        given.put(MatchFlag.WEAPONS_STAY, !on);
        given.put(MatchFlag.ITEMS_RESPAWN, on);
    }

    @Option(
            names = "--multiplayer-things",
            order = 9,
            description = "Co-op has the things marked for multiplayer only.")
    void multiplayerThings(boolean on) {
        given.put(MatchFlag.MULTIPLAYER_THINGS, on);
    }

    @Option(
            names = "--keep-inventory",
            order = 10,
            description = "In co-op the dead keep their weapons and ammunition.")
    void keepInventory(boolean on) {
        given.put(MatchFlag.KEEP_INVENTORY, on);
    }

    @Option(names = "--free-aim", order = 11, description = "Shots go where the player looks, with no autoaim.")
    void freeAim(boolean on) {
        given.put(MatchFlag.FREE_AIM, on);
    }

    @Option(names = "--no-exit", order = 12, description = "In deathmatch, exits do nothing.")
    void noExit(boolean on) {
        given.put(MatchFlag.NO_EXIT, on);
    }

    @Option(names = "--god", order = 13, description = "For benchmarks: players take no damage.")
    void god(boolean on) {
        given.put(MatchFlag.GOD, on);
    }

    @Option(names = "--wake", order = 14, description = "For benchmarks: every monster hunts from the start.")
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
