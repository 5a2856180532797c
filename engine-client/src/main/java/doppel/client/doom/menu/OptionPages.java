package doppel.client.doom.menu;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.common.Limits;
import doppel.common.doom.defs.Weapon;
import doppel.common.option.GameOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The pages that change settings. A change takes effect at once. */
final class OptionPages {
    private static final float WIDTH = 520;

    private OptionPages() {}

    static Page root(MenuContext context) {
        Settings settings = context.settings();
        return new Page("Options", WIDTH)
                .add(
                        name(settings),
                        row(settings, Options.SOUND_VOLUME),
                        row(settings, Options.MUSIC_VOLUME),
                        new Heading(""),
                        context.link("Picture", () -> picture(settings)),
                        context.link("On the screen", () -> hud(settings)),
                        context.link("Mouse and gamepad", () -> aim(settings)),
                        context.link("Weapons", () -> weapons(settings)),
                        context.link("Keys", () -> new KeysPage(new Bindings(settings))));
    }

    static Item name(Settings settings) {
        return new TextField(Options.NAME.label(), settings.get(Options.NAME), Limits.NAME_CHARACTERS)
                .onEdit(name -> settings.set(Options.NAME, name.strip()))
                .help("Saves know you by this name. A change counts from your next game");
    }

    private static Page picture(Settings settings) {
        return new Page("Picture", WIDTH)
                .add(
                        row(settings, Options.FULL_SCREEN),
                        row(settings, Options.WINDOW_SIZE),
                        row(settings, Options.BRIGHTNESS).help("Lifts the dark most. At 0 the light is Doom's own"),
                        row(settings, Options.VSYNC).help("No tearing, but a little more delay"),
                        row(settings, Options.FRAME_CAP),
                        row(settings, Options.FIELD_OF_VIEW).help("Degrees across a 4:3 picture. Doom's is 90"),
                        row(settings, Options.RENDER_SCALE).help("Lower is faster and coarser. Text stays sharp"),
                        row(settings, Options.BOB));
    }

    private static Page hud(Settings settings) {
        return new Page("On the screen", WIDTH)
                .add(
                        row(settings, Options.HUD),
                        row(settings, Options.MAP_COUNTS).help("Kills, items, secrets and time"),
                        row(settings, Options.CROSSHAIR),
                        row(settings, Options.MESSAGES),
                        row(settings, Options.NAME_TAGS),
                        row(settings, Options.ROTATE_MAP),
                        row(settings, Options.KEEP_EVERY_SAVE),
                        row(settings, Options.NET_GRAPH).help("Round trip, bytes, corrections and update age"));
    }

    private static Page weapons(Settings settings) {
        Page page = new Page("Weapons", WIDTH)
                .add(
                        row(settings, Options.SWITCH_ON_PICKUP).help("Better means higher in the list below"),
                        new Heading("When one runs dry, or two share a key"));
        IntStream.range(0, Weapon.ALL.size())
                .forEach(rank -> page.add(new Choice<>(
                        "Choice " + (rank + 1),
                        () -> Weapon.ALL,
                        weapon -> weapon == Weapon.BFG
                                ? "BFG"
                                : Text.capitalised(weapon.label().replace('-', ' ')),
                        () -> settings.weaponPreferences().order().get(rank),
                        weapon -> rank(settings, weapon, rank))));
        return page;
    }

    /** The others keep their order. */
    private static void rank(Settings settings, Weapon weapon, int rank) {
        List<Weapon> order = new ArrayList<>(settings.weaponPreferences().order());
        order.remove(weapon);
        order.add(rank, weapon);
        settings.set(Options.WEAPON_ORDER, List.copyOf(order));
    }

    private static Page aim(Settings settings) {
        return new Page("Mouse and gamepad", WIDTH)
                .add(
                        row(settings, Options.MOUSE_SPEED),
                        row(settings, Options.STICK_SPEED).help("Degrees a second at full tilt"),
                        row(settings, Options.FREE_LOOK),
                        row(settings, Options.INVERT_LOOK),
                        row(settings, Options.ALWAYS_RUN));
    }

    static <T> Item row(Settings settings, GameOption<T> option) {
        return OptionRows.item(option, () -> settings.get(option), value -> settings.set(option, value));
    }
}
