package doppel.client.doom.app;

import doppel.client.doom.hud.Automap;
import doppel.client.doom.screen.GameConsole;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.window.InputListener;
import doppel.client.platform.window.Key;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Sends each input to whoever has the player's attention: the console, then a menu, then the screen. */
final class InputRouter implements InputListener {
    private static final double ZOOM_NOTCH = 1.25;

    private final ScreenSwitcher switcher;
    private final Menu menu;
    private final GameConsole console;
    private final ScreenContext context;
    private final Bindings bindings;
    private final GlCanvas canvas;
    private final Runnable screenshot;

    /** A key that opens chat or the console also types a character, which must not land there. */
    private boolean keyWasSpent;

    InputRouter(
            ScreenSwitcher switcher,
            Menu menu,
            GameConsole console,
            ScreenContext context,
            GlCanvas canvas,
            Runnable screenshot) {
        this.switcher = switcher;
        this.menu = menu;
        this.console = console;
        this.context = context;
        this.canvas = canvas;
        this.screenshot = screenshot;
        bindings = new Bindings(context.settings());
    }

    /** Whether keys and the mouse steer, as opposed to pointing and typing. */
    boolean isSteering() {
        return !console.isOpen() && !menu.isOpen() && !switcher.screen().isTyping();
    }

    @Override
    public void pressed(Key key, boolean repeat) {
        try {
            route(key, repeat);
        } catch (RuntimeException e) {
            switcher.abandon(e);
        }
        context.input().engage(isSteering());
    }

    private void route(Key key, boolean repeat) {
        Screen screen = switcher.screen();
        KeyAction action = bindings.actionOf(key, screen.scope());
        keyWasSpent =
                !menu.wantsEveryKey() && action != null && !isText(key, action) && performAnywhere(action, repeat);
        if (keyWasSpent) {
            return;
        }
        if (console.isOpen()) {
            console.pressed(key);
        } else if (menu.isOpen()) {
            menu.pressed(key, repeat);
        } else if (screen.pressed(key)) {
            return;
        } else if (key.equals(Key.ESCAPE) || key.equals(Key.PAD_START)) {
            if (!repeat) {
                switcher.menus().openMain();
            }
        } else {
            keyWasSpent = true;
            steer(screen, key, action, repeat);
        }
    }

    /** A key that types a character does only that while the player writes, but for the one that closes the console. */
    private boolean isText(Key key, KeyAction action) {
        boolean writing = console.isOpen()
                ? action != KeyAction.CONSOLE
                : menu.isTyping() || switcher.screen().isTyping();
        return writing && key.isPrintable();
    }

    private boolean performAnywhere(KeyAction action, boolean repeat) {
        boolean applies =
                action == KeyAction.SCREENSHOT || action == KeyAction.FULL_SCREEN || action == KeyAction.CONSOLE;
        if (applies && !repeat) {
            switch (action) {
                case SCREENSHOT -> screenshot.run();
                case FULL_SCREEN -> context.settings().toggle(Options.FULL_SCREEN);
                default -> console.toggle();
            }
        }
        return applies;
    }

    private void steer(Screen screen, Key key, @Nullable KeyAction action, boolean repeat) {
        Automap automap = context.view().hud().automap();
        if (automap.isOpen() && (key.equals(Key.WHEEL_UP) || action == KeyAction.ZOOM_IN)) {
            automap.zoomBy(ZOOM_NOTCH);
        } else if (automap.isOpen() && (key.equals(Key.WHEEL_DOWN) || action == KeyAction.ZOOM_OUT)) {
            automap.zoomBy(1 / ZOOM_NOTCH);
        } else if (action == KeyAction.VOTE) {
            switcher.menus().openVotes();
        } else if (action == KeyAction.AUTOMAP) {
            if (!repeat) {
                automap.toggle();
            }
        } else if (action != null) {
            if (!repeat) {
                context.input().press(key, action);
            }
            screen.perform(action, repeat);
        }
    }

    @Override
    public void released(Key key) {
        keyWasSpent = false;
        context.input().release(key);
        menu.released(key);
        switcher.screen().released(key);
    }

    @Override
    public void typed(int codePoint) {
        if (keyWasSpent) {
            return;
        }
        if (console.isOpen()) {
            console.typed(codePoint);
        } else if (menu.isOpen()) {
            menu.typed(codePoint);
        } else {
            switcher.screen().typed(codePoint);
        }
    }

    @Override
    public void pointed(float x, float y) {
        menu.pointed(x / canvas.pixelsPerUnit(), y / canvas.pixelsPerUnit());
        switcher.screen().pointed(x / canvas.pixelsPerUnit(), y / canvas.pixelsPerUnit());
    }

    @Override
    public void mouseMoved(double dx, double dy) {
        if (isSteering()) {
            context.input().moveMouse(dx, dy);
        }
    }

    @Override
    public void dropped(Path file) {
        switcher.open(file);
    }
}
