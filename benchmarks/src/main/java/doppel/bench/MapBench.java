package doppel.bench;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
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
import java.util.function.Supplier;

/** Times the loading of a map, and weighs it. */
public final class MapBench {

    private MapBench() {}

    public static Map<String, Object> generated(int lines) {
        return measure(() -> Octagons.withLines(lines));
    }

    public static Map<String, Object> firstMapOf(Path wad, Library library) {
        return measure(() -> {
            Content content = library.open(null, List.of(wad));
            return content.map(content.firstMap());
        });
    }

    private static Map<String, Object> measure(Supplier<MapData> reader) {
        long bytesBefore = Gauges.liveBytes();
        long start = cpuMillis();
        MapData map = reader.get();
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
        return fields;
    }

    private static long cpuMillis() {
        return TimeUnit.NANOSECONDS.toMillis(Gauges.threadCpuNanos());
    }
}
