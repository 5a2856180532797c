package doppel.common.doom.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.HexenSpecials;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Lock;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.doom.wad.Editors;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.math.Fixed;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UdmfTest {
    private static StoredMap.Loaded read(byte[] text) {
        Wad wad = new WadBuilder()
                .marker("ARENA")
                .lump("TEXTMAP", text)
                .marker("ENDMAP")
                .read();
        return StoredMap.in(wad).get(0).read();
    }

    private static StoredMap.Loaded read(String text) {
        return read(text.getBytes(UTF_8));
    }

    @Test
    void theDoomNamespaceIsReadWithItsDefaults() {
        StoredMap.Loaded loaded = read(MapLumps.udmf("Doom"));
        MapData map = loaded.data();

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.stored()).isEqualTo(new StoredMap.Counts(3, 1, 1, 1));
        assertThat(map.vertices().get(2)).isEqualTo(new VertexData(Fixed.of(256), -Fixed.ONE / 4));
        assertThat(map.lines().get(0)).isEqualTo(new LineData(0, 1, 0x201, 23, 16, 0, MapData.NO_SIDE));
        assertThat(map.sides().get(2)).isEqualTo(new SideData(Fixed.of(-8), 0, "", "", "STARTAN2", 0));
        assertThat(map.sectors()).containsExactly(new SectorData(0, Fixed.of(128), "FLAT1", "FLAT2", 160, 9, 16));
        assertThat(map.things()).containsExactly(new ThingData(Fixed.of(32), Fixed.of(32), 1 << 30, 1, 0x22));
    }

    @Test
    void anyEditorsTextGivesTheSameMap() {
        MapData expected = read(MapLumps.udmf("doom")).data();
        Editors.variantsOf(MapLumps.udmf("doom"))
                .forEach((editor, text) ->
                        assertThat(read(text).data()).as(editor).isEqualTo(expected));
    }

    @Test
    void anotherNamespaceGivesItsGeometryAndNoSpecials() {
        StoredMap.Loaded loaded = read(MapLumps.udmf("strife"));
        assertThat(loaded.data().lines()).hasSize(3).allMatch(line -> line.special() == 0);
        assertThat(loaded.warnings()).singleElement().asString().contains("ARENA", "\"strife\"");
    }

    @Test
    void zdoomsNamespaceHasHexensSpecials() {
        StoredMap.Loaded loaded = read(MapLumps.udmf("zdoom")
                .replace(
                        "special = 23;",
                        "special = 13; arg0 = 4; arg1 = 16; arg2 = 150; arg3 = 130; playeruse = true; impact = true;")
                .replace("v1 = 1;", "v1 = 1; special = 181;")
                .replace("v1 = 2;", "v1 = 2; special = 160;")
                .replace("special = 9;", "special = 1095;"));
        MapData.LineData line = loaded.data().lines().get(0);
        HexenSpecials.Decoded door = HexenSpecials.decode(13, line.hexen());

        assertThat(List.of(line.tag(), line.id())).containsExactly(4, 16);
        assertThat(door.by(Trigger.SWITCH))
                .isEqualTo(new LineSpecial(
                        Trigger.SWITCH,
                        false,
                        true,
                        false,
                        Lock.BLUE,
                        new LineAction.Door(LineAction.Door.Kind.OPEN_CLOSE, Fixed.of(2), 150)));
        assertThat(door.by(Trigger.GUN)).isNotNull();
        assertThat(door.by(Trigger.WALK)).isNull();
        assertThat(SectorSpecials.damage(loaded.data().sectors().get(0).special()))
                .isEqualTo(5);
        assertThat(SectorSpecials.isSecret(loaded.data().sectors().get(0).special()))
                .isTrue();
        assertThat(loaded.warnings())
                .containsExactly(
                        "ARENA: it has slopes, which Doppel leaves flat",
                        "ARENA: it has 3D floors, which Doppel leaves out");
    }

    @Test
    void everyHexenSpecialTakesAnyArguments() {
        long known = IntStream.range(0, 512)
                .filter(number -> Stream.of(0, 1, 4, 255, -9, Integer.MAX_VALUE)
                                .map(arg -> HexenSpecials.decode(
                                        number, new HexenCall(HexenCall.PLAYER_USES, Collections.nCopies(5, arg))))
                                .filter(Objects::nonNull)
                                .count()
                        > 0)
                .count();
        assertThat(known).isGreaterThan(120);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    vertex { x = 1; }                  | line 2: a vertex has no y
                    vertex { x = 1,5; y = 0; }         | line 2: expected ';' but found ","
                    vertex { x = nan; y = 0; }         | x is "nan", not a number
                    vertex { x = 40000; y = 0; }       | over the limit of 32768
                    linedef { v1=0; v2=1; secret=1; }  | not true or false
                    vertex { x = "1                    | never closed
                    /* vertex                          | never closed
                    vertex {                           | found the end
                    """)
    void brokenTextIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> read("namespace = \"doom\";\n" + text))
                .isInstanceOf(DoppelException.class)
                .hasMessageStartingWith("test.wad: ARENA TEXTMAP, line 2")
                .hasMessageContaining(message);
    }
}
