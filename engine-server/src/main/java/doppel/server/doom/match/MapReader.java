package doppel.server.doom.match;

import doppel.common.doom.content.Content;
import doppel.common.doom.map.MapData;
import java.lang.ref.WeakReference;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the maps that a room is to play, and refuses one that would use up the memory that all rooms share. */
public final class MapReader {
    /** Reading takes this many times a map's size in its file. */
    private static final int READING_FACTOR = 6;

    /** A line in play, with its sides, its part of the partition, and the copies that a join and a save make. */
    private static final int BYTES_PER_LINE = 1600;

    private static final int BYTES_PER_THING = 1000;

    private final Content content;

    /** Held by whoever prepared them, so that the room's thread need not read them again. */
    private final Map<String, WeakReference<MapData>> prepared = new ConcurrentHashMap<>();

    public MapReader(Content content) {
        this.content = content;
    }

    public MapData read(String map) {
        String name = map.toUpperCase(Locale.ROOT);
        WeakReference<MapData> known = prepared.get(name);
        MapData data = known == null ? null : known.get();
        if (data == null) {
            Heap.require(READING_FACTOR * content.mapBytes(name), name);
            data = content.map(name);
            Heap.require(
                    (long) BYTES_PER_LINE * data.lines().size()
                            + (long) BYTES_PER_THING * data.things().size(),
                    name);
            prepared.put(name, new WeakReference<>(data));
        }
        return data;
    }
}
