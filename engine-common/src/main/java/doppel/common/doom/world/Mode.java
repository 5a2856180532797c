package doppel.common.doom.world;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What both sides know of a game mode. Its rules are the server's.
 *
 * @param label its name in flags, files and listings
 * @param title its name in menus
 * @param usual the values of options that hold unless the host says otherwise, by their keys
 */
public record Mode(String label, String title, Set<ModeTrait> traits, Map<String, String> usual) {
    public static final Mode COOP =
            new Mode("coop", "Co-op", Set.of(ModeTrait.CAMPAIGN), Map.of("weapons-stay", "on", "shared-keys", "on"));
    public static final Mode DEATHMATCH = new Mode(
            "deathmatch",
            "Deathmatch",
            Set.of(ModeTrait.RIVALS, ModeTrait.FRAGS),
            Map.of("weapons-stay", "on", "items-respawn", "on"));
    public static final Mode TEAM = new Mode(
            "team", "Team deathmatch", Set.of(ModeTrait.RIVALS, ModeTrait.FRAGS, ModeTrait.TEAMS), DEATHMATCH.usual);

    /** Those that a host is offered. */
    public static final List<Mode> ALL = List.of(COOP, DEATHMATCH, TEAM);

    /** Those that version 1.0 knows, by its numbers. */
    public static final List<Mode> NUMBERED = List.of(COOP, DEATHMATCH, TEAM);

    /** The mode with this label, in any letter case. */
    public static Optional<Mode> find(String label) {
        return ALL.stream().filter(mode -> mode.label.equalsIgnoreCase(label)).findFirst();
    }

    public static Mode named(String label) {
        return DoomOptions.MODE.parse(label);
    }

    public boolean has(ModeTrait trait) {
        return traits.contains(trait);
    }
}
