package doppel.client.doom.menu;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.HudStyle;
import doppel.client.doom.settings.Option;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.settings.WindowSize;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Slider;
import doppel.client.platform.widget.Slider.Range;
import doppel.client.platform.widget.TextField;
import doppel.common.Limits;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The pages that change settings. A change takes effect at once. */
final class OptionPages {
    private static final float WIDTH = 520;

    private static final List<Integer> FRAME_CAPS = List.of(35, 60, 75, 120, 144, 165, 240, 360, 0);
    private static final List<WindowSize> SIZES = List.of(
            new WindowSize(640, 480),
            new WindowSize(960, 720),
            new WindowSize(1280, 720),
            new WindowSize(1600, 900),
            new WindowSize(1920, 1080),
            new WindowSize(2560, 1440));

    private final Settings settings;

    private OptionPages(Settings settings) {
        this.settings = settings;
    }

    static Page root(MenuContext context) {
        OptionPages pages = new OptionPages(context.settings());
        return new Page("Options", WIDTH)
                .add(
                        name(context.settings()),
                        pages.slider("Sound", Options.SOUND_VOLUME, new Range(0, 100, 5), OptionPages::percent),
                        pages.slider("Music", Options.MUSIC_VOLUME, new Range(0, 100, 5), OptionPages::percent),
                        new Heading(""),
                        context.link("Picture", pages::picture),
                        context.link("On the screen", pages::hud),
                        context.link("Mouse and gamepad", pages::aim),
                        context.link("Keys", () -> new KeysPage(new Bindings(context.settings()))));
    }

    static Item name(Settings settings) {
        return new TextField("Your name", settings.get(Options.NAME), Limits.NAME_CHARACTERS)
                .onEdit(name -> settings.set(Options.NAME, name.strip()))
                .help("Counts from the next game. Saves know you by this name");
    }

    private Page picture() {
        return new Page("Picture", WIDTH)
                .add(
                        toggle("Full screen", Options.FULL_SCREEN),
                        choice("Window size", Options.WINDOW_SIZE, SIZES, WindowSize::toString),
                        toggle("Vsync", Options.VSYNC).help("No tearing, but a little more delay"),
                        choice(
                                "Frame cap",
                                Options.FRAME_CAP,
                                FRAME_CAPS,
                                cap -> cap == 0 ? "None" : cap + " a second"),
                        slider("Field of view", Options.FIELD_OF_VIEW, new Range(60, 130, 5), String::valueOf)
                                .help("Degrees across a 4:3 picture. Doom's is 90"),
                        slider("Render scale", Options.RENDER_SCALE, new Range(25, 100, 5), OptionPages::percent)
                                .help("Lower is faster and coarser. Text stays sharp"),
                        slider("View bob", Options.BOB, new Range(0, 100, 10), OptionPages::percent));
    }

    private Page hud() {
        Function<HudStyle, String> styles = style -> switch (style) {
            case BAR -> "Status bar";
            case MINIMAL -> "Minimal";
            case NONE -> "Hidden";
        };
        return new Page("On the screen", WIDTH)
                .add(
                        choice("Health and ammo", Options.HUD, List.of(HudStyle.values()), styles),
                        toggle("Crosshair", Options.CROSSHAIR),
                        toggle("Pickup messages", Options.MESSAGES),
                        toggle("Teammates' names", Options.NAME_TAGS),
                        toggle("Net graph", Options.NET_GRAPH).help("Round trip, bytes, corrections and update age"));
    }

    private Page aim() {
        return new Page("Mouse and gamepad", WIDTH)
                .add(
                        slider("Mouse speed", Options.MOUSE_SPEED, new Range(1, 200, 1), n -> n / 10 + "." + n % 10),
                        slider("Stick speed", Options.STICK_SPEED, new Range(60, 500, 20), String::valueOf)
                                .help("Degrees a second at full tilt"),
                        toggle("Look up and down", Options.FREE_LOOK),
                        toggle("Invert look", Options.INVERT_LOOK),
                        toggle("Always run", Options.ALWAYS_RUN));
    }

    private static String percent(int value) {
        return value + "%";
    }

    private Item toggle(String label, Option<Boolean> option) {
        return Choice.toggle(label, () -> settings.get(option), on -> settings.set(option, on));
    }

    private <T> Item choice(String label, Option<T> option, List<T> values, Function<T, String> namer) {
        return new Choice<>(
                label, () -> values, namer, () -> settings.get(option), value -> settings.set(option, value));
    }

    private Item slider(String label, Option<Integer> option, Range range, IntFunction<String> namer) {
        return new Slider(label, range, namer, () -> settings.get(option), value -> settings.set(option, value));
    }
}
