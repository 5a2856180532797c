package doppel.client.doom.menu;

import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.TextField;
import java.util.function.Consumer;

/** Asks for the password of a room that is being joined. */
public final class PasswordPage extends Dialog {
    private final Runnable cancelled;

    public PasswordPage(Menu menu, String reason, Consumer<String> entered, Runnable cancelled) {
        super(menu, "Password", Text.capitalised(reason) + ".");
        this.cancelled = cancelled;
        TextField password = new TextField("Password", "", 128).secret();
        Runnable join = () -> {
            menu.close(this);
            entered.accept(password.text());
        };
        add(
                password.onAccept(join).help("Type it, then press Enter"),
                new Button("Join", join).primary(),
                button("Cancel", cancelled));
    }

    @Override
    protected boolean mayClose() {
        cancelled.run();
        return true;
    }
}
