package doppel.client.doom.settings;

import doppel.client.platform.window.Key;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which key does what, as the settings have it. */
public final class Bindings {
    private static final int KEYS_PER_ACTION = 3;
    private static final KeyAction[] ACTIONS = KeyAction.values();

    private final Settings settings;

    public Bindings(Settings settings) {
        this.settings = settings;
    }

    public List<Key> keys(KeyAction action) {
        return settings.get(action.keys());
    }

    /** The name of an action's first key, for hints. */
    public String keyName(KeyAction action) {
        List<Key> keys = keys(action);
        return keys.isEmpty() ? "(no key)" : keys.get(0).label();
    }

    public @Nullable KeyAction actionOf(Key key, KeyAction.Scope scope) {
        for (KeyAction action : ACTIONS) {
            if (action.scope().overlaps(scope) && keys(action).contains(key)) {
                return action;
            }
        }
        return null;
    }

    /**
     * Makes a key an action's first, and takes it from any action that it would clash with.
     *
     * @return the actions that lost the key
     */
    public List<KeyAction> bind(KeyAction action, Key key) {
        List<KeyAction> losers = Arrays.stream(ACTIONS)
                .filter(other -> other != action && other.scope().overlaps(action.scope()))
                .filter(other -> keys(other).contains(key))
                .toList();
        if (action.scope() != KeyAction.Scope.MAP) {
            settings.set(KeyCommands.of(key), "");
        }
        losers.forEach(loser -> settings.set(loser.keys(), without(loser, key).toList()));
        // The oldest key makes room, but never the gamepad's for the keyboard's or the reverse.
        Stream<Key> sameDevice = without(action, key).filter(kept -> kept.isOnPad() == key.isOnPad());
        Stream<Key> otherDevice = without(action, key).filter(kept -> kept.isOnPad() != key.isOnPad());
        settings.set(
                action.keys(),
                Stream.concat(Stream.concat(Stream.of(key), sameDevice).limit(KEYS_PER_ACTION), otherDevice)
                        .toList());
        return losers;
    }

    private Stream<Key> without(KeyAction action, Key key) {
        return keys(action).stream().filter(other -> !other.equals(key));
    }

    public void clear(KeyAction action) {
        settings.set(action.keys(), List.of());
    }

    public void reset() {
        for (KeyAction action : ACTIONS) {
            settings.set(action.keys(), action.keys().initial());
        }
    }
}
