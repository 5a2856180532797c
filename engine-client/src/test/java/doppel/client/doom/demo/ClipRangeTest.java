package doppel.client.doom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClipRangeTest {
    @Test
    void aMarkOnTheWrongSideOfTheOtherMovesThatToTheDemosEnd() {
        ClipRange clip = new ClipRange(10, 100);
        clip.endAt(40);
        clip.startAt(60);
        assertThat(List.of(clip.from(), clip.to())).containsExactly(60, 100);
        clip.endAt(20);
        assertThat(List.of(clip.from(), clip.to())).containsExactly(10, 20);
        clip.startAt(100);
        assertThat(List.of(clip.from(), clip.to())).containsExactly(99, 100);
    }
}
