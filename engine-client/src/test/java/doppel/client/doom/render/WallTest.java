package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Side;
import doppel.common.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** BANDS has eight bands of 16 rows, and STRIPES four stripes of 16 columns; each is in the paint of its number. */
class WallTest extends RenderRig {
    private static final int FAR_WALL = 3;

    @ParameterizedTest
    @CsvSource({"0,0", "16,2"})
    void aSolidWallHangsFromTheCeilingOrStandsOnTheFloor(int flags, int bandAtTop) {
        build(flagged(new TestMap().room(320).ceiling(96).texture("BANDS").build(), FAR_WALL, flags));

        assertThat(paintAt(320, 0, 88)).isEqualTo(bandAtTop);
        assertThat(paintAt(320, 0, 8)).isEqualTo(bandAtTop + 5);
    }

    @ParameterizedTest
    @CsvSource({"0,7,0", "8,2,0", "16,7,6"})
    void upperAndLowerWallsFollowTheirPlaneUnlessUnpegged(int flags, int aboveLintel, int belowSill) {
        build(new TestMap()
                .room(320)
                .room(64)
                .floor(32)
                .ceiling(80)
                .texture("BANDS")
                .entranceFlags(flags));

        assertThat(paintAt(320, 0, 88)).isEqualTo(aboveLintel);
        assertThat(paintAt(320, 0, 24)).isEqualTo(belowSill);
    }

    @Test
    void texturesRunFromTheLeftAndScroll() {
        build(new TestMap().room(320).texture("STRIPES"));
        stage.line(FAR_WALL).front().addScroll(Fixed.ONE, 0);

        assertThat(List.of(paintAt(320, -8, 41), paintAt(320, -24, 41), paintAt(320, 8, 41)))
                .containsExactly(0, 1, 3);
        stage.show(32);
        assertThat(paintAt(320, -8, 41)).isEqualTo(2);
    }

    @Test
    void aMiddleTextureHangsOnceAndShowsWhatIsBehindItsGaps() {
        build(new TestMap().room(320).room(256));
        entrance(1).setTexture(Side.Part.MIDDLE, "GRATE");

        assertThat(paintAt(320, -16, 70)).isEqualTo(1);
        assertThat(paintAt(320, -48, 70)).isEqualTo(TestCard.WALL);
        assertThat(paintAt(320, -16, 58)).isEqualTo(TestCard.WALL);
    }

    @Test
    void anUnpeggedMiddleTextureStandsOnTheHigherFloor() {
        build(new TestMap().room(320).room(256).floor(8).entranceFlags(Line.LOWER_UNPEGGED));
        entrance(1).setTexture(Side.Part.MIDDLE, "GRATE");

        assertThat(paintAt(320, -16, 70)).isEqualTo(1);
        assertThat(paintAt(320, -16, 74)).isEqualTo(TestCard.WALL);
    }

    @Test
    void translucentWallsBlendFromFarToNear() {
        build(new TestMap().room(320).room(64).room(64));
        entrance(1).setTexture(Side.Part.MIDDLE, "ONE");
        entrance(2).setTexture(Side.Part.MIDDLE, "TWO");
        stage.line(TestMap.entranceOf(1)).makeTranslucent();
        stage.line(TestMap.entranceOf(2)).makeTranslucent();

        double red = 32 * (0.66 * 1 + 0.34 * (0.66 * 2 + 0.34 * TestCard.WALL));
        assertThat((double) (at(320, 0, 41).rgb() >> 16)).isBetween(red - 2, red + 2);
    }

    @Test
    void aDoorHidesTheRoomBehindItUntilItRises() {
        build(new TestMap()
                .room(320)
                .room(16)
                .ceiling(0)
                .texture("ONE")
                .room(256)
                .texture("TWO"));
        Line behind = stage.line(9);
        stage.sector(1).move(Plane.CEILING, 0, Fixed.of(2), 0, Fixed.of(124));

        assertThat(paintAt(320, 0, 41)).isEqualTo(1);
        assertThat(stage.scene.seen(behind)).isFalse();
        stage.show(25.5);
        assertThat(List.of(paintAt(320, 0, 52), paintAt(320, 0, 45))).containsExactly(1, 2);
        assertThat(stage.scene.seen(behind)).isTrue();
    }

    @Test
    void aSwitchShowsAsSoonAsItsTextureChanges() {
        build(new TestMap().room(320).texture("ONE"));
        assertThat(paintAt(320, 0, 41)).isEqualTo(1);

        stage.line(FAR_WALL).front().setTexture(Side.Part.MIDDLE, "TWO");

        assertThat(paintAt(320, 0, 41)).isEqualTo(2);
    }

    @Test
    void wallsThatRunNorthAreLighterThanThoseThatRunEast() {
        build(new TestMap().width(1600).room(1064).light(160));

        // Both are about 1,000 ahead, and each is one of 16 steps from the sector's light: four rows.
        assertThat(at(1040, 800, 41).row() - at(1064, 0, 41).row()).isEqualTo(8);
    }
}
