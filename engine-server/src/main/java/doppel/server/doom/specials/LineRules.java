package doppel.server.doom.specials;

import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapFlags;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;

/**
 * Leaves a new map's lines with the flags and types that its engine knew. Clients predict from the lines alone, and so
 * need not know which engine that was.
 */
public final class LineRules {
    private LineRules() {}

    public static void apply(MapData map, DoomWorld doom) {
        Match match = doom.match();
        for (Line line : doom.level().lines()) {
            int flags = MapFlags.ofLine(map.lines().get(line.slot()).flags(), !match.has(Quirk.NO_RESERVED_FLAG));
            boolean mbf21 = match.has(Quirk.MBF21_MAPS);
            line.setFlag(Line.BLOCKS_LAND_MONSTERS, mbf21 && (flags & MapFlags.BLOCKS_LAND_MONSTERS) != 0);
            line.setFlag(Line.BLOCKS_PLAYERS, mbf21 && (flags & MapFlags.BLOCKS_PLAYERS) != 0);
            line.setFlag(Line.PASS_USE, !match.has(Quirk.NO_BOOM_MAPS) && (flags & Line.PASS_USE) != 0);
            if (!works(line.special(), match)) {
                line.setSpecial(0);
            }
        }
    }

    private static boolean works(int type, Match match) {
        if (LineSpecials.isMbf21s(type)) {
            return match.has(Quirk.MBF21_MAPS);
        }
        return !(match.has(Quirk.NO_BOOM_MAPS) && LineSpecials.needsBoom(type))
                && !(match.has(Quirk.NO_WALK_OVER_CRUSHERS) && LineSpecials.isWalkOverCrusher(type));
    }
}
