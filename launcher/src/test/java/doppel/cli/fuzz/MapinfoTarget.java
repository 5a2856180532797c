package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.InMemory;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.WadBuilder;
import java.util.List;
import java.util.Map;

/** The same bytes as a MAPINFO, a MUSINFO and a DECORATE lump. */
final class MapinfoTarget implements Target {
    private static final List<String> SEEDS = List.of(
            "; old\ndefaultmap\nsky1 SKY2 0\nmap 1 lookup HUSTR_1\ncluster 1\nnext EndPic, A\npar 3\nclusterdef 1\nexittext \"a\"\nepisode MAP01\nname \"b\"\n",
            "clearepisodes adddefaultmap { cluster = 1 } map MAP01 \"a\" { music = \"$MUSIC_A\" next = endgame { cast } } cluster 1 { exittext = lookup, \"A\" }",
            "MAP01\n1 d_a\n2 d_b\n",
            "actor A : B 15000 {}");

    private final Map<String, byte[]> map = MapLumps.ofSample();

    @Override
    public List<byte[]> seeds() {
        return SEEDS.stream().map(seed -> seed.getBytes(UTF_8)).toList();
    }

    @Override
    public void read(byte[] input) {
        Content content = InMemory.content(new WadBuilder()
                .map("MAP01", map)
                .lump("MAPINFO", input)
                .lump("MUSINFO", input)
                .lump("DECORATE", input)
                .read());
        content.mapInfo(content.firstMap());
        content.mapNumbered(1);
    }
}
