package doppel.server.doom;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.MapData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads a map and partitions it. Both results are found again by the room for as long as this holds them. */
final class MapPreparation implements Runnable {
    private final Supplier<MapData> reading;

    @SuppressWarnings("ModifiedButNotUsed")
    private final List<Object> held = new ArrayList<>();

    MapPreparation(Supplier<MapData> reading) {
        this.reading = reading;
    }

    @Override
    public void run() {
        MapData map = reading.get();
        held.add(map);
        held.add(Geometry.of(map));
    }
}
