package doppel.client.doom.menu;

import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import java.util.function.Consumer;

/** A choice of two that something is waiting for, so going back counts as the second. */
public final class Question extends Page {
    private final Consumer<Boolean> answered;

    /** @param answered is told whether the first was chosen */
    public Question(Menu menu, String title, String question, String yes, String no, Consumer<Boolean> answered) {
        super(title, 480);
        this.answered = answered;
        Item refuse = new Button(no, () -> answer(menu, false));
        add(new Paragraph(question), new Button(yes, () -> answer(menu, true)), refuse);
        // The page comes up unasked, so a key that was meant for the last one must not agree to anything.
        items().select(refuse);
    }

    private void answer(Menu menu, boolean yes) {
        menu.close(this);
        answered.accept(yes);
    }

    @Override
    protected boolean mayClose() {
        answered.accept(false);
        return true;
    }
}
