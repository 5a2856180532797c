package doppel.client.doom.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.physics.PlayerPredictor.Pose;
import doppel.common.math.Fixed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EyeSmootherTest {
    private final EyeSmoother smoother = new EyeSmoother();

    private static Pose at(int x) {
        return new Pose(Fixed.of(x), 0, 0, Fixed.of(41), 0, 0);
    }

    @BeforeEach
    void walkEast() {
        smoother.revised(at(0));
        smoother.stepped(at(0), at(8));
    }

    @Test
    void movesEvenlyBetweenTics() {
        assertThat(smoother.advance(0.25, 0.007).x).isEqualTo(2);
        assertThat(smoother.advance(0.5, 0.007).x).isEqualTo(4);
        assertThat(smoother.advance(1, 0.014).z).isEqualTo(41);
    }

    @Test
    void aCorrectionDoesNotJoltTheEyeAndIsSoonMadeUp() {
        smoother.revised(at(-12));

        assertThat(smoother.advance(0.5, 0).x).isEqualTo(4);
        assertThat(smoother.advance(1, 0.3).x).isCloseTo(-12, within(0.2));
    }

    @Test
    void aRespawnIsACutAndNotAFlight() {
        smoother.revised(at(900));

        assertThat(smoother.advance(0, 0).x).isEqualTo(900);
    }
}
