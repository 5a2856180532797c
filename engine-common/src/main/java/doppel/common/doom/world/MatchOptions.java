package doppel.common.doom.world;

import doppel.common.Release;
import doppel.common.option.GameOption;
import doppel.common.option.GameOption.Store;
import doppel.common.option.OptionType;
import doppel.common.option.OptionValues;
import doppel.common.state.Field;
import doppel.common.state.Row;
import doppel.common.state.Table;
import doppel.common.text.PlainText;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of the match's row that holds its options: as bits of a field, or else as lines of a text. */
public final class MatchOptions extends Row {
    private final Match match;

    MatchOptions(Table table, int slot, Match match) {
        super(table, slot);
        this.match = match;
    }

    /** A later option that has no store. A value that this release does not know reads as the default. */
    public <T> T value(GameOption<T> option) {
        return text(Match.OPTIONS)
                .lines()
                .filter(line -> line.startsWith(option.key() + "="))
                .flatMap(line -> option.type().reader().apply(line.substring(line.indexOf('=') + 1)).stream())
                .findFirst()
                .orElse(option.initial());
    }

    public void setAll(DoomOptions options) {
        match.setMode(options.get(DoomOptions.MODE));
        match.setLabel(Match.Label.ROTATION, RotationEntry.label(options.get(DoomOptions.ROTATION)));
        DoomOptions.ALL.forEach(option -> set(option, options));
        set(DoomOptions.ALONE, options);
    }

    /** Writes one option, except the mode and the rotation. The first map and the seed are not kept. */
    public <T> void set(GameOption<T> option, DoomOptions chosen) {
        T value = chosen.get(option);
        Store<T> store = option.store();
        if (store != null) {
            setCode(store, store.code().applyAsInt(value));
        } else if (option.isLater() && !DoomOptions.OUTSIDE_THE_MATCH.contains(option)) {
            String start = option.key() + "=";
            Stream<String> others = text(Match.OPTIONS).lines().filter(line -> !line.startsWith(start));
            String own = start + PlainText.line(option.type().printer().apply(value));
            Stream<String> lines = value.equals(option.initial()) ? others : Stream.concat(others, Stream.of(own));
            set(Match.OPTIONS, lines.collect(Collectors.joining("\n")));
        }
    }

    /** The options in force that differ from what is usual in the mode, as far as the match has bits for them. */
    public OptionValues unusual() {
        OptionValues usual = new OptionValues(match.mode().usual());
        Map<String, String> texts =
                new HashMap<>(Map.of(DoomOptions.MODE.key(), match.mode().label()));
        DoomOptions.ALL.forEach(option -> noteIfUnusual(option, usual, texts));
        return new OptionValues(texts);
    }

    private <T> void noteIfUnusual(GameOption<T> option, OptionValues usual, Map<String, String> texts) {
        Store<T> store = option.store();
        if (store != null && code(store) != store.code().applyAsInt(usual.get(option))) {
            // A choice is found among those on offer. A number's code is a multiple of that of 1.
            OptionType<T> type = option.type();
            texts.put(
                    option.key(),
                    type.offered().stream()
                            .filter(value -> store.code().applyAsInt(value) == code(store))
                            .map(type.printer())
                            .findFirst()
                            .orElseGet(() -> String.valueOf(
                                    code(store) / Math.max(1, store.code().applyAsInt(option.parse("1"))))));
        }
    }

    public void copyFrom(MatchOptions from) {
        match.setMode(from.match.mode());
        match.setLabel(Match.Label.ROTATION, from.match.label(Match.Label.ROTATION));
        set(Match.OPTIONS, from.text(Match.OPTIONS));
        set(Match.LATER_SETTINGS, from.get(Match.LATER_SETTINGS));
        DoomOptions.ALL.stream()
                .map(GameOption::store)
                .filter(Objects::nonNull)
                .forEach(store -> setCode(store, from.code(store)));
    }

    /** The first release that has the mode and every option in use. */
    public Release neededRelease() {
        Release needed = Mode.NUMBERED.contains(match.mode()) && !is(Match.OPTIONS) ? Release.V1_0 : Release.V1_1;
        for (GameOption<?> option : DoomOptions.ALL) {
            needed = option.since().isAfter(needed) && uses(option) ? option.since() : needed;
        }
        return needed;
    }

    private boolean uses(GameOption<?> option) {
        Store<?> store = option.store();
        return store == null ? !value(option).equals(option.initial()) : code(store) != 0;
    }

    private int code(Store<?> store) {
        return get(Match.LAYOUT.field(store.field()).orElseThrow()) & store.mask();
    }

    private void setCode(Store<?> store, int code) {
        Field field = Match.LAYOUT.field(store.field()).orElseThrow();
        set(field, (get(field) & ~store.mask()) | code);
    }
}
