package doppel.client.doom.settings;

import doppel.client.platform.window.Key;
import doppel.common.game.OptionEffect;
import doppel.common.option.GameOption;
import doppel.common.option.OptionType;
import java.util.List;
import java.util.Locale;

/** What a key can be bound to. */
@SuppressWarnings("ImmutableEnumChecker") // A setting is a description, and its list of keys cannot be changed.
public enum KeyAction {
    FORWARD(Scope.ALWAYS, "Forward", "W, Up"),
    BACK(Scope.ALWAYS, "Back", "S, Down"),
    STRAFE_LEFT(Scope.ALWAYS, "Strafe left", "A"),
    STRAFE_RIGHT(Scope.ALWAYS, "Strafe right", "D"),
    TURN_LEFT(Scope.PLAY, "Turn left", "Left"),
    TURN_RIGHT(Scope.PLAY, "Turn right", "Right"),
    RUN(Scope.ALWAYS, "Run or walk", "Shift, PadLS"),
    ATTACK(Scope.PLAY, "Fire", "Mouse1, Ctrl, PadRT"),
    USE(Scope.PLAY, "Use", "E, Space, PadA"),
    JUMP(Scope.PLAY, "Jump", "Mouse2, C, PadRS"),
    NEXT_WEAPON(Scope.PLAY, "Next weapon", "WheelDown, PadRB"),
    PREVIOUS_WEAPON(Scope.PLAY, "Previous weapon", "WheelUp, PadLB"),
    WEAPON_1(Scope.PLAY, "Fist, chainsaw", "1"),
    WEAPON_2(Scope.PLAY, "Pistol", "2"),
    WEAPON_3(Scope.PLAY, "Shotguns", "3"),
    WEAPON_4(Scope.PLAY, "Chaingun", "4"),
    WEAPON_5(Scope.PLAY, "Rocket launcher", "5"),
    WEAPON_6(Scope.PLAY, "Plasma gun", "6"),
    WEAPON_7(Scope.PLAY, "BFG", "7"),
    READY(Scope.PLAY, "Ready, or join in", "R, PadX"),
    FOLLOW(Scope.PLAY, "Follow the next player", "F, PadB"),
    CHAT(Scope.PLAY, "Chat", "T"),
    TEAM_CHAT(Scope.PLAY, "Chat to your team", "Y"),
    VOTE(Scope.PLAY, "Call a vote", "V"),
    VOTE_YES(Scope.PLAY, "Vote yes", "F1, PadUp"),
    VOTE_NO(Scope.PLAY, "Vote no", "F2, PadDown"),
    PAUSE(Scope.PLAY, "Pause", "Pause, P"),
    QUICK_SAVE(Scope.PLAY, "Quick save", "F6"),
    QUICK_LOAD(Scope.PLAY, "Quick load", "F9"),
    RECORD(Scope.PLAY, "Start or stop recording", "F10"),
    NET_GRAPH(Scope.PLAY, "Net graph", "F3"),
    AUTOMAP(Scope.ALWAYS, "Map", "Tab, PadY"),
    ZOOM_IN(Scope.ALWAYS, "Zoom the map in", "Equals, NumPlus"),
    ZOOM_OUT(Scope.ALWAYS, "Zoom the map out", "Minus, NumMinus"),
    SCORES(Scope.ALWAYS, "Scores", "Q, PadBack"),
    CONSOLE(Scope.ALWAYS, "Console", "Grave"),
    FULL_SCREEN(Scope.ALWAYS, "Full screen", "F11"),
    SCREENSHOT(Scope.ALWAYS, "Screenshot", "F12"),
    MAP_FOLLOW(Scope.MAP, "Follow you, or stay", "F"),
    MAP_ROTATE(Scope.MAP, "Rotate", "R"),
    MAP_MARK(Scope.MAP, "Leave a mark", "M"),
    MAP_CLEAR(Scope.MAP, "Clear the marks", "C"),
    MAP_UP(Scope.MAP, "Pan up", "Up"),
    MAP_DOWN(Scope.MAP, "Pan down", "Down"),
    MAP_LEFT(Scope.MAP, "Pan left", "Left"),
    MAP_RIGHT(Scope.MAP, "Pan right", "Right"),
    DEMO_PAUSE(Scope.DEMO, "Pause", "Space, PadA"),
    DEMO_BACK(Scope.DEMO, "Back 10 seconds", "Left, PadLeft"),
    DEMO_FORWARD(Scope.DEMO, "On 10 seconds", "Right, PadRight"),
    DEMO_STEP_BACK(Scope.DEMO, "Back one tic", "Comma, PadLB"),
    DEMO_STEP(Scope.DEMO, "On one tic", "Period, PadRB"),
    DEMO_PREVIOUS_MARK(Scope.DEMO, "Previous mark", "PageUp"),
    DEMO_NEXT_MARK(Scope.DEMO, "Next mark", "PageDown"),
    DEMO_SLOWER(Scope.DEMO, "Slower", "LeftBracket, PadDown"),
    DEMO_FASTER(Scope.DEMO, "Faster", "RightBracket, PadUp"),
    DEMO_PLAYER(Scope.DEMO, "Next player", "N, PadB"),
    DEMO_CAMERA(Scope.DEMO, "Camera", "C, PadX"),
    DEMO_TIMELINE(Scope.DEMO, "Show or hide the timeline", "H"),
    DEMO_CLIP_START(Scope.DEMO, "Start a clip here", "I"),
    DEMO_CLIP_END(Scope.DEMO, "End the clip here", "O"),
    DEMO_CLIP_SAVE(Scope.DEMO, "Save the clip", "K"),
    DEMO_TAKE_OVER(Scope.DEMO, "Take over; chat in a broadcast", "T"),
    DEMO_LIVE(Scope.DEMO, "Back to live", "L, End, PadRS");

    /** When an action applies. One key may do different things in play and in a demo. */
    public enum Scope {
        PLAY,
        DEMO,
        ALWAYS,
        /** While the automap is open, where it comes before any other use of its key. */
        MAP;

        boolean overlaps(Scope other) {
            return this == other || (this != MAP && other != MAP && (this == ALWAYS || other == ALWAYS));
        }
    }

    private final Scope scope;
    private final GameOption<List<Key>> keys;

    KeyAction(Scope scope, String label, String keys) {
        this.scope = scope;
        OptionType<List<Key>> type = OptionType.list("KEY", KeyAction::parseKey);
        String key = "key." + name().toLowerCase(Locale.ROOT).replace('_', '-');
        this.keys = GameOption.of(key, label, type, type.parse(keys), OptionEffect.NOW, label);
    }

    private static Key parseKey(String name) {
        return Key.named(name).orElseThrow(() -> new IllegalArgumentException("no key is called " + name));
    }

    Scope scope() {
        return scope;
    }

    public String label() {
        return keys.help();
    }

    public GameOption<List<Key>> keys() {
        return keys;
    }
}
