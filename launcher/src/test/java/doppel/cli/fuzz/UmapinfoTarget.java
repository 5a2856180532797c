package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.InMemory;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.WadBuilder;
import java.util.List;
import java.util.Map;

final class UmapinfoTarget implements Target {
    private static final String SEED = """
            MAP MAP01 {
                levelname = "One" label = clear levelpic = "A" next = "E1M1" nextsecret = "MAP01" // The start.
                skytexture = "SKY2" music = "D_A" exitpic = "B" partime = 30 episode = "M_A", "First", "f"
                intertext = "a", "b" intertextsecret = clear interbackdrop = "C" intermusic = "D_B"
                bossaction = Fatso, 23, 666 bossaction = Deh_Actor_150, 11, 0
            }
            map E1M1 { endgame = true endpic = "D" endbunny = false endcast = true nointermission = true }
            """;

    private final Map<String, byte[]> map = MapLumps.ofSample();

    @Override
    public List<byte[]> seeds() {
        return List.of(SEED.getBytes(UTF_8));
    }

    @Override
    public void read(byte[] input) {
        Content content = InMemory.content(new WadBuilder()
                .map("MAP01", map)
                .map("E1M1", map)
                .lump("UMAPINFO", input)
                .read());
        content.mapInfo(content.firstMap());
        content.mapNames().forEach(content::mapInfo);
    }
}
