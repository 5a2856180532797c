package doppel.client.doom.menu;

import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Menu;
import java.util.function.Consumer;

/** A choice of two that something is waiting for, so going back counts as the second. */
public final class Question extends Dialog {
    private final Consumer<Boolean> answered;

    /** @param answered is told whether the first was chosen */
    public Question(Menu menu, String title, String question, String yes, String no, Consumer<Boolean> answered) {
        super(menu, title, question);
        this.answered = answered;
        Item refuse = button(no, () -> answered.accept(false));
        add(button(yes, () -> answered.accept(true)), refuse);
        // The page comes up unasked, so a key that was meant for the last one must not agree to anything.
        items().select(refuse);
    }

    @Override
    protected boolean mayClose() {
        answered.accept(false);
        return true;
    }
}
