package doppel.cli.fuzz;

import doppel.common.doom.wad.DataFile;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.WadBuilder;
import java.util.List;
import java.util.Map;

/** A download or a PK3. */
final class ArchiveTarget implements Target {
    private final Scratch scratch = new Scratch();

    @Override
    public List<byte[]> seeds() {
        byte[] wad = new WadBuilder().marker("MAP01").lump("TEXTMAP", "x").bytes();
        byte[] pk3 = WadBuilder.zip(Map.of("maps/a.wad", wad, "flats/b.png", new byte[4], "umapinfo.txt", new byte[1]));
        return List.of(pk3, WadBuilder.zip(Map.of("d/a.wad", wad, "d/b.deh", new byte[2], "d/c.pk3", pk3)));
    }

    @Override
    public void read(byte[] input) {
        scratch.with(
                ".zip",
                input,
                file -> DataFile.open(file).wads().forEach(wad -> wad.lumps().forEach(Lump::bytes)));
    }
}
