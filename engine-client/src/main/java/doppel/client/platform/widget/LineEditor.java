package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Text;

/** One line of text with a caret. It works in whole code points, so that no script is cut in half. */
public final class LineEditor {
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder shown = new StringBuilder();
    private final int maxCharacters;
    private int caret;
    private boolean secret;

    public LineEditor(int maxCharacters) {
        this.maxCharacters = maxCharacters;
    }

    public String text() {
        return text.toString();
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    public void setText(String value) {
        text.setLength(0);
        caret = 0;
        value.codePoints().forEach(this::type);
    }

    /** Shows a star for each character. */
    void hide() {
        secret = true;
    }

    public void type(int codePoint) {
        if (!Character.isISOControl(codePoint) && text.codePointCount(0, text.length()) < maxCharacters) {
            text.insert(caret, Character.toChars(codePoint));
            caret += Character.charCount(codePoint);
        }
    }

    /** Returns whether the move is one that edits. */
    public boolean handle(Move move) {
        int before = caret == 0 ? 0 : text.offsetByCodePoints(caret, -1);
        int after = caret == text.length() ? caret : text.offsetByCodePoints(caret, 1);
        switch (move) {
            case LEFT -> caret = before;
            case RIGHT -> caret = after;
            case FIRST -> caret = 0;
            case LAST -> caret = text.length();
            case DELETE -> text.delete(caret, after);
            case ERASE -> {
                text.delete(before, caret);
                caret = before;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Scrolls sideways to keep the caret in view while it has the focus. */
    public void draw(Canvas canvas, float x, float y, float width, Font font, boolean focused) {
        shown.setLength(0);
        for (int at = 0; at < text.length(); at++) {
            shown.append(secret ? '*' : text.charAt(at));
        }
        if (!focused) {
            Text.fitted(canvas, shown, x, y, width, font, Theme.TEXT);
            return;
        }
        int start = 0;
        float caretX = canvas.measure(shown, 0, caret, font);
        while (caretX > width - 2 && start < caret) {
            caretX -= canvas.advance(shown.codePointAt(start), font);
            start = shown.offsetByCodePoints(start, 1);
        }
        Text.fitted(canvas, shown.delete(0, start), x, y, width, font, Theme.TEXT);
        canvas.fill(x + caretX, y + 1, 1.5f, font.size() - 2, Theme.ACCENT);
    }
}
