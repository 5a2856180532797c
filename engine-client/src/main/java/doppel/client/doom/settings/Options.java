package doppel.client.doom.settings;

import doppel.client.platform.canvas.Text;
import doppel.common.Limits;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.WeaponPreferences;
import doppel.common.game.OptionEffect;
import doppel.common.link.Address;
import doppel.common.option.GameOption;
import doppel.common.option.OptionType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every setting but the keys, which are in {@link KeyAction}. */
public final class Options {
    private static final List<GameOption<?>> ALL = new ArrayList<>();

    private static final OptionType<Boolean> ON_OFF = OptionType.toggle("on", "off");
    private static final OptionType<String> ADDRESS = OptionType.text(255);
    private static final OptionType<List<String>> ADDRESSES = OptionType.list("ADDRESS", address -> address);
    private static final OptionType<Integer> PORT = OptionType.number("N", 0, Address.MAX_PORT);
    private static final OptionType<Integer> TENTHS = slider(1, 200, 1, n -> n / 10 + "." + n % 10);
    private static final OptionType<Integer> FRAME_CAPS = OptionType.number("N", 0, 1000)
            .offering(List.of(35, 60, 75, 120, 144, 165, 240, 360, 0), cap -> cap == 0 ? "None" : cap + " a second");

    public static final GameOption<String> NAME =
            add("name", "Your name", OptionType.text(Limits.NAME_CHARACTERS), "Player", "What other players call you");

    public static final GameOption<String> COLOUR = add(
            "colour",
            "Your colour",
            OptionType.text(16),
            "",
            "What you wear outside teams, such as orange; empty leaves it to the room");

    public static final GameOption<WindowSize> WINDOW_SIZE =
            add("window-size", "Window size", WindowSize.TYPE, new WindowSize(1280, 720), "Width and height");
    public static final GameOption<Boolean> FULL_SCREEN =
            add("full-screen", "Full screen", ON_OFF, false, "Fill the monitor");
    public static final GameOption<Boolean> VSYNC = add("vsync", "Vsync", ON_OFF, true, "Wait for the display");
    public static final GameOption<Integer> FRAME_CAP =
            add("frame-cap", "Frame cap", FRAME_CAPS, 240, "Most frames a second (0 for no cap)");
    public static final GameOption<Integer> FIELD_OF_VIEW = add(
            "field-of-view", "Field of view", slider(60, 130, 5, String::valueOf), 90, "Degrees across a 4:3 picture");
    public static final GameOption<Integer> RENDER_SCALE =
            add("render-scale", "Render scale", percent(25, 5), 100, "Percent of the window's resolution");

    public static final GameOption<Integer> BRIGHTNESS =
            add("brightness", "Brightness", percent(0, 10), 0, "Percent; 0 is Doom's own light");
    public static final GameOption<HudStyle> HUD =
            add("hud", "Health and ammo", HudStyle.TYPE, HudStyle.BAR, "Health and ammunition");
    public static final GameOption<Boolean> CROSSHAIR =
            add("crosshair", "Crosshair", ON_OFF, true, "Mark where you aim");
    public static final GameOption<Boolean> MESSAGES =
            add("messages", "Pickup messages", ON_OFF, true, "Say what you pick up");
    public static final GameOption<Boolean> MAP_COUNTS =
            add("map-counts", "Counts and time", ON_OFF, false, "Kills, items, secrets and time, as on the map");
    public static final GameOption<Boolean> ROTATE_MAP =
            add("rotate-map", "Rotate the map", ON_OFF, false, "The way that you face is up on the map");
    public static final GameOption<Boolean> NAME_TAGS =
            add("name-tags", "Teammates' names", ON_OFF, true, "Names over teammates");
    public static final GameOption<Boolean> NET_GRAPH =
            add("net-graph", "Net graph", ON_OFF, false, "Show the link's health");
    public static final GameOption<Boolean> KEEP_EVERY_SAVE = add(
            "keep-every-save",
            "Keep every save",
            ON_OFF,
            false,
            "Also keep the saves of others' matches, and of games that you watch");
    public static final GameOption<Integer> BOB =
            add("bob", "View bob", percent(0, 10), 100, "Percent of Doom's view bob");

