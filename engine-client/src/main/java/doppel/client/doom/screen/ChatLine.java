package doppel.client.doom.screen;

import doppel.client.doom.hud.Hud;
import doppel.client.platform.widget.LineEditor;
import doppel.client.platform.widget.Move;
import doppel.client.platform.window.Key;
import doppel.common.Limits;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The line of chat that is being written, if there is one. */
public final class ChatLine {
    private final Hud hud;
    private final Consumer<String> say;
    private @Nullable LineEditor draft;

    public ChatLine(Hud hud, Consumer<String> say) {
        this.hud = hud;
        this.say = say;
    }

    /** Opens it, with its start typed already. */
    public void open(String start) {
        draft = new LineEditor(Limits.CHAT_CHARACTERS);
        start.codePoints().forEach(draft::type);
        show();
    }

    /** Gives it to the HUD, which forgets it with each new feed. */
    public void show() {
        hud.setDraft(draft);
    }

    public boolean isOpen() {
        return draft != null;
    }

    /** Returns whether it has taken the key. */
    public boolean pressed(Key key) {
        if (draft == null) {
            return false;
        }
        Move move = Move.of(key);
        if (move == Move.ACCEPT && !draft.text().isBlank()) {
            say.accept(draft.text().strip());
        }
        if (move == Move.ACCEPT || move == Move.BACK) {
            draft = null;
            show();
        } else {
            draft.handle(move);
        }
        return true;
    }

    public void typed(int codePoint) {
        if (draft != null) {
            draft.type(codePoint);
        }
    }
}
