package doppel.client.doom.menu;

import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;

/** Small pages that tell or ask one thing. */
final class Dialogs {
    private static final float WIDTH = 480;

    private Dialogs() {}

    static Page message(Menu menu, String title, String text) {
        Page page = new Page(title, WIDTH);
        return page.add(
                new Paragraph(Text.capitalised(text) + (text.endsWith(".") ? "" : ".")),
                new Button("OK", () -> menu.close(page)).primary());
    }

    static Page confirm(Menu menu, String title, String question, String yes, Runnable confirmed) {
        Page page = new Page(title, WIDTH);
        Runnable agree = () -> {
            menu.close(page);
            confirmed.run();
        };
        return page.add(
                new Paragraph(question),
                new Button(yes, agree).primary(),
                new Button("Cancel", () -> menu.close(page)));
    }
}