    public static final GameOption<Integer> SOUND_VOLUME = add("sound-volume", "Sound", percent(0, 5), 80, "Percent");
    public static final GameOption<Integer> MUSIC_VOLUME = add("music-volume", "Music", percent(0, 5), 60, "Percent");

    public static final GameOption<Integer> MOUSE_SPEED =
            add("mouse-speed", "Mouse speed", TENTHS, 30, "Tenths of 0.022 degrees for each count of the mouse");
    public static final GameOption<Integer> STICK_SPEED = add(
            "stick-speed",
            "Stick speed",
            slider(60, 500, 20, String::valueOf),
            220,
            "Degrees a second at a gamepad's full tilt");
    public static final GameOption<Boolean> FREE_LOOK =
            add("free-look", "Look up and down", ON_OFF, true, "Look up and down");
    public static final GameOption<Boolean> INVERT_LOOK =
            add("invert-look", "Invert look", ON_OFF, false, "Swap up and down");
    public static final GameOption<Boolean> ALWAYS_RUN =
            add("always-run", "Always run", ON_OFF, true, "Run unless the run key is held");

    public static final GameOption<WeaponPreferences.OnPickup> SWITCH_ON_PICKUP = add(
            "switch-on-pickup",
            "Take up a new one",
            OptionType.choice("WHEN", List.of(WeaponPreferences.OnPickup.values()), WeaponPreferences.OnPickup::label)
                    .offering(List.of(WeaponPreferences.OnPickup.values()), when -> Text.capitalised(when.label())),
            WeaponPreferences.USUAL.onPickup(),
            "When to change to a weapon that you find");
    public static final GameOption<List<Weapon>> WEAPON_ORDER =
            add("weapon-order", "Weapons", weapons(), WeaponPreferences.USUAL.order(), "Your favourite first");

    public static final GameOption<String> IWAD = add(
            "iwad",
            "Game",
            OptionType.text(4096),
            "",
            "The game that the menus offer first: a file, builtin, or empty for the first found");
    public static final GameOption<String> HOST_BIND =
            add("host-bind", "Listen on", ADDRESS, "", "The address that you host on; empty for all of them");
    public static final GameOption<Integer> HOST_PORT =
            add("host-port", "Port", PORT, Address.DEFAULT_PORT, "The port that you host on (0 takes a free one)");
    public static final GameOption<Integer> HOST_WEB_PORT =
            add("host-web-port", "Web port", PORT, 13668, "The port that you open to browsers (0 takes a free one)");
    public static final GameOption<String> LOBBY =
            add("lobby", "Lobby", ADDRESS, "", "The URL of the lobby to ask for games and codes; empty for none");
    public static final GameOption<Boolean> WILL_HOST = add(
            "will-host",
            "Willing to host",
            ON_OFF,
            false,
            "Offer to host a game whose host is lost. This opens a port");
    public static final GameOption<List<String>> RECENT_SERVERS =
            add("recent-servers", "Recent servers", ADDRESSES, List.of(), "Servers that you joined, latest first");

    private Options() {}

    private static <T> GameOption<T> add(String key, String label, OptionType<T> type, T initial, String help) {
        String range = initial instanceof Number || initial instanceof Enum ? ": " + type.expected() : "";
        GameOption<T> option = GameOption.of(key, label, type, initial, OptionEffect.NOW, help + range);
        ALL.add(option);
        return option;
    }

    private static OptionType<Integer> slider(int least, int most, int step, Function<Integer, String> namer) {
        return OptionType.number("N", least, most).offering(OptionType.steps(least, most, step), namer);
    }

    private static OptionType<List<Weapon>> weapons() {
        OptionType<List<Weapon>> list =
                OptionType.list("WEAPON", OptionType.choice("WEAPON", Weapon.ALL, Weapon::label)::parse);
        Function<List<Weapon>, String> labels =
                order -> order.stream().map(Weapon::label).collect(Collectors.joining(", "));
        return new OptionType<>(list.hint(), list.expected(), list.reader(), labels, List.of(), labels);
    }

    private static OptionType<Integer> percent(int least, int step) {
        return slider(least, 100, step, share -> share + "%");
    }

    /** The options and then the keys, in the order of a new file. */
    public static List<GameOption<?>> withKeys() {
        return Stream.<GameOption<?>>concat(
                        ALL.stream(), Arrays.stream(KeyAction.values()).map(KeyAction::keys))
                .toList();
    }
}
