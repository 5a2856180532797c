package doppel.common.doom.world;

import java.util.HashMap;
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

    public static final Mode DUEL = new Mode("duel", "Duel", DEATHMATCH.traits, contest(Map.of("frag-limit", "20")));
    public static final Mode CTF = new Mode(
            "ctf",
            "Capture the flag",
            Set.of(ModeTrait.RIVALS, ModeTrait.FRAGS, ModeTrait.TEAMS, ModeTrait.FLAGS),
            contest(Map.of("score-limit", "5")));
    public static final Mode SURVIVAL = new Mode(
            "survival",
            "Survival",
            Set.of(ModeTrait.CAMPAIGN, ModeTrait.LIVES),
            Map.of("weapons-stay", "on", "shared-keys", "on", "lives", "3", "idle-seconds", "180"));
    public static final Mode LMS = new Mode(
            "lms",
            "Last one standing",
            Set.of(ModeTrait.RIVALS, ModeTrait.FRAGS, ModeTrait.LIVES, ModeTrait.ROUNDS),
            contest(Map.of("score-limit", "5", "lives", "1")));
    public static final Mode TEAM_LMS = new Mode(
            "team-lms",
            "Last team standing",
            Set.of(ModeTrait.RIVALS, ModeTrait.FRAGS, ModeTrait.TEAMS, ModeTrait.LIVES, ModeTrait.ROUNDS),
            LMS.usual);

    /** Those that a host is offered. */
    public static final List<Mode> ALL = List.of(COOP, DEATHMATCH, TEAM, DUEL, CTF, SURVIVAL, LMS, TEAM_LMS);

    /** Those that version 1.0 knows, by its numbers. */
    public static final List<Mode> NUMBERED = List.of(COOP, DEATHMATCH, TEAM);

    /** What is usual where people meet to find a winner, with a mode's own limits. */
    private static Map<String, String> contest(Map<String, String> limits) {
        Map<String, String> usual = new HashMap<>(limits);
        usual.putAll(DEATHMATCH.usual);
        List.of("warm-up", "overtime", "no-exit", "no-monsters", "fog").forEach(key -> usual.put(key, "on"));
        usual.put("idle-seconds", "180");
        return Map.copyOf(usual);
    }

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
