package doppel.client.doom.menu;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.KeyCap;
import doppel.client.platform.widget.Move;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists what each key does, and binds the next one pressed. */
final class KeysPage extends Page {
    private static final String USAGE = "Enter adds a key, Backspace removes them";

    private final Bindings bindings;
    private final Map<Item, KeyAction> actions = new HashMap<>();
    private @Nullable KeyAction awaiting;
    private String hint = USAGE;

    KeysPage(Bindings bindings) {
        super("Keys", 560);
        this.bindings = bindings;
        for (KeyAction action : KeyAction.values()) {
            switch (action) {
                case FORWARD -> add(new Heading("Moving"));
                case ATTACK -> add(new Heading("Fighting"));
                case CHAT -> add(new Heading("The game"));
                case MAP_FOLLOW -> add(new Heading("While the map is open"));
                case DEMO_PAUSE -> add(new Heading("Watching a demo"));
                default -> {}
            }
            Item row = new Row(action);
            actions.put(row, action);
            add(row);
        }
        add(
                new Heading(""),
                new Paragraph("A key can also run a command. At the console, type bind KEY COMMAND."),
                new Button("Reset all keys", bindings::reset).primary());
    }

    @Override
    protected boolean intercept(Key key) {
        hint = USAGE;
        if (awaiting != null) {
            // These two always lead to the menu.
            if (!key.equals(Key.ESCAPE) && !key.equals(Key.PAD_START)) {
                bindings.bind(awaiting, key).forEach(loser -> hint = key + " is no longer: " + loser.label());
            }
            awaiting = null;
            return true;
        }
        KeyAction selected = actions.get(items().selected());
        boolean clears = Move.of(key) == Move.ERASE || Move.of(key) == Move.DELETE;
        if (clears && selected != null) {
            bindings.clear(selected);
        }
        return clears;
    }

    @Override
    protected boolean wantsEveryKey() {
        return awaiting != null;
    }

    @Override
    protected String hint() {
        return awaiting == null ? hint : "Esc leaves it as it is";
    }

    /** An action, with a cap for each of its keys. */
    private final class Row extends Item {
        private final KeyAction action;

        Row(KeyAction action) {
            super(action.label());
            this.action = action;
        }

        @Override
        protected boolean handle(Move move) {
            awaiting = move == Move.ACCEPT ? action : null;
            return awaiting != null;
        }

        @Override
        protected void drawValue(Canvas canvas, float x, float y, float width, boolean selected) {
            if (action == awaiting) {
                canvas.text("Press a key or a button", x, y, Theme.STRONG, Colours.WHITE);
                return;
            }
            float left = x;
            for (Key key : bindings.keys(action)) {
                left += KeyCap.draw(canvas, key.label(), left, y - 0.5f, key.isOnPad() ? Theme.MUTED : Theme.TEXT);
            }
        }
    }
}
