package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A row that takes what is typed while it is selected. */
public final class TextField extends Item {
    private final LineEditor editor;
    private String placeholder = "";
    private Consumer<String> edited = text -> {};
    private @Nullable Runnable accepted;

    public TextField(String label, String text, int maxCharacters) {
        super(label);
        help("Type to change it");
        editor = new LineEditor(maxCharacters);
        editor.setText(text);
    }

    /** Says what an empty field means. */
    public TextField placeholder(String placeholder) {
        this.placeholder = placeholder;
        return this;
    }

    public TextField secret() {
        editor.hide();
        return this;
    }

    public TextField onEdit(Consumer<String> edited) {
        this.edited = edited;
        return this;
    }

    /** What Enter does; otherwise it moves on to the next row. */
    public TextField onAccept(Runnable accepted) {
        this.accepted = accepted;
        return this;
    }

    public String text() {
        return editor.text();
    }

    @Override
    protected boolean handle(Move move) {
        if (move == Move.ACCEPT && accepted != null) {
            accepted.run();
            return true;
        }
        boolean handled = editor.handle(move);
        if (handled) {
            edited.accept(text());
        }
        return handled;
    }

    @Override
    protected void typed(int codePoint) {
        editor.type(codePoint);
        edited.accept(text());
    }

    @Override
    protected boolean clicked(float across) {
        return false;
    }

    @Override
    protected void drawValue(Canvas canvas, float x, float y, float width, boolean selected) {
        canvas.fill(x, y - 1.5f, width, Theme.BODY.size() + 3, Theme.WELL);
        canvas.outline(x, y - 1.5f, width, Theme.BODY.size() + 3, selected ? Theme.ACCENT : Theme.EDGE);
        if (editor.isEmpty()) {
            Text.fitted(canvas, placeholder, x + 8, y, width - 12, Theme.BODY, selected ? Theme.MUTED : Theme.FAINT);
        }
        editor.draw(canvas, x + 5, y, width - 10, Theme.BODY, selected);
    }
}
