package doppel.cli.bench;

import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import doppel.common.doom.content.Content;
import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.DoomSchema;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code doppel bench map}. */
@Command(name = "map", sortOptions = false, description = "Time the loading of a map, and weigh it.")
public final class MapBench implements Runnable {
    private final Terminal terminal;

    @Option(names = "--file", paramLabel = "FILE", description = "Load its first map. Default: a generated map.")
    private @Nullable Path file;

    @Option(
            names = "--lines",
            paramLabel = "N",
            converter = Valid.MapLines.class,
            description = "The size of the generated map. Default: 23000.")
    private int lines = 23_000;

    public MapBench(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {

        long bytesBefore = Gauges.liveBytes();
        long start = cpuMillis();
        MapData map = file == null ? Octagons.withLines(lines) : firstMapOf(file);
        long read = cpuMillis();
        Geometry geometry = Geometry.of(map);
        long built = cpuMillis();
        World world = DoomSchema.origin(map);
        long written = cpuMillis();
        long bytes = Gauges.liveBytes() - bytesBefore;

        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("map", map.name());
        fields.put("lines", map.lines().size());
        fields.put("leaves", geometry.leaves().size());
        fields.put("rows", world.tables().stream().mapToInt(Table::count).sum());
        fields.put("readMillis", read - start);
        fields.put("geometryMillis", built - read);
        fields.put("tablesMillis", written - built);
        fields.put("heapMegabytes", bytes / 1_000_000);
        terminal.result(fields);
    }

    private MapData firstMapOf(Path wad) {
        Content content = terminal.home().library().open(null, List.of(wad));
        return content.map(content.firstMap());
    }

    private static long cpuMillis() {
        return TimeUnit.NANOSECONDS.toMillis(Gauges.threadCpuNanos());
    }
}
