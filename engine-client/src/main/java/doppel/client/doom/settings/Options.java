package doppel.client.doom.settings;

import doppel.common.Limits;
import doppel.common.link.Address;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Every setting but the keys, which are in {@link KeyAction}. */
public final class Options {
    private static final int ADDRESS_CHARACTERS = 255;
    private static final List<Option<?>> ALL = new ArrayList<>();

    public static final Option<String> NAME =
            add(Option.text("name", "Player", Limits.NAME_CHARACTERS, "What other players call you"));

    public static final Option<WindowSize> WINDOW_SIZE = add(new Option<>(
            "window-size", new WindowSize(1280, 720), "Width and height", WindowSize::parse, WindowSize::toString));
    public static final Option<Boolean> FULL_SCREEN = add(Option.toggle("full-screen", false, "Fill the monitor"));
    public static final Option<Boolean> VSYNC = add(Option.toggle("vsync", true, "Wait for the display"));
    public static final Option<Integer> FRAME_CAP =
            add(Option.number("frame-cap", 240, 0, 1000, "Most frames a second (0 for no cap)"));
    public static final Option<Integer> FIELD_OF_VIEW =
            add(Option.number("field-of-view", 90, 60, 130, "Degrees across a 4:3 picture"));
    public static final Option<Integer> RENDER_SCALE =
            add(Option.number("render-scale", 100, 25, 100, "Percent of the window's resolution"));

    public static final Option<HudStyle> HUD = add(Option.choice("hud", HudStyle.BAR, "Health and ammunition"));
    public static final Option<Boolean> CROSSHAIR = add(Option.toggle("crosshair", true, "Mark where you aim"));
    public static final Option<Boolean> MESSAGES = add(Option.toggle("messages", true, "Say what you pick up"));
    public static final Option<Boolean> NAME_TAGS = add(Option.toggle("name-tags", true, "Names over teammates"));
    public static final Option<Boolean> NET_GRAPH = add(Option.toggle("net-graph", false, "Show the link's health"));
    public static final Option<Integer> BOB = add(Option.number("bob", 100, 0, 100, "Percent of Doom's view bob"));

    public static final Option<Integer> SOUND_VOLUME = add(Option.number("sound-volume", 80, 0, 100, "Percent"));
    public static final Option<Integer> MUSIC_VOLUME = add(Option.number("music-volume", 60, 0, 100, "Percent"));

    public static final Option<Integer> MOUSE_SPEED =
            add(Option.number("mouse-speed", 30, 1, 200, "Tenths of 0.022 degrees for each count of the mouse"));
    public static final Option<Integer> STICK_SPEED =
            add(Option.number("stick-speed", 220, 60, 500, "Degrees a second at a gamepad's full tilt"));
    public static final Option<Boolean> FREE_LOOK = add(Option.toggle("free-look", true, "Look up and down"));
    public static final Option<Boolean> INVERT_LOOK = add(Option.toggle("invert-look", false, "Swap up and down"));
    public static final Option<Boolean> ALWAYS_RUN =
            add(Option.toggle("always-run", true, "Run unless the run key is held"));

    public static final Option<String> IWAD = add(Option.text(
            "iwad", "", 4096, "The game that the menus offer first: a file, builtin, or empty for the first found"));
    public static final Option<String> HOST_BIND = add(
            Option.text("host-bind", "", ADDRESS_CHARACTERS, "The address that you host on; empty for all of them"));
    public static final Option<Integer> HOST_PORT = add(Option.number(
            "host-port", Address.DEFAULT_PORT, 0, 65535, "The port that you host on (0 takes a free one)"));
    public static final Option<String> LOBBY = add(Option.text(
            "lobby", "", ADDRESS_CHARACTERS, "The URL of the lobby to ask for games and codes; empty for none"));
    public static final Option<Boolean> WILL_HOST =
            add(Option.toggle("will-host", false, "Offer to host a game whose host is lost. This opens a port"));
    public static final Option<List<String>> RECENT_SERVERS =
            add(Option.list("recent-servers", "", "Servers that you joined, latest first", address -> address));

    private Options() {}

    private static <T> Option<T> add(Option<T> option) {
        ALL.add(option);
        return option;
    }

    /** The options and then the keys, in the order of a new file. */
    public static List<Option<?>> withKeys() {
        return Stream.<Option<?>>concat(
                        ALL.stream(), Arrays.stream(KeyAction.values()).map(KeyAction::keys))
                .toList();
    }
}
