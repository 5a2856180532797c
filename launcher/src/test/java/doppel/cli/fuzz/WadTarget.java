package doppel.cli.fuzz;

import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.InMemory;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.wad.WadReader;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;

/** A WAD's directory, and the tables of textures, animations and switches that are read on opening it. */
final class WadTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return List.of(
                resources().bytes(),
                new WadBuilder().map("E1M1", MapLumps.ofSample()).bytes());
    }

    static WadBuilder resources() {
        String wall = "57414c4c00000000" + "00000000" + "4000" + "8000" + "00000000" + "0100" + "0300fcff000000000000";
        return new WadBuilder()
                .lump("PNAMES", HexFormat.of().parseHex("01000000" + "5049430000000000"))
                .lump("TEXTURE1", HexFormat.of().parseHex("01000000" + "08000000" + wall))
                .lump("ANIMATED", "\0B\0\0\0\0\0\0\0\0A\0\0\0\0\0\0\0\0\4\0\0\0")
                .lump("SWITCHES", "UP\0\0\0\0\0\0\0DOWN\0\0\0\0\0\1\0")
                .marker("FF_START")
                .lump("A", "a")
                .lump("B", "b")
                .marker("F_END");
    }

    @Override
    public void read(byte[] input) {
        Content content = InMemory.content(WadReader.read("fuzz.wad", ByteBuffer.wrap(input)));
        content.mapInfo(content.firstMap());
        for (String map : content.mapNames()) {
            if (!BuiltinMaps.names().equals(content.mapNames())) {
                content.map(map);
                content.mapInfo(map);
            }
        }
    }
}
