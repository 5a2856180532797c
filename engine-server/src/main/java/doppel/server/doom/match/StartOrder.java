package doppel.server.doom.match;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where a player usually appears. */
record StartOrder(DoomWorld doom) {
    private static final int START_DRAWS = 3;

    /** The best first. Never empty. */
    List<Start> of(Player player, Thing body) {
        return doom.match().has(ModeTrait.RIVALS) ? forRival(player, body) : forAlly(player);
    }

    /** Each has their own start, in the order of their seats. */
    private List<Start> forAlly(Player player) {
        List<Start> starts = doom.startsPreferring(start -> start.number() != Start.DEATHMATCH);
        long earlier = doom.participants()
                .filter(other -> other.slot() < player.slot())
                .count();
        Collections.rotate(starts, (int) -earlier);
        return starts;
    }

    /** Of a few starts drawn by chance, the farthest from anyone comes first. */
    private List<Start> forRival(Player player, Thing body) {
        List<Start> starts = new ArrayList<>(startsOf(player.team()));
        int first = Stream.generate(() -> doom.dice().below(starts.size()))
                .limit(START_DRAWS)
                .max(Comparator.comparingLong(index -> distanceToNearestPlayer(starts.get(index), body)))
                .orElseThrow();
        Collections.rotate(starts, -first);
        return starts;
    }

    /** The team's own starts, if the map has any. */
    private List<Start> startsOf(Team team) {
        List<Start> own = doom.starts().stream()
                .filter(start -> team != Team.NONE && start.number() == team.startNumber())
                .toList();
        return own.isEmpty() ? sharedStarts(team) : own;
    }

    /** Where the map has none for the team: with flags, the half that favours the team's own flag most. */
    private List<Start> sharedStarts(Team team) {
        List<Start> starts = doom.startsPreferring(start -> start.number() == Start.DEATHMATCH);
        TeamFlag own = doom.flagOf(team);
        TeamFlag rival = doom.flagOf(team.rival());
        return own == null || rival == null
                ? starts
                : starts.stream()
                        .sorted(Comparator.comparingLong(start -> distance(start, own) - distance(start, rival)))
                        .limit(Math.max(1, starts.size() / 2))
                        .toList();
    }

    private static long distance(Start start, TeamFlag flag) {
        return Fixed.distance((long) start.x() - flag.homeX(), (long) start.y() - flag.homeY());
    }

    private long distanceToNearestPlayer(Start start, Thing body) {
        long nearest = Long.MAX_VALUE;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Thing other = doom.players().get(slot).body();
            if (other != null && other != body && other.has(Flags.SHOOTABLE)) {
                nearest = Math.min(nearest, Fixed.distance((long) other.x() - start.x(), (long) other.y() - start.y()));
            }
        }
        return nearest;
    }
}
