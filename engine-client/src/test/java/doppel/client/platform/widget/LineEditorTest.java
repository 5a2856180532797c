package doppel.client.platform.widget;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineEditorTest {
    @Test
    void editsByWholeCharactersInAnyScript() {
        LineEditor editor = new LineEditor(10);
        editor.setText("ж😀Ω");

        editor.handle(Move.LEFT);
        editor.handle(Move.ERASE);
        editor.type('玩');
        editor.handle(Move.FIRST);
        editor.handle(Move.DELETE);

        assertThat(editor.text()).isEqualTo("玩Ω");
    }

    @Test
    void refusesControlCharactersAndWhatIsPastItsLimit() {
        LineEditor editor = new LineEditor(3);

        editor.setText("😀\n\u001Babc");

        assertThat(editor.text()).isEqualTo("😀ab");
    }
}
