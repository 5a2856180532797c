package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Side;
import doppel.common.math.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaneTest extends RenderRig {
    @Test
    void flatsLieOnTheWorldsGridWithNorthAtTheirTop() {
        build(new TestMap().room(512).floorFlat("QUARTERS"));

        assertThat(List.of(paintAt(208, -16, 0), paintAt(240, -16, 0), paintAt(208, -48, 0), paintAt(240, -48, 0)))
                .containsExactly(0, 1, 2, 3);
    }

    @Test
    void flatsScroll() {
        build(new TestMap().room(512).floorFlat("QUARTERS"));
        stage.sector(0).addScroll(Plane.FLOOR, Fixed.ONE, 0);
        assertThat(paintAt(208, -16, 0)).isZero();

        stage.show(32);

        assertThat(paintAt(208, -16, 0)).isEqualTo(1);
    }

    @Test
    void anAnimatedFlatStepsEveryEightTics() {
        build(new TestMap().room(512).floorFlat("NUKAGE2"));

        assertThat(IntStream.of(0, 7, 8, 16, 24).map(tic -> {
                    stage.show(tic);
                    return paintAt(200, 0, 0);
                }))
                .containsExactly(2, 2, 3, 1, 2);
    }

    /** Doom's row is four for each step of light below 15, less 1280 over the distance, within 0 to 31. */
    @ParameterizedTest
    @CsvSource({"255,1000,0", "160,136,12", "160,290,16", "160,1000,19", "128,1000,27", "64,150,31"})
    void lightFallsOffWithDistance(int light, int distance, int row) {
        build(new TestMap().room(2048).light(light));

        assertThat(at(64 + distance, 0, 0).row()).isEqualTo(row);
    }

    @Test
    void aPlaneCanTakeAnotherSectorsLight() {
        build(new TestMap().room(1024).light(0).room(64).light(255));
        stage.sector(0).setLightSource(Plane.FLOOR, stage.sector(1));

        assertThat(List.of(at(400, 0, 0).row(), at(400, 0, 128).row())).containsExactly(0, 31);
    }

    @Test
    void deepWaterShowsOneLayerAtATime() {
        build(new TestMap()
                .room(1024)
                .floor(-128)
                .room(64)
                .floor(0)
                .floorFlat("PLAIN")
                .ceilingFlat("NUKAGE2"));
        stage.sector(0).setHeightLine(stage.line(TestMap.entranceOf(1) + 1));
        stage.spawn(Types.DEMON, 300, 0, -30);

        assertThat(List.of(paintAt(300, 0, 10), paintAt(300, 0, -10))).containsExactly(1, TestCard.FLOOR);
        camera.place(64, 0, -60);
        assertThat(List.of(paintAt(300, 100, -128), paintAt(300, 100, 0))).containsExactly(1, 2);
    }

    @Test
    void underWaterTheColormapIsTheOneThatTheLineNames() {
        build(new TestMap().room(1024).floor(-128).room(64));
        Line control = stage.line(TestMap.entranceOf(1) + 1);
        control.front().setTexture(Side.Part.LOWER, "WATERMAP");
        stage.sector(0).setHeightLine(control);

        assertThat(paintAt(300, 0, 0)).isEqualTo(TestCard.FLOOR);
        camera.place(64, 0, -60);
        assertThat(paintAt(300, 0, -128)).isEqualTo(TestCard.INVERSE);
    }
}
