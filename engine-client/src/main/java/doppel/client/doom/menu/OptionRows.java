package doppel.client.doom.menu;

import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Slider;
import doppel.client.platform.widget.TextField;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.ModeTrait;
import doppel.common.option.GameOption;
import doppel.common.option.OptionValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes a page's rows of options, and holds what the player chooses in them. */
final class OptionRows {
    private static final int FEWEST_ON_SLIDER = 10;

    private OptionValues values = OptionValues.NONE;
    private boolean withOthers;

    /** Steps through the values on offer: with a slider if they are many numbers, which are then evenly spaced. */
    static <T> Item item(GameOption<T> option, Supplier<T> current, Consumer<T> chosen) {
        List<T> offered = option.type().offered();
        Function<T, String> namer = option.type().namer();
        if (offered.size() >= FEWEST_ON_SLIDER && offered.get(0) instanceof Integer first) {
            int step = (Integer) offered.get(1) - first;
            return new Slider(
                    option.label(),
                    new Slider.Range(first, first + step * (offered.size() - 1), step),
                    number -> namer.apply(current.get()),
                    () -> (Integer) current.get(),
                    number -> chosen.accept(option.parse(String.valueOf(number))));
        }
        return new Choice<>(option.label(), () -> offered, namer, current, chosen);
    }

    <T> Item row(GameOption<T> option) {
        return item(option, () -> get(option), value -> set(option, value));
    }

    /** What is typed is checked when it is read. Empty stands for the default. */
    TextField field(GameOption<?> option, int maxCharacters) {
        String typed = values.given().getOrDefault(option.key(), "");
        return new TextField(option.label(), typed, Math.max(maxCharacters, typed.length())).onEdit(text -> {
            Map<String, String> given = new HashMap<>(values.given());
            given.compute(option.key(), (key, old) -> text.isEmpty() ? null : text);
            values = new OptionValues(given);
        });
    }

    /** Throws if what was typed for one of these is no value of it. */
    void check(List<GameOption<?>> options) {
        options.forEach(this::get);
    }

    /** Shows the defaults of a game with others. */
    OptionRows withOthers() {
        withOthers = true;
        return this;
    }

    <T> T get(GameOption<T> option) {
        DoomOptions chosen = new DoomOptions(values);
        return (withOthers ? chosen.withOthers() : chosen).get(option);
    }

    <T> void set(GameOption<T> option, T value) {
        boolean wasCampaign = get(DoomOptions.MODE).has(ModeTrait.CAMPAIGN);
        values = values.with(option, value);
        // Those who choose to fight each other seldom want monsters, and those who go back to co-op do.
        if (get(DoomOptions.MODE).has(ModeTrait.CAMPAIGN) != wasCampaign) {
            values = values.with(DoomOptions.NO_MONSTERS, wasCampaign);
        }
    }

    void setAll(OptionValues given) {
        values = given.over(values);
    }

    OptionValues values() {
        return values;
    }
}
