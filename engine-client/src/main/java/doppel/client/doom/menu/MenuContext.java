package doppel.client.doom.menu;

import doppel.client.doom.launch.ServerBrowser;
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
        AppActions actions,
        Settings settings,
        IwadList iwads,
        StoredGames stored,
        ServerBrowser browser,
        Background background) {
    void complain(String reason) {
        menu.open(Dialog.message(menu, "That did not work", reason));
    }

    Button link(String label, Supplier<Page> page) {
        return new Button(label, () -> menu.open(page.get()));
    }
}
