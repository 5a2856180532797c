package doppel.client.doom.menu;

import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Menu;
import java.util.function.Consumer;

/** A choice of two that something is waiting for, so going back counts as the second. */
public final class Question extends Dialog {
    private final Consumer<Boolean> answered;
    private final Item agree;

    /** @param answered is told whether the first was chosen */
    public Question(Menu menu, String title, String question, String yes, String no, Consumer<Boolean> answered) {
        super(menu, title, question);
        this.answered = answered;
        Item refuse = button(no, () -> answered.accept(false));
        agree = button(yes, () -> answered.accept(true));
        add(agree, refuse);
        // The page comes up unasked, so a key that was meant for the last one must not agree to anything.
        items().select(refuse);
    }

    public Question suggestingYes() {
        items().select(agree);
        return this;
    }

    @Override
    protected boolean mayClose() {
        answered.accept(false);
        return true;
    }
}
