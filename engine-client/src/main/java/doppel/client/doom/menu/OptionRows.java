package doppel.client.doom.menu;

import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Slider;
import doppel.client.platform.widget.TextField;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.ModeTrait;
import doppel.common.option.GameOption;
import doppel.common.option.OptionValues;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes a page's rows of options, and holds what the player chooses in them. */
final class OptionRows {
    private static final int MOST_WITHOUT_SLIDER = 5;

    private OptionValues values = OptionValues.NONE;

    /** Steps through the values on offer. */
    <T> Item row(GameOption<T> option) {
        List<T> offered = option.type().offered();
        Function<T, String> namer = option.type().namer();
        if (!(option.initial() instanceof Number) || offered.size() <= MOST_WITHOUT_SLIDER) {
            return new Choice<>(option.label(), () -> offered, namer, () -> get(option), value -> set(option, value));
        }
        return new Slider(
                option.label(),
                new Slider.Range(0, offered.size() - 1, 1),
                index -> namer.apply(get(option)),
                () -> offered.indexOf(get(option)),
                index -> set(option, offered.get(index)));
    }

    /** What is typed is checked when it is read. */
    TextField field(GameOption<?> option, int maxCharacters) {
        return new TextField(option.label(), "", maxCharacters)
                .onEdit(text -> values = new OptionValues(Map.of(option.key(), text)).over(values));
    }

    <T> T get(GameOption<T> option) {
        return new DoomOptions(values).get(option);
    }

    <T> void set(GameOption<T> option, T value) {
        boolean wasCampaign = get(DoomOptions.MODE).has(ModeTrait.CAMPAIGN);
        values = values.with(option, value);
        // Those who choose to fight each other seldom want monsters, and those who go back to co-op do.
        if (get(DoomOptions.MODE).has(ModeTrait.CAMPAIGN) != wasCampaign) {
            values = values.with(DoomOptions.NO_MONSTERS, wasCampaign);
        }
    }

    OptionValues values() {
        return values;
    }
}
