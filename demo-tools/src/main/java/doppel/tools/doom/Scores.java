package doppel.tools.doom;

import static java.util.Objects.requireNonNull;

import doppel.common.archive.Meta;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.mirror.Mirror;
import doppel.common.state.World;
import doppel.tools.export.Spreadsheet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up what each player scores while a demo plays. The game's own counts start again with each map. */
public final class Scores implements Mirror.Listener {
    private static final List<Score> KINDS = List.of(Score.values());

    /** One player's sums. A client's demo has no shots, hits or damage, which read as zero. */
    private static final class Total {
        private final String name;
        private final long[] sums = new long[KINDS.size()];

        /** How long they were in play. */
        private long tics;

        private Total(String name) {
            this.name = name;
        }

        long of(Score kind) {
            return sums[kind.ordinal()];
        }
    }

    private final Map<String, Total> totals = new HashMap<>();

    /** The counts of the frame before, by the reference of each player's row. */
    private final Map<Integer, int[]> counted = new HashMap<>();

    private @Nullable DoomWorld doom;
    private int tic;

    @Override
    public void baseline(World world) {
        doom = new DoomWorld(world);
        tic = world.tic();
        counted.clear();
        for (Player player : doom.players()) {
            counted.put(
                    player.reference(), KINDS.stream().mapToInt(player::score).toArray());
        }
        frameApplied();
    }

    @Override
    public void frameApplied() {
        DoomWorld now = requireNonNull(doom);
        for (Player player : now.players()) {
            if (!player.isSpectator() && !player.name().isEmpty()) {
                add(player, now.tic() - tic);
            }
        }
        tic = now.tic();
    }

    private void add(Player player, int tics) {
        Total total = totals.computeIfAbsent(player.name(), Total::new);
        int[] before = counted.computeIfAbsent(player.reference(), joined -> new int[KINDS.size()]);
        for (Score kind : KINDS) {
            total.sums[kind.ordinal()] += player.score(kind) - before[kind.ordinal()];
            before[kind.ordinal()] = player.score(kind);
        }
        total.tics += player.isPlaying() ? tics : 0;
    }

    private List<Total> totals() {
        return totals.values().stream()
                .sorted(Comparator.<Total>comparingLong(total -> -total.of(Score.FRAGS))
                        .thenComparingLong(total -> -total.of(Score.KILLS))
                        .thenComparing(total -> total.name))
                .toList();
    }

    /** The best first. Only the server knows who hurt whom, so a client's demo leaves those cells empty. */
    public Spreadsheet sheet(Meta demo) {
        boolean whole = demo.kind() == Meta.Kind.SERVER_DEMO;
        Spreadsheet sheet =
                new Spreadsheet("name", "frags", "deaths", "kills", "damage", "shots", "hits", "accuracy", "seconds");
        for (Total total : totals()) {
            long shots = total.of(Score.SHOTS);
            sheet.add(
                    total.name,
                    total.of(Score.FRAGS),
                    total.of(Score.DEATHS),
                    total.of(Score.KILLS),
                    whole ? total.of(Score.DAMAGE) : null,
                    whole ? shots : null,
                    whole ? total.of(Score.HITS) : null,
                    shots > 0 ? Spreadsheet.percent(total.of(Score.HITS), shots) : null,
                    total.tics / demo.ticsPerSecond());
        }
        return sheet;
    }
}
