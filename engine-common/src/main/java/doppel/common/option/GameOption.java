package doppel.common.option;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.game.OptionEffect;
import doppel.common.text.PlainText;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table of options.
 *
 * @param key the flag without its dashes, and the key in a config file, at the console and in a request for a room
 * @param label what menus call it
 * @param since the first release whose clients can play with it
 * @param forStrangers whether a client may set it in a room that it opens
 * @param store null where the option has no bits of its own in the world
 */
public record GameOption<T>(
        String key,
        String label,
        OptionType<T> type,
        T initial,
        OptionEffect effect,
        String help,
        Release since,
        boolean forStrangers,
        @Nullable Store<T> store) {

    /**
     * The bits of a field that hold an option. An older world reads as 0 there, so 0 stands for how it was played.
     *
     * @param mask one bit for a toggle, or all of them
     */
    public record Store<T>(String field, int mask, ToIntFunction<T> code) {}

    /** A row is known by its key and label. The record's own comparison takes a fortieth of a second to link. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameOption<?> row && key.equals(row.key) && label.equals(row.label);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    public static <T> GameOption<T> of(
            String key, String label, OptionType<T> type, T initial, OptionEffect effect, String help) {
        return new GameOption<>(key, label, type, initial, effect, help, Release.V1_0, true, null);
    }

    public static GameOption<Boolean> toggle(String key, String label, OptionEffect effect, String help) {
        return of(key, label, OptionType.toggle("true", "false"), false, effect, help);
    }

    public GameOption<T> addedIn(Release release) {
        return new GameOption<>(key, label, type, initial, effect, help, release, forStrangers, store);
    }

    public GameOption<T> operatorOnly() {
        return new GameOption<>(key, label, type, initial, effect, help, since, false, store);
    }

    public GameOption<T> storedIn(Store<T> place) {
        return new GameOption<>(key, label, type, initial, effect, help, since, forStrangers, place);
    }

    public boolean isLater() {
        return since.isAfter(Release.V1_0);
    }

    public T parse(String text) {
        return type.reader()
                .apply(text)
                .orElseThrow(() -> new DoppelException(
                        key + " " + PlainText.line(text, Limits.NAME_CHARACTERS) + " is not " + type.expected()));
    }
}
