package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Side;
import doppel.common.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What maps get from Doom's renderer by leaving things out. */
class TrickTest extends RenderRig {
    @Test
    void aFloorSpillsOverAStepWithNoTexture() {
        build(new TestMap().room(200).room(512).floor(24).floorFlat("QUARTERS"));
        entrance(1).setTexture(Side.Part.LOWER, "");

        // These points are in the air before the step, on the level of its top.
        assertThat(List.of(paintAt(150, -16, 24), paintAt(170, -16, 24))).containsExactly(0, 1);
        assertThat(holes()).isZero();
    }

    @Test
    void aPlatformWithNoSidesIsInvisibleFromBelow() {
        build(new TestMap().room(200).room(128).floor(64).room(512).texture("ONE"));
        entrance(1).setTexture(Side.Part.LOWER, "");

        assertThat(List.of(paintAt(840, 0, 20), paintAt(260, 0, 0))).containsExactly(1, TestCard.FLOOR);
        assertThat(holes()).isZero();
    }

    @Test
    void aSectorRingedByItsOwnLinesLooksLikeItsSurroundings() {
        TestMap corridor = new TestMap().room(1024).room(64).floor(-64).floorFlat("PLAIN");
        corridor.line(200, 64, 328, 64, 0, 0).line(328, 64, 328, -64, 0, 0);
        corridor.line(328, -64, 200, -64, 0, 0).line(200, -64, 200, 64, 0, 0);
        MapData map = corridor.build();
        for (int side = map.lines().get(corridor.extraLine(0)).front();
                side < map.sides().size();
                side++) {
            map.sides().set(side, new MapData.SideData(0, 0, "", "", "", 1));
        }
        build(map);

        assertThat(stage.doom.level().geometry().sectorAt(Fixed.of(264), 0)).isEqualTo(1);
        assertThat(paintAt(264, 0, 0)).isEqualTo(TestCard.FLOOR);
        assertThat(holes()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 6})
    void aSectorThatLacksALineLeavesNoHole(int missing) {
        MapData map = new TestMap().room(256).room(256).floor(16).ceiling(96).build();
        map.lines().remove(missing);
        build(map);

        for (int degrees = 0; degrees < 360; degrees += 90) {
            camera.look(Math.toRadians(degrees + 10), 0);
            assertThat(holes()).isZero();
        }
    }
}
