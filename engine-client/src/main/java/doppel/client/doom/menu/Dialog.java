package doppel.client.doom.menu;

import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;

/** A small page that tells or asks one thing, and closes when a button is chosen. */
class Dialog extends Page {
    private final Menu menu;

    Dialog(Menu menu, String title, String text) {
        super(title, 480);
        this.menu = menu;
        add(new Paragraph(text));
    }

    static Dialog message(Menu menu, String title, String text) {
        Dialog page = new Dialog(menu, title, Text.capitalised(text) + (text.endsWith(".") ? "" : "."));
        page.add(page.button("OK", () -> {}).primary());
        return page;
    }

    static Page confirm(Menu menu, String title, String question, String yes, Runnable confirmed) {
        Dialog page = new Dialog(menu, title, question);
        return page.add(page.button(yes, confirmed).primary(), page.button("Cancel", () -> {}));
    }

    final Button button(String label, Runnable chosen) {
        return new Button(label, () -> {
            menu.close(this);
            chosen.run();
        });
    }
}
