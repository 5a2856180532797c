package doppel.client.doom.menu;

import doppel.client.doom.launch.Browser;
import doppel.client.doom.launch.StoredGames;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.Page;
import java.util.function.Supplier;

/** What every page may need. */
public record MenuContext(
        Menu menu,
        Shell shell,
        Settings settings,
        Catalogue catalogue,
        StoredGames stored,
        Browser browser,
        Background background) {
    void complain(String reason) {
        menu.open(Dialogs.message(menu, "That did not work", reason));
    }

    Button link(String label, Supplier<Page> page) {
        return new Button(label, () -> menu.open(page.get()));
    }
}
