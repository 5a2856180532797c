package doppel.client.doom.render;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.gl.Image;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteTest extends RenderRig {
    @BeforeEach
    void buildRoom() {
        build(new TestMap().room(1024).light(128));
    }

    /** Lump 1 is the front, and 3 shows it walking to the viewer's left. */
    @ParameterizedTest
    @CsvSource({"180,1", "160,1", "150,2", "90,3", "0,5", "270,7", "210,8"})
    void aThingShowsTheSideThatFacesTheEye(int degrees, int lump) {
        stage.spawn(Types.ZOMBIE, 264, 0, 0).setAngle(Angles.ofDegrees(degrees));

        assertThat(paintAt(264, 0, 30)).isEqualTo(lump - 1);
    }

    @Test
    void feetBelowTheFloorShowWhereDoomPaintsThem() {
        stage.spawn(Types.IMP, 164, 0, 0);

        assertThat(List.of(paintAt(164, 0, 50), paintAt(164, 0, -4), paintAt(164, 0, -6)))
                .containsExactly(1, 2, TestCard.FLOOR);
    }

    @Test
    void farFeetAreStillWholeAndDoNotComeThroughAWall() {
        build(new TestMap().room(1024).wall(440, 100, 440, 0));
        stage.spawn(Types.IMP, 464, 0, 0);
        Image image = photograph();

        assertThat(paintsInColumn(image, WIDTH / 2 + 6)).contains(1, 2);
        assertThat(paintsInColumn(image, WIDTH / 2 - 6)).doesNotContain(1, 2);
    }

    @Test
    void aBrightFrameIgnoresTheDark() {
        stage.spawn(Types.IMP_FIREBALL, 664, 0, 41).setFlag(Flags.TRANSLUCENT, false);
        stage.spawn(Types.DEMON, 664, 100, 0);

        assertThat(at(664, 0, 41)).extracting(Spot::paint, Spot::row).containsExactly(2, 0);
        assertThat(at(664, 100, 41).row()).isEqualTo(26);
    }

    @Test
    void aSpectreOnlyDarkensWhatIsBehindIt() {
        Spot bare = at(264, 0, 41);
        stage.spawn(Types.SPECTRE, 264, 0, 0);

        assertThat(at(264, 0, 41).rgb() >> 16).isStrictlyBetween(32, bare.rgb() >> 16);
    }

    @Test
    void aPlayerWearsTheirColour() {
        Thing body = requireNonNull(stage.player(264, 0).body());
        assertThat(paintAt(264, 0, 30)).isEqualTo(TestCard.SUIT);

        body.setColour(PlayerColour.RED);

        assertThat(paintAt(264, 0, 30)).isEqualTo(0x20 / 32);
    }

    @Test
    void theViewersBodyShowsOnlyToADetachedCamera() {
        viewer.lookThrough(stage.doom, stage.player(264, 0), 0);
        assertThat(paintAt(264, 0, 50)).isEqualTo(TestCard.WALL);

        viewer.detach();

        assertThat(paintAt(264, 0, 50)).isEqualTo(TestCard.SUIT);
    }

    @Test
    void theWeaponIsHeldBeforeEverythingAndItsFlashLightsTheRoom() {
        Player player = stage.player(64, 0);
        stage.spawn(Types.ZOMBIE, 72, 0, 0).setAngle(Angles.ofDegrees(90));
        viewer.lookThrough(stage.doom, player, 0);
        // Its patch starts at column 141 and row 139.5 of 320 by 200.
        assertThat(List.of(
                        pixel(283, 336).paint(),
                        pixel(280, 336).paint(),
                        pixel(283, 333).paint()))
                .containsExactly(1, 2, 2);

        camera.look(Math.PI / 2, 0);
        int dark = pixel(320, 240).row();
        player.setFlashAnimation(stage.doom.definitions().weapon(Weapon.PISTOL).flashFrame(), 0);
        viewer.lookThrough(stage.doom, player, 0);

        assertThat(pixel(320, 345)).extracting(Spot::paint, Spot::row).containsExactly(2, 0);
        assertThat(pixel(320, 240).row()).isEqualTo(dark - 4);
    }

    @Test
    void tintsAndPowersColourTheWholeView() {
        Player player = stage.player(64, 0);
        player.setPain(20);
        player.setPowerTic(Power.INVULNERABILITY, 1000);

        viewer.lookThrough(stage.doom, player, 0);

        assertThat(pixel(100, 100)).extracting(Spot::paint, Spot::palette).containsExactly(TestCard.INVERSE, 4);
    }

    private static List<Integer> paintsInColumn(Image image, int column) {
        return IntStream.range(0, HEIGHT)
                .mapToObj(row -> new Spot(image.rgb(column, row)).paint())
                .distinct()
                .toList();
    }
}
