package doppel.client.doom.settings;

import doppel.common.option.OptionType;
import java.util.List;
import java.util.Locale;

/** How much of the player's state is on the screen. */
public enum HudStyle {
    BAR,
    MINIMAL,
    NONE;

    static final OptionType<HudStyle> TYPE = OptionType.choice(
                    "STYLE", List.of(values()), style -> style.name().toLowerCase(Locale.ROOT))
            .offering(List.of(values()), style -> switch (style) {
                case BAR -> "Status bar";
                case MINIMAL -> "Minimal";
                case NONE -> "Hidden";
            });
}
