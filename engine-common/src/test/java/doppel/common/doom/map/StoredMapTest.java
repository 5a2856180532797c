package doppel.common.doom.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.math.Fixed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredMapTest {
    private static final int FRONT = 10;
    private static final int BACK = 12;

    private final Map<String, byte[]> lumps = MapLumps.ofSample();
    private final MapData whole = read().data();

    private StoredMap.Loaded read() {
        return StoredMap.in(new WadBuilder().map("MAP01", lumps).read()).get(0).read();
    }

    private void setLine(int line, int field, int value) {
        ByteBuffer.wrap(lumps.get("LINEDEFS")).order(ByteOrder.LITTLE_ENDIAN).putShort(line * 14 + field, (short)
                value);
    }

    @Test
    void aMapComesBackAsItWasWritten() {
        MapData written = MapLumps.sample();
        assertThat(whole.vertices()).isEqualTo(written.vertices());
        assertThat(whole.sectors()).isEqualTo(written.sectors());
        assertThat(whole.things()).isEqualTo(written.things());
        assertThat(whole.lines()).isEqualTo(written.lines());
        assertThat(whole.sides()).isEqualTo(written.sides());
        assertThat(read().warnings()).isEmpty();
    }

    @Test
    void strayLumpsAndAnotherOrderDoNoHarm() {
        WadBuilder wad = new WadBuilder().marker("MAP01").lump("NOTES", "stray");
        for (String name : List.of("SECTORS", "VERTEXES", "THINGS", "SIDEDEFS", "LINEDEFS")) {
            wad.lump(name, lumps.get(name)).marker("STRAY");
        }
        List<StoredMap> maps =
                StoredMap.in(wad.map("arena", lumps).map("LOBBY", lumps).read());

        assertThat(maps).extracting(StoredMap::name).containsExactly("MAP01", "ARENA", "LOBBY");
        assertThat(maps.get(0).read().data()).isEqualTo(whole);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void emptyOrShortNodesRejectAndBlockmapDoNoHarm(int bytes) {
        List.of("SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP").forEach(name -> lumps.put(name, new byte[bytes]));
        assertThat(read().data()).isEqualTo(whole);
        assertThat(read().warnings()).isEmpty();
    }

    @Test
    void aLineWithOnlyABackSideIsTurnedRound() {
        int door = TestMap.entranceOf(1);
        setLine(door, FRONT, -1);
        LineData line = read().data().lines().get(door);

        assertThat(line.from()).isEqualTo(whole.lines().get(door).to());
        assertThat(read().data().sides().get(line.front()).sector()).isEqualTo(1);
        assertThat(read().warnings()).containsExactly("MAP01: line " + door + " has no front side");
    }

    @Test
    void linesWithNoSideKeepTheirNumbersAndGiveOneWarning() {
        setLine(0, FRONT, -1);
        setLine(1, FRONT, -1);
        assertThat(read().data().lines()).hasSameSizeAs(whole.lines());
        assertThat(read().warnings()).containsExactly("MAP01: line 0 has no front side (and 1 more)");
        assertThat(Geometry.of(read().data()).sectorAt(Fixed.of(64), 0)).isEqualTo(0);
    }

    @Test
    void aTwoSidedLineWithNoBackBecomesAWall() {
        int door = TestMap.entranceOf(1);
        setLine(door, BACK, -1);
        assertThat(read().data().lines().get(door).flags() & MapFlags.TWO_SIDED).isZero();
        assertThat(read().warnings()).singleElement().asString().contains("line " + door, "no back side");
    }

    @Test
    void sidesPast32767AreReadAndSharedOnesCopied() {
        byte[] sides = Arrays.copyOf(lumps.get("SIDEDEFS"), 40_001 * 30);
        System.arraycopy(WadBuilder.name("FAR", 8), 0, sides, 40_000 * 30 + 20, 8);
        lumps.put("SIDEDEFS", sides);
        setLine(0, FRONT, 40_000);
        setLine(1, FRONT, 40_000);
        MapData map = read().data();

        assertThat(read().stored().sides()).isEqualTo(40_001);
        assertThat(map.lines().get(0).front()).isNotEqualTo(map.lines().get(1).front());
        assertThat(map.sides().get(map.lines().get(1).front()).middle()).isEqualTo("FAR");
    }

    @Test
    void aMissingVertexOrLumpIsRefusedByName() {
        setLine(2, 0, 999);
        assertThatThrownBy(this::read).hasMessageStartingWith("test.wad: MAP01 is damaged: line 2 ends at vertex 999");
        lumps.remove("SECTORS");
        assertThatThrownBy(this::read).hasMessage("test.wad: MAP01 has no SECTORS lump");
    }

    @Test
    void theLimitsOnLinesAndThingsAreNamed() {
        lumps.put("THINGS", new byte[10 * 500_001]);
        assertThatThrownBy(this::read).hasMessageEndingWith("over the limit of 500000 things");
        lumps.put("LINEDEFS", new byte[14 * 1_000_001]);
        assertThatThrownBy(this::read).hasMessageEndingWith("over the limit of 1000000 lines");
    }

    @Test
    void aHexenMapHasItsSpecialsAndTheOriginOfTheFirstRelease() {
        ByteBuffer lines = ByteBuffer.allocate(16 * whole.lines().size()).order(ByteOrder.LITTLE_ENDIAN);
        whole.lines()
                .forEach(it -> MapLumps.shorts(lines, it.from(), it.to(), it.flags(), 11, 0, 0, it.front(), it.back()));
        ByteBuffer thing = ByteBuffer.allocate(20).order(ByteOrder.LITTLE_ENDIAN);
        MapLumps.shorts(thing, 5, 64, -32, 0, 180, 3001, 0x307);
        lumps.putAll(Map.of("LINEDEFS", lines.array(), "THINGS", thing.array(), "BEHAVIOR", new byte[200]));

        assertThat(Geometry.of(read().data())).isSameAs(Geometry.of(whole));
        assertThat(read().data().lines()).allMatch(line -> line.special() == HexenCall.SPECIAL + 11);
        assertThat(read().data().origin().orElseThrow().lines()).allMatch(line -> line.special() == 0);
        assertThat(read().data().things())
                .containsExactly(new MapData.ThingData(Fixed.of(64), Fixed.of(-32), 1 << 31, 3001, 0x27, 5, 0));
        assertThat(read().warnings()).containsExactly("MAP01: it has ACS scripts, which Doppel does not run");
    }

    @Test
    void mbf21sFlagsAreReadButAnOldEditorsNoiseIsNot() {
        setLine(0, 4, 0xfe01);
        int noisy = read().data().lines().get(0).flags();
        assertThat(noisy & MapFlags.ORIGIN_LINE_BITS).isEqualTo(1);
        assertThat(MapFlags.ofLine(noisy, true)).isEqualTo(1);
        assertThat(MapFlags.ofLine(noisy, false)).isEqualTo(0xfe01);
        setLine(0, 4, 0x2001);
        assertThat(MapFlags.ofLine(read().data().lines().get(0).flags(), true)).isEqualTo(0x2001);
        assertThat(read().warnings()).isEmpty();
    }
}
