package doppel.client.doom.settings;

import static java.util.Objects.requireNonNull;

import doppel.client.platform.window.Key;
import doppel.common.Limits;
import doppel.common.game.OptionEffect;
import doppel.common.option.GameOption;
import doppel.common.option.OptionType;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The settings {@code bind.KEY}: for each key, a line of the console that it runs. Empty is none. */
public final class KeyCommands {
    private static final Map<Key, GameOption<String>> ROWS =
            Key.all().stream().collect(Collectors.toUnmodifiableMap(key -> key, KeyCommands::row));

    private KeyCommands() {}

    private static GameOption<String> row(Key key) {
        return GameOption.of(
                "bind." + key.name().toLowerCase(Locale.ROOT),
                key.name(),
                OptionType.text(Limits.CHAT_CHARACTERS),
                "",
                OptionEffect.NOW,
                "The console command of " + key);
    }

    public static GameOption<String> of(Key key) {
        return requireNonNull(ROWS.get(key));
    }

    static Optional<GameOption<String>> find(String setting) {
        return ROWS.values().stream().filter(row -> row.key().equals(setting)).findFirst();
    }
}
