package doppel.client.doom.render;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.scene.Stage;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Side;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkyTest extends RenderRig {
    private static final String SKY = Sector.SKY_FLAT;

    @Test
    void theSkyIsAtFullLightAndCoversEveryWayOfLookingUp() {
        build(new TestMap().room(512).light(0).ceilingFlat(SKY));
        assertThat(at(300, 0, 128)).extracting(Spot::paint, Spot::row).containsExactly(TestCard.SKY, 0);

        for (double pitch = 0; pitch < 1.7; pitch += 0.4) {
            camera.look(3 * pitch, pitch);
            assertThat(holes()).isZero();
        }
        assertThat(pixel(WIDTH / 2, HEIGHT / 2).paint()).isEqualTo(TestCard.SKY);
    }

    @Test
    void betweenTwoSkiesThereIsNoUpperWall() {
        build(new TestMap()
                .room(320)
                .ceilingFlat(SKY)
                .room(16)
                .floor(24)
                .ceiling(24)
                .ceilingFlat(SKY));

        assertThat(List.of(paintAt(320, 0, 12), paintAt(320, 0, 30), paintAt(320, 0, 100)))
                .containsExactly(TestCard.WALL, TestCard.SKY, TestCard.SKY);
    }

    @Test
    void aTallWallShowsOverALowerSky() {
        build(new TestMap()
                .room(320)
                .ceilingFlat(SKY)
                .room(256)
                .ceiling(512)
                .ceilingFlat(SKY)
                .texture("ONE"));

        assertThat(paintAt(576, 0, 330)).isEqualTo(1);
    }

    @Test
    void theSkyAboveARoofHidesWhatStandsBehindIt() {
        build(new TestMap()
                .room(320)
                .ceilingFlat(SKY)
                .room(64)
                .ceiling(96)
                .room(192)
                .ceiling(512)
                .ceilingFlat(SKY)
                .texture("ONE"));

        assertThat(paintAt(576, 0, 330)).isEqualTo(TestCard.SKY);
    }

    /** Doom counts 1,024 columns to the turn, counter-clockwise from east. */
    @ParameterizedTest
    @CsvSource({"20,0", "70,1", "200,4", "-20,7"})
    void theSkyTurnsWithTheView(int degrees, int eighth) {
        stage = new Stage(new TestMap().room(2048).ceilingFlat(SKY).build(), "COMPASS");
        camera.place(1024, 0, 41).look(Math.toRadians(degrees), 0);

        assertThat(pixel(WIDTH / 2, 10).paint()).isEqualTo(eighth);
    }

    @ParameterizedTest
    @CsvSource({"272,0", "271,7"})
    void aLineCanGiveASectorItsOwnSky(int special, int eighth) {
        build(new TestMap().room(1024).ceilingFlat(SKY).entrance(special, 0));
        entrance(0).setTexture(Side.Part.UPPER, "COMPASS");
        stage.sector(0).setSkyLine(TestMap.entranceOf(0));

        assertThat(paintAt(400, 100, 128)).isEqualTo(eighth);
    }
}
