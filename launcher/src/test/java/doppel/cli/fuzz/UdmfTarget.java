package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.WadBuilder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** A text map through to its geometry. */
final class UdmfTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return List.of(
                MapLumps.udmf("doom").getBytes(UTF_8), MapLumps.udmf("zdoom").getBytes(StandardCharsets.UTF_16));
    }

    @Override
    public void read(byte[] input) {
        Wad wad = new WadBuilder()
                .marker("MAP01")
                .lump("TEXTMAP", input)
                .marker("ENDMAP")
                .read();
        MapData map = StoredMap.in(wad).get(0).read().data();
        Geometry geometry = Geometry.of(map);
        map.things()
                .forEach(it -> Objects.checkIndex(
                        geometry.sectorAt(it.x(), it.y()), map.sectors().size()));
    }
}
