package doppel.server.doom;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.MatchFlag;
import doppel.common.doom.world.Mode;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a new game begins. They are written into its world, so a loaded save keeps its own.
 *
 * @param map empty for the first of the rotation, or else of the content
 * @param skill from 1 to 5
 * @param fragLimit 0 for none
 * @param timeLimitMinutes 0 for none
 * @param rotation the maps to play in turn; empty to follow the content's own order
 */
public record DoomOptions(
        String map,
        int skill,
        Mode mode,
        Set<MatchFlag> settings,
        int fragLimit,
        int timeLimitMinutes,
        List<String> rotation,
        long seed) {
    private static final int TICS_PER_MINUTE = 60 * Definitions.TICS_PER_SECOND;

    public DoomOptions {
        if (skill < 1 || skill > 5) {
            throw new DoppelException("skill " + skill + " does not exist: choose from 1 to 5");
        }
        if (fragLimit < 0 || timeLimitMinutes < 0) {
            throw new DoppelException("a frag or time limit cannot be negative: use 0 for none");
        }
        map = map.toUpperCase(Locale.ROOT);
        settings = Set.copyOf(settings);
        rotation = rotation.stream().map(name -> name.toUpperCase(Locale.ROOT)).toList();
    }

    /** A mode's usual settings, on the first map at skill 3, with no limits and seed 0. */
    public static DoomOptions of(Mode mode) {
        return new DoomOptions("", 3, mode, mode.usual(), 0, 0, List.of(), 0);
    }

    public DoomOptions withMap(String name) {
        return new DoomOptions(name, skill, mode, settings, fragLimit, timeLimitMinutes, rotation, seed);
    }

    public DoomOptions withSkill(int level) {
        return new DoomOptions(map, level, mode, settings, fragLimit, timeLimitMinutes, rotation, seed);
    }

    public DoomOptions with(MatchFlag setting, boolean on) {
        Set<MatchFlag> changed = Arrays.stream(MatchFlag.values())
                .filter(each -> each == setting ? on : settings.contains(each))
                .collect(Collectors.toSet());
        return new DoomOptions(map, skill, mode, changed, fragLimit, timeLimitMinutes, rotation, seed);
    }

    /** Doom's second kind of deathmatch: weapons are taken like any item, and all come back. */
    public DoomOptions altDeath() {
        return with(MatchFlag.WEAPONS_STAY, false).with(MatchFlag.ITEMS_RESPAWN, true);
    }

    public DoomOptions withLimits(int frags, int minutes) {
        return new DoomOptions(map, skill, mode, settings, frags, minutes, rotation, seed);
    }

    public DoomOptions withRotation(List<String> maps) {
        return new DoomOptions(map, skill, mode, settings, fragLimit, timeLimitMinutes, maps, seed);
    }

    public DoomOptions withSeed(long newSeed) {
        return new DoomOptions(map, skill, mode, settings, fragLimit, timeLimitMinutes, rotation, newSeed);
    }

    void writeTo(Match match) {
        match.setRules(mode, skill, settings);
        match.setFigure(Figure.FRAG_LIMIT, fragLimit);
        match.setFigure(Figure.TIME_LIMIT_TICS, Fixed.saturate((long) timeLimitMinutes * TICS_PER_MINUTE));
        match.setLabel(Match.Label.ROTATION, String.join(" ", rotation));
    }
}
