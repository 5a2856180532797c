package doppel.client.doom.menu;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.common.Limits;
import doppel.common.option.GameOption;

/** The pages that change settings. A change takes effect at once. */
final class OptionPages {
    private static final float WIDTH = 520;

    private final Settings settings;

    private OptionPages(Settings settings) {
        this.settings = settings;
    }

    static Page root(MenuContext context) {
        OptionPages pages = new OptionPages(context.settings());
        return new Page("Options", WIDTH)
                .add(
                        name(context.settings()),
                        pages.row(Options.SOUND_VOLUME),
                        pages.row(Options.MUSIC_VOLUME),
                        new Heading(""),
                        context.link("Picture", pages::picture),
                        context.link("On the screen", pages::hud),
                        context.link("Mouse and gamepad", pages::aim),
                        context.link("Keys", () -> new KeysPage(new Bindings(context.settings()))));
    }

    static Item name(Settings settings) {
        return new TextField(Options.NAME.label(), settings.get(Options.NAME), Limits.NAME_CHARACTERS)
                .onEdit(name -> settings.set(Options.NAME, name.strip()))
                .help("Counts from the next game. Saves know you by this name");
    }

    private Page picture() {
        return new Page("Picture", WIDTH)
                .add(
                        row(Options.FULL_SCREEN),
                        row(Options.WINDOW_SIZE),
                        row(Options.VSYNC).help("No tearing, but a little more delay"),
                        row(Options.FRAME_CAP),
                        row(Options.FIELD_OF_VIEW).help("Degrees across a 4:3 picture. Doom's is 90"),
                        row(Options.RENDER_SCALE).help("Lower is faster and coarser. Text stays sharp"),
                        row(Options.BOB));
    }

    private Page hud() {
        return new Page("On the screen", WIDTH)
                .add(
                        row(Options.HUD),
                        row(Options.CROSSHAIR),
                        row(Options.MESSAGES),
                        row(Options.NAME_TAGS),
                        row(Options.NET_GRAPH).help("Round trip, bytes, corrections and update age"));
    }

    private Page aim() {
        return new Page("Mouse and gamepad", WIDTH)
                .add(
                        row(Options.MOUSE_SPEED),
                        row(Options.STICK_SPEED).help("Degrees a second at full tilt"),
                        row(Options.FREE_LOOK),
                        row(Options.INVERT_LOOK),
                        row(Options.ALWAYS_RUN));
    }

    private <T> Item row(GameOption<T> option) {
        return OptionRows.item(option, () -> settings.get(option), value -> settings.set(option, value));
    }
}
