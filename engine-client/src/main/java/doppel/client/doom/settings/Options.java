package doppel.client.doom.settings;

import doppel.common.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Every setting but the keys, which are in {@link Action}. */
public final class Options {
    private static final int ADDRESS_CHARACTERS = 255;
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<String> NAME =
            add(Setting.text("name", "Player", Limits.NAME_CHARACTERS, "What other players call you"));

    public static final Setting<WindowSize> WINDOW_SIZE = add(new Setting<>(
            "window-size", new WindowSize(1280, 720), "Width and height", WindowSize::parse, WindowSize::toString));
    public static final Setting<Boolean> FULL_SCREEN = add(Setting.toggle("full-screen", false, "Fill the monitor"));
    public static final Setting<Boolean> VSYNC = add(Setting.toggle("vsync", true, "Wait for the display"));
    public static final Setting<Integer> FRAME_CAP =
            add(Setting.number("frame-cap", 240, 0, 1000, "Most frames a second (0 for no cap)"));
    public static final Setting<Integer> FIELD_OF_VIEW =
            add(Setting.number("field-of-view", 90, 60, 130, "Degrees across a 4:3 picture"));
    public static final Setting<Integer> RENDER_SCALE =
            add(Setting.number("render-scale", 100, 25, 100, "Percent of the window's resolution"));

    public static final Setting<HudStyle> HUD = add(Setting.choice("hud", HudStyle.BAR, "Health and ammunition"));
    public static final Setting<Boolean> CROSSHAIR = add(Setting.toggle("crosshair", true, "Mark where you aim"));
    public static final Setting<Boolean> MESSAGES = add(Setting.toggle("messages", true, "Say what you pick up"));
    public static final Setting<Boolean> NAME_TAGS = add(Setting.toggle("name-tags", true, "Names over teammates"));
    public static final Setting<Boolean> NET_GRAPH = add(Setting.toggle("net-graph", false, "Show the link's health"));
    public static final Setting<Integer> BOB = add(Setting.number("bob", 100, 0, 100, "Percent of Doom's view bob"));

    public static final Setting<Integer> SOUND_VOLUME = add(Setting.number("sound-volume", 80, 0, 100, "Percent"));
    public static final Setting<Integer> MUSIC_VOLUME = add(Setting.number("music-volume", 60, 0, 100, "Percent"));

    public static final Setting<Integer> MOUSE_SPEED =
            add(Setting.number("mouse-speed", 30, 1, 200, "Tenths of 0.022 degrees for each count of the mouse"));
    public static final Setting<Integer> STICK_SPEED =
            add(Setting.number("stick-speed", 220, 60, 500, "Degrees a second at a gamepad's full tilt"));
    public static final Setting<Boolean> FREE_LOOK = add(Setting.toggle("free-look", true, "Look up and down"));
    public static final Setting<Boolean> INVERT_LOOK = add(Setting.toggle("invert-look", false, "Swap up and down"));
    public static final Setting<Boolean> ALWAYS_RUN =
            add(Setting.toggle("always-run", true, "Run unless the run key is held"));

    public static final Setting<String> IWAD = add(Setting.text(
            "iwad", "", 4096, "The game that the menus offer first: a file, builtin, or empty for the first found"));
    public static final Setting<String> HOST_BIND = add(
            Setting.text("host-bind", "", ADDRESS_CHARACTERS, "The address that you host on; empty for all of them"));
    public static final Setting<Integer> HOST_PORT =
            add(Setting.number("host-port", 13666, 0, 65535, "The port that you host on (0 takes a free one)"));
    public static final Setting<String> LOBBY = add(Setting.text(
            "lobby", "", ADDRESS_CHARACTERS, "The URL of the lobby to ask for games and codes; empty for none"));
    public static final Setting<Boolean> WILL_HOST =
            add(Setting.toggle("will-host", false, "Offer to host a game whose host is lost. This opens a port"));
    public static final Setting<List<String>> RECENT_SERVERS =
            add(Setting.list("recent-servers", "", "Servers that you joined, latest first", address -> address));

    private Options() {}

    private static <T> Setting<T> add(Setting<T> setting) {
        ALL.add(setting);
        return setting;
    }

    /** The options and then the keys, in the order of a new file. */
    public static List<Setting<?>> withKeys() {
        return Stream.<Setting<?>>concat(
                        ALL.stream(), Arrays.stream(Action.values()).map(Action::keys))
                .toList();
    }
}
