package doppel.common.doom.map;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.wad.DataFile;
import doppel.common.math.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our partition against Freedoom's own nodes and lines. */
class FreedoomGeometryTest {
    private static Stream<StoredMap> maps(String iwad) {
        List<StoredMap> maps =
                StoredMap.in(DataFile.open(Needs.iwad(iwad)).wads().get(0));
        int stride = Boolean.getBoolean("doppel.sweep") ? 1 : 12;
        return IntStream.range(0, maps.size()).filter(i -> i % stride == 0).mapToObj(maps::get);
    }

    /** Node builders round where they split, and fill an unclosed sector as they please, so a little may differ. */
    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"})
    void floorsLieInTheSectorsThatTheStoredNodesGive(String iwad) {
        maps(iwad).forEach(map -> {
            Geometry geometry = Geometry.of(map.read().data());
            StoredNodes nodes = new StoredNodes(map);
            double total = 0;
            double differing = 0;
            for (Leaf leaf : geometry.leaves()) {
                double area = Shapes.area(leaf);
                if (area >= 16) {
                    int x = (int) IntStream.range(0, leaf.cornerCount())
                            .map(leaf::x)
                            .average()
                            .orElseThrow();
                    int y = (int) IntStream.range(0, leaf.cornerCount())
                            .map(leaf::y)
                            .average()
                            .orElseThrow();
                    assertThat(geometry.leafAt(x, y)).isSameAs(leaf);
                    total += area;
                    differing += nodes.sectorAt(Fixed.toDouble(x), Fixed.toDouble(y)) == leaf.sector() ? 0 : area;
                }
            }
            assertThat(differing / total).as("%s", map).isLessThan(0.001);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"})
    void everyThingStandsInTheSectorThatTheStoredNodesGive(String iwad) {
        maps(iwad).forEach(map -> {
            MapData data = map.read().data();
            Geometry geometry = Geometry.of(data);
            StoredNodes nodes = new StoredNodes(map);
            for (MapData.ThingData thing : data.things()) {
                if (Shapes.depthInside(geometry.leafAt(thing.x(), thing.y()), thing.x(), thing.y()) > 1) {
                    assertThat(geometry.sectorAt(thing.x(), thing.y()))
                            .as("%s %s", map, thing)
                            .isEqualTo(nodes.sectorAt(Fixed.toDouble(thing.x()), Fixed.toDouble(thing.y())));
                }
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"})
    void floorsMeetWithoutCracks(String iwad) {
        maps(iwad)
                .forEach(map -> assertThat(Shapes.cracks(Geometry.of(map.read().data())))
                        .as("%s", map)
                        .isEmpty());
    }
}
