package doppel.cli.demo;

import doppel.cli.files.ProgressLine;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.DemoIndex;
import doppel.common.archive.OutputFile;
import doppel.common.archive.Progress;
import doppel.common.doom.world.DoomSchema;
import doppel.common.mirror.Mirror;
import doppel.tools.doom.HeatMaps;
import doppel.tools.doom.MatchScores;
import doppel.tools.doom.Scores;
import doppel.tools.export.Spreadsheet;
import doppel.tools.inspect.ByteCensus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo stats}. */
@Command(name = "stats", sortOptions = false, description = "Add up each player's scores, and where a demo's bytes go.")
public final class StatsCommand implements Runnable {
    private static final int FIELDS_IN_SUMMARY = 12;

    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "The demo.")
    private Path file = Path.of("");

    @Option(names = "--bytes", description = "List the bytes of every field, and no scores.")
    private boolean bytesOnly;

    @Option(names = "--csv", description = "Print the scores, or with --bytes the fields, as CSV.")
    private boolean csv;

    @Option(
            names = "--by-match",
            description = "With --csv: a row for each player in each match, in place of the sums.")
    private boolean byMatch;

    @Option(names = "--heatmap", paramLabel = "PNG", description = "Draw where players were, and where they died.")
    private @Nullable Path heatMap;

    @Option(names = "--map", paramLabel = "NAME", description = "The heat map's map. Default: the one played longest.")
    private @Nullable String map;

    public StatsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (csv && terminal.isJson()) {
            throw new UsageException("give --csv or --json, not both");
        }
        if (byMatch && bytesOnly) {
            throw new UsageException("give --by-match or --bytes, not both");
        }
        if (map != null && heatMap == null) {
            throw new UsageException("--map is for a heat map; add --heatmap PNG");
        }
        try (Demo demo = Demo.open(file);
                ProgressLine progress = new ProgressLine(terminal, "reading")) {
            boolean doom = demo.meta().game().equals(DoomSchema.GAME);
            boolean scored = doom && !bytesOnly;
            Scores scores = new Scores();
            MatchScores matches = new MatchScores();
            if (scored || heatMap != null) {
                play(demo, List.of(scores, matches), progress.between(0, 0.7));
            }
            List<ByteCensus.Cost> costs = ByteCensus.of(demo, progress.between(scored ? 0.7 : 0, 1));
            progress.done();
            print(demo, scored ? Optional.of(scores.sheet(demo.meta())) : Optional.empty(), matches, costs);
        }
    }

    private void play(Demo demo, List<Mirror.Listener> counters, Progress progress) {
        DemoCursor cursor = new DemoCursor(demo, DoomSchema.SCHEMA);
        HeatMaps heat = new HeatMaps();
        for (Mirror.Listener listener : heatMap == null
                ? counters
                : Stream.concat(counters.stream(), Stream.of(heat)).toList()) {
            listener.baseline(cursor.mirror().world());
            cursor.mirror().addListener(listener);
        }
        List<DemoIndex.Segment> segments = demo.index().segments();
        for (int segment = 0; segment < segments.size(); segment++) {
            cursor.advanceTo(segments.get(segment).firstTic());
            progress.reached((double) segment / segments.size());
        }
        cursor.advanceTo(demo.meta().lastTic());
        if (heatMap != null) {
            OutputFile.writePng(Outputs.apartFrom(file, heatMap), heat.png(map == null ? heat.busiest() : map));
        }
    }

    private void print(Demo demo, Optional<Spreadsheet> players, MatchScores matches, List<ByteCensus.Cost> costs) {
        Spreadsheet fields = ByteCensus.sheet(costs, costs.size());
        if (csv) {
            terminal.out().print((byMatch ? matches.sheet() : players.orElse(fields)).csv());
            return;
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("firstTic", demo.meta().firstTic());
        json.put("lastTic", demo.meta().lastTic());
        players.ifPresent(sheet -> json.put("players", sheet.records()));
        players.ifPresent(sheet -> json.put("matches", matches.records()));
        json.put("stored", demo.storedBytes());
        json.put("tables", ByteCensus.byTable(costs));
        json.put("fields", fields.records());

        List<Spreadsheet> text = new ArrayList<>();
        players.ifPresent(text::add);
        players.ifPresent(sheet -> text.add(matches.sheet()));
        text.add(ByteCensus.sheet("in the file", demo.storedBytes()));
        text.add(ByteCensus.sheet("in the frames, uncompressed", ByteCensus.byTable(costs)));
        text.add(players.isPresent() ? ByteCensus.sheet(costs, FIELDS_IN_SUMMARY) : fields);
        terminal.result(text.stream().map(Spreadsheet::text).collect(Collectors.joining("\n\n")), json);
    }
}
