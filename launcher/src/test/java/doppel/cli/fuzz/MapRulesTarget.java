package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.content.InMemory;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.wad.WadBuilder;
import java.util.List;
import java.util.stream.Stream;

/** The lumps {@code COMPLVL} and {@code OPTIONS}. */
final class MapRulesTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return Stream.of("mbf21\n", "# General\nweapon_recoil 1\ncomp_floors\t0\r\ncomp_stairs -12\ncomp_zombie\n")
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void read(byte[] input) {
        InMemory.content(new WadBuilder()
                        .lump("COMPLVL", input)
                        .lump("OPTIONS", input)
                        .read())
                .mapRules()
                .quirks(Complevel.AUTO);
    }
}
