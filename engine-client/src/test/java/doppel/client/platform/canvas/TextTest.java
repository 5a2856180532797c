package doppel.client.platform.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    /** Ten units a character. */
    private static final Font FONT = new Font(Font.Face.PLAIN, 20);

    private final Transcript canvas = new Transcript();

    @Test
    void wrapsAtSpacesAndLineBreaksAndSplitsWordsThatAreTooLong() {
        float height = Text.wrapped(canvas, "one two three\n\nabcdefghijk", 0, 0, 80, FONT, Colours.WHITE);

        assertThat(canvas.texts()).containsExactly("one two", "three", "abcdefgh", "ijk");
        assertThat(height).isEqualTo(5 * 20);
    }

    @Test
    void aBoxNarrowerThanALetterStillEndsAndKeepsPairsWhole() {
        Text.wrapped(canvas, "a😀b", 0, 0, 1, FONT, Colours.WHITE);

        assertThat(canvas.texts()).containsExactly("a", "😀", "b");
    }

    @Test
    void shortensOnlyWhatDoesNotFit() {
        Text.fitted(canvas, "12345678", 0, 0, 80, FONT, Colours.WHITE);
        Text.fitted(canvas, "abcdefghi", 0, 40, 80, FONT, Colours.WHITE);

        assertThat(canvas.row("12345678")).hasSize(1);
        assertThat(canvas.row("abcde")).containsExactly("abcde", "...");
    }

    @ParameterizedTest
    @CsvSource({"0, 0:00", "67, 1:07", "3599, 59:59", "3787, 1:03:07"})
    void writesTimesAsAClockDoes(long seconds, String expected) {
        assertThat(Text.appendClock(new StringBuilder(), seconds)).hasToString(expected);
    }
}
