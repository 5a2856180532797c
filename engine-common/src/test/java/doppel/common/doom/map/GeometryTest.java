package doppel.common.doom.map;

import static doppel.common.doom.map.Geometry.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import doppel.common.DoppelException;
import doppel.common.math.Fixed;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private final List<int[]> lines = new ArrayList<>();

    /** Corners run clockwise round the front sector. */
    private void ring(int front, int back, int... corners) {
        for (int i = 0; i < corners.length; i += 2) {
            int next = (i + 2) % corners.length;
            lines.add(new int[] {corners[i], corners[i + 1], corners[next], corners[next + 1], front, back});
        }
    }

    private void square(int front, int back, int low, int high) {
        ring(front, back, low, low, low, high, high, high, high, low);
    }

    private Geometry build() {
        Outline outline = new Outline(lines.size(), 3);
        lines.forEach(
                it -> outline.add(Fixed.of(it[0]), Fixed.of(it[1]), Fixed.of(it[2]), Fixed.of(it[3]), it[4], it[5]));
        return Geometry.of(outline);
    }

    private static int sectorAt(Geometry geometry, int x, int y) {
        return geometry.sectorAt(Fixed.of(x), Fixed.of(y));
    }

    @Test
    void floorsCoverEachSectorExactly() {
        square(0, NONE, 0, 1000);
        ring(1, 0, 100, 100, 100, 400, 500, 100);
        ring(0, NONE, 600, 600, 700, 600, 650, 800);
        Geometry geometry = build();

        assertThat(Shapes.areaOfSector(geometry, 1)).isCloseTo(60_000, within(0.1));
        assertThat(Shapes.areaOfSector(geometry, 0)).isCloseTo(1_000_000 - 60_000 - 10_000, within(0.1));
        assertThat(Shapes.cracks(geometry)).isEmpty();
        assertThat(geometry.linesOf(1)).containsExactly(4, 5, 6);
        assertThat(geometry.neighboursOf(0)).containsExactly(1);
    }

    @Test
    void aPointOnALineFallsWestOrSouthAsInDoom() {
        square(0, NONE, 0, 1000);
        square(1, 0, 100, 200);
        Geometry geometry = build();

        assertThat(List.of(
                        sectorAt(geometry, 100, 150),
                        sectorAt(geometry, 200, 150),
                        sectorAt(geometry, 150, 100),
                        sectorAt(geometry, 150, 200)))
                .containsExactly(0, 1, 0, 1);
    }

    @Test
    void aSelfReferencingRingHoldsOnlyItsInside() {
        square(0, NONE, 0, 1000);
        ring(1, 1, 100, 100, 100, 400, 250, 200, 400, 400, 400, 100);
        Geometry geometry = build();

        assertThat(sectorAt(geometry, 250, 150)).isEqualTo(1);
        assertThat(sectorAt(geometry, 250, 300)).as("in the ring's notch").isEqualTo(0);
        assertThat(Shapes.areaOfSector(geometry, 1)).isCloseTo(90_000 - 30_000, within(0.1));
    }

    @Test
    void anUnclosedSectorStillHasItsFloor() {
        square(1, NONE, 0, 100);
        lines.remove(2);
        assertThat(Shapes.areaOfSector(build(), 1)).isEqualTo(10_000);
    }

    @Test
    void aMapMaySpanTheWholeRange() {
        square(0, NONE, -32768, 32767);
        ring(1, 0, -32000, -32000, -32000, 32000, 32000, 32000);
        Geometry geometry = build();

        assertThat(sectorAt(geometry, 31000, 31001)).isEqualTo(1);
        assertThat(sectorAt(geometry, 31001, 31000)).isEqualTo(0);
        assertThat(Shapes.areaOfSector(geometry, 1)).isCloseTo(64000.0 * 64000 / 2, within(10.0));
    }

    @Test
    void aRoundRoomOfManyWallsKeepsEveryWall() {
        int corners = 2000;
        ring(
                0,
                NONE,
                IntStream.range(0, corners)
                        .mapToDouble(i -> -2 * Math.PI * i / corners)
                        .boxed()
                        .flatMapToInt(
                                turn -> IntStream.of((int) (30000 * Math.cos(turn)), (int) (30000 * Math.sin(turn))))
                        .toArray());
        Geometry geometry = build();

        assertThat(geometry.leaves().stream()
                        .flatMap(leaf -> leaf.walls().stream())
                        .map(Leaf.Wall::line)
                        .distinct())
                .hasSize(corners);
        assertThat(Shapes.cracks(geometry)).isEmpty();
    }

    @Test
    void theGridListsALineInEveryCellThatItTouches() {
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            ring(0, 1, random.ints(6, -700, 700).toArray());
        }
        Geometry geometry = build();
        LineGrid grid = geometry.grid();

        for (int cell = 0; cell < grid.columns() * grid.rows(); cell++) {
            Bounds box = grid.bounds(cell);
            List<Integer> touching = IntStream.range(0, geometry.lineCount())
                    .filter(line -> new Line2D.Double(
                                    geometry.x1(line), geometry.y1(line), geometry.x2(line), geometry.y2(line))
                            .intersects(box.minX(), box.minY(), box.maxX() - box.minX(), box.maxY() - box.minY()))
                    .boxed()
                    .toList();
            assertThat(IntStream.range(grid.start(cell), grid.end(cell)).map(grid::line))
                    .isSorted()
                    .containsAll(touching)
                    .hasSizeLessThanOrEqualTo(touching.size() + 3);
        }
    }

    @Test
    void equalLinesShareOneGeometry() {
        square(0, NONE, 0, 64);
        Geometry first = build();
        assertThat(build()).isSameAs(first);
        square(1, 0, 8, 16);
        assertThat(build()).isNotSameAs(first);
    }

    @Test
    void linesThatAllCrossAreRefused() {
        for (int i = 0; i < 1000; i++) {
            lines.add(new int[] {0, i * 8, 8000, i * 8 + 1, 0, 1});
            lines.add(new int[] {i * 8, 0, i * 8 + 1, 8000, 0, 1});
        }
        assertThatThrownBy(this::build).isInstanceOf(DoppelException.class).hasMessageContaining("cross");
    }

    @Test
    void aSectorThatDoesNotExistIsRefused() {
        square(3, NONE, 0, 64);
        assertThatThrownBy(this::build).isInstanceOf(DoppelException.class).hasMessageContaining("line 0");
    }
}
