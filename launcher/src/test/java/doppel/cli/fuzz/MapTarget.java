package doppel.cli.fuzz;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.wad.WadBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A binary map, read and played. The input is its lumps as {@link Parts}. */
final class MapTarget implements Target {
    private static final List<String> LUMPS =
            List.of("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "BEHAVIOR");

    @Override
    public List<byte[]> seeds() {
        return Stream.of(MapLumps.sample(), SmallGame.MAP)
                .map(map -> Parts.join(MapLumps.binary(map).values()))
                .toList();
    }

    @Override
    public void read(byte[] input) {
        List<byte[]> lumps = Parts.split(input);
        WadBuilder wad = new WadBuilder().marker("MAP01").lump(LUMPS.get(0), lumps.isEmpty() ? input : lumps.get(0));
        for (int i = 1; i < Math.min(LUMPS.size(), lumps.size()); i++) {
            wad.lump(LUMPS.get(i), lumps.get(i));
        }
        Geometry.of(StoredMap.in(wad.read()).get(0).read().data());
        if (SmallGame.isChosen(input)) {
            SmallGame.play(SmallGame.of(wad.read()), Optional.empty());
        }
    }
}
