package doppel.client.doom.menu;

import doppel.client.doom.settings.Action;
import doppel.client.doom.settings.Bindings;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Move;
import doppel.client.platform.widget.Page;
import doppel.client.platform.window.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists what each key does, and binds the next one pressed. */
final class KeysPage extends Page {
    private static final String USAGE = "Enter adds a key, Backspace removes them";

    private final Bindings bindings;
    private final Map<Item, Action> actions = new HashMap<>();
    private @Nullable Action awaiting;
    private String hint = USAGE;

    KeysPage(Bindings bindings) {
        super("Keys", 560);
        this.bindings = bindings;
        for (Action action : Action.values()) {
            switch (action) {
                case FORWARD -> add(new Heading("Moving"));
                case ATTACK -> add(new Heading("Fighting"));
                case CHAT -> add(new Heading("The game"));
                case DEMO_PAUSE -> add(new Heading("Watching a demo"));
                default -> {}
            }
            Item row = new Button(action.label(), () -> describe(action), () -> awaiting = action);
            actions.put(row, action);
            add(row);
        }
        add(new Heading(""), new Button("Reset all keys", bindings::reset).primary());
    }

    private String describe(Action action) {
        if (action == awaiting) {
            return "Press a key or a button...";
        }
        List<Key> keys = bindings.keys(action);
        return keys.isEmpty() ? "None" : keys.stream().map(Key::label).collect(Collectors.joining("   "));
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
        Action selected = actions.get(items().selected());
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
}
