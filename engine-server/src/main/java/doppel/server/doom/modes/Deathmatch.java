package doppel.server.doom.modes;

import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.map.MapFlags;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Cause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everyone against everyone, or with {@link ModeTrait#TEAMS} red against blue, up to a limit of score. */
class Deathmatch implements GameMode {
    static final int ALL_KEYS = (1 << DoorKey.ALL.size()) - 1;
    private static final int START_DRAWS = 3;

    final DoomWorld doom;

    Deathmatch(DoomWorld doom) {
        this.doom = doom;
    }

    @Override
    public int excludingFlags() {
        return MapFlags.NOT_DEATHMATCH;
    }

    @Override
    public boolean places(ThingDef def) {
        return !def.has(Flags.NOTDMATCH);
    }

    /** The smaller team, or the one that is behind. */
    @Override
    public Team teamFor(Player newcomer) {
        return !doom.match().has(ModeTrait.TEAMS)
                ? Team.NONE
                : Collections.min(
                        Team.SIDES, Comparator.comparingLong(doom::teamSize).thenComparingInt(doom.match()::score));
    }

    /** Of a few starts drawn by chance, the farthest from anyone comes first. */
    @Override
    public List<Start> startsFor(Player player, Thing body) {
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

    /** Where the map has none for the team. */
    List<Start> sharedStarts(Team team) {
        return doom.startsPreferring(start -> start.number() == Start.DEATHMATCH);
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

    @Override
    public boolean arrivesInFog() {
        return true;
    }

    @Override
    public boolean keepsInventory() {
        return false;
    }

    @Override
    public int keysFor(Player player) {
        return ALL_KEYS;
    }

    @Override
    public boolean leavesItemsForOthers(Player taker) {
        return true;
    }

    @Override
    public int clipsInLastingWeapon() {
        return 5;
    }

    /** Killing an opponent scores a frag. Killing an ally or oneself, or dying to the map, costs one. */
    @Override
    public void playerKilled(Player victim, @Nullable Thing source, Cause cause) {
        Player killer = doom.playerOf(source);
        if (killer != null && killer != victim && !killer.isAllyOf(victim)) {
            frag(killer, 1);
        } else if (killer == victim || source == null) {
            frag(victim, -1);
        } else if (killer != null && cause != Cause.TELEFRAG) {
            frag(killer, -1);
        }
    }

    private void frag(Player player, int amount) {
        player.addScore(Player.Score.FRAGS, amount);
        if (!doom.match().hasPoints()) {
            doom.match().addScore(player.team(), amount);
        }
    }

    @Override
    public boolean allowsExit() {
        return !doom.match().has(DoomOptions.NO_EXIT);
    }

    @Override
    public boolean isDecided() {
        int limit = doom.match().scoreLimit();
        return limit > 0 && leadingScore() >= limit;
    }

    private int leadingScore() {
        int best = 0;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            best = player.holdsPlace() ? Math.max(best, player.sideScore()) : best;
        }
        return best;
    }
}
