package doppel.common.doom.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapTextTest {
    private static final String HALL = """
            style plain floor=0 ceiling=128 light=160 walls=panel ground=TILES roof=CEILING
            room hall style=plain 0,0 256,256
            """;

    private static MapData read(String more) {
        return MapText.read("MAP01", "test.map", HALL + more);
    }

    private static List<LineData> twoSided(MapData map) {
        return map.lines().stream()
                .filter(line -> line.back() != MapData.NO_SIDE)
                .toList();
    }

    private static SectorData sectorOf(MapData map, int side) {
        return map.sectors().get(map.sides().get(side).sector());
    }

    @Test
    void aBoxIsFourWallsThatFaceInwards() {
        MapData map = read("");

        assertThat(map.sectors()).containsExactly(new SectorData(0, 128 << 16, "TILES", "CEILING", 160, 0, 0));
        assertThat(map.sides()).extracting(SideData::middle).containsOnly("PANEL");
        assertThat(map.lines()).hasSize(4).allSatisfy(line -> {
            VertexData from = map.vertices().get(line.from());
            VertexData to = map.vertices().get(line.to());
            Edge wall =
                    new Edge(new PlanPoint(from.x() >> 16, from.y() >> 16), new PlanPoint(to.x() >> 16, to.y() >> 16));
            assertThat(wall.side(new PlanPoint(128, 128))).isNegative();
        });
    }

    @Test
    void roomsThatTouchAreJoinedWhereTheyTouch() {
        MapData map = read("room nook style=plain floor=16 256,64 320,128");

        assertThat(map.lines()).hasSize(9);
        assertThat(twoSided(map))
                .singleElement()
                .satisfies(line -> assertThat(List.of(
                                map.vertices().get(line.from()), map.vertices().get(line.to())))
                        .containsExactlyInAnyOrder(
                                new VertexData(256 << 16, 64 << 16), new VertexData(256 << 16, 128 << 16)));
    }

    @Test
    void aLaterRoomCoversAnEarlierOne() {
        MapData map = read("room pit style=plain floor=-32 128,128 384,384");

        assertThat(twoSided(map)).hasSize(2);
        assertThat(map.vertices()).doesNotContain(new VertexData(256 << 16, 256 << 16));
    }

    @Test
    void aSolidIsAPillarWithItsOwnFace() {
        MapData map = read("solid face=BRICK 128,128 radius=32 sides=8");

        assertThat(map.sectors()).hasSize(1);
        assertThat(map.sides())
                .filteredOn(side -> side.middle().equals("BRICK"))
                .hasSize(8);
    }

    @Test
    void stairsRiseStepByStep() {
        MapData map = read("stairs up style=plain floor=16 rise=16 steps=3 256,0 256,64 352,0 352,64");

        assertThat(map.sectors()).extracting(sector -> sector.floor() >> 16).containsExactlyInAnyOrder(0, 16, 32, 48);
    }

    @Test
    void aDoorIsUsedFromOutsideOnBothSides() {
        MapData map = read("room gate style=plain ceiling=0 face=DOOR action=blue-door 0,120 256,136");

        assertThat(twoSided(map)).hasSize(2).allSatisfy(line -> {
            assertThat(line.special()).isEqualTo(26);
            assertThat(sectorOf(map, line.back()).ceiling()).isZero();
            assertThat(map.sides().get(line.front()).upper()).isEqualTo("DOOR");
        });
    }

    @Test
    void aSwitchSharesATagWithItsTarget() {
        MapData map = read("""
                line 96,256 160,256 texture=SW1COMP
                  action=switch-lowers target=plinth  # named before it is drawn
                room plinth style=plain floor=64 32,32 64,64
                """);

        LineData lever = map.lines().stream()
                .filter(line -> line.special() == 23)
                .findFirst()
                .orElseThrow();
        assertThat(map.sides().get(lever.front()))
                .extracting(SideData::middle, SideData::offsetX)
                .containsExactly("SW1COMP", 0);
        assertThat(map.sectors())
                .filteredOn(sector -> sector.tag() == lever.tag())
                .extracting(SectorData::floor)
                .containsExactly(64 << 16);
    }

    @Test
    void aThingIsOnEverySkillUnlessItNamesSome() {
        MapData map = read("thing imp angle=90 flags=ambush 64,64\nthing 3002 flags=medium+hard 128,64");

        assertThat(map.things())
                .containsExactly(
                        new ThingData(64 << 16, 64 << 16, 1 << 30, 3001, 15),
                        new ThingData(128 << 16, 64 << 16, 0, 3002, 6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rooom a 0,0 8,8                                | "rooom" is not one of
            room a style=plain celing=8 0,0 8,8            | has no setting "celing"
            room a style=fancy 0,0 8,8                     | no style above is called "fancy"
            room a ceiling=8 0,0 8,8                       | room needs floor=
            room a style=plain floor=200 0,0 8,8           | the ceiling is below the floor
            room a style=plain floor=1 floor=2 0,0 8,8     | floor is set twice
            room a style=plain 0,0 8,x                     | "x" is not a whole number
            room a style=plain 0,0 8,99999                 | "99999" is not a whole number
            room a style=plain                             | room needs points
            room style=plain 0,0 8,8                       | needs one name
            room a style=plain 8,8 radius=4 sides=9999     | sides must be from 3 to 64
            room a style=plain 250,10 263,11 250,20        | between whole units
            stairs a style=plain rise=8 steps=2 0,0 8,8    | stairs need four points
            line 0,0 64,0 action=lift target=nowhere       | no room is called "nowhere"
            line 0,0 64,0 action=explode                   | no action called "explode"
            line 500,0 600,0 texture=BRICK                 | touches no room
            line 0,0 0,0                                   | two or more different points
            thing dragon 8,8                               | no thing called "dragon"
            thing imp 300,8                                | imp at 300,8 is in no room
            """)
    void aMistakeIsNamedWithItsLine(String statement, String cause) {
        assertThatThrownBy(() -> read("\n" + statement))
                .isInstanceOf(DoppelException.class)
                .hasMessageStartingWith("test.map, line 4: ")
                .hasMessageContaining(cause);
    }
}
