package doppel.client.doom.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.physics.PlayerPredictor.Pose;
import doppel.common.math.Fixed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GlideTest {
    private final Glide glide = new Glide();

    private static Pose at(int x) {
        return new Pose(Fixed.of(x), 0, 0, Fixed.of(41), 0, 0);
    }

    @BeforeEach
    void walkEast() {
        glide.revised(at(0));
        glide.stepped(at(0), at(8));
    }

    @Test
    void movesEvenlyBetweenTics() {
        assertThat(glide.advance(0.25, 0.007).x).isEqualTo(2);
        assertThat(glide.advance(0.5, 0.007).x).isEqualTo(4);
        assertThat(glide.advance(1, 0.014).z).isEqualTo(41);
    }

    @Test
    void aCorrectionDoesNotJoltTheEyeAndIsSoonMadeUp() {
        glide.revised(at(-12));

        assertThat(glide.advance(0.5, 0).x).isEqualTo(4);
        assertThat(glide.advance(1, 0.3).x).isCloseTo(-12, within(0.2));
    }

    @Test
    void aRespawnIsACutAndNotAFlight() {
        glide.revised(at(900));

        assertThat(glide.advance(0, 0).x).isEqualTo(900);
    }
}
