package doppel.client.doom.app;

import doppel.client.doom.screen.GameConsole;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.KeyCommands;
import doppel.client.doom.settings.Options;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.window.InputListener;
import doppel.client.platform.window.Key;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Sends each input to whoever has the player's attention: the console, then a menu, then the screen. */
final class InputRouter implements InputListener {

    private final ScreenSwitcher switcher;
    private final Menu menu;
    private final GameConsole console;
    private final ScreenContext context;
    private final Bindings bindings;
    private final GlCanvas canvas;
    private final Runnable screenshot;
    private final AutomapKeys automapKeys;
    private final ConsoleCommands commands;
    private final CheatCodes codes = new CheatCodes();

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
        automapKeys = new AutomapKeys(context.view().hud().automap(), context.settings(), context.input());
        commands = new ConsoleCommands(console, switcher, context);
        console.interpretWith(commands);
    }

    /** Acts on the keys that are held. */
    void update(double seconds) {
        automapKeys.update(seconds);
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
        } else if (codes.isBegun() && key.isPrintable() && switcher.game().isPresent()) {
            keyWasSpent = true;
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

    /** Whether a key is taken before any command that is bound to it could run. */
    static boolean isReserved(Key key, @Nullable KeyAction action) {
        return key.equals(Key.ESCAPE)
                || key.equals(Key.PAD_START)
                || action == KeyAction.AUTOMAP
                || worksAnywhere(action);
    }

    private static boolean worksAnywhere(@Nullable KeyAction action) {
        return action == KeyAction.SCREENSHOT || action == KeyAction.FULL_SCREEN || action == KeyAction.CONSOLE;
    }

    private boolean performAnywhere(KeyAction action, boolean repeat) {
        boolean applies = worksAnywhere(action);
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
        if (automapKeys.pressed(key, action, repeat)) {
            return;
        }
        String command = context.settings().get(KeyCommands.of(key));
        if (!command.isEmpty()) {
            if (!repeat) {
                commands.run(command);
            }
        } else if (action == KeyAction.VOTE) {
            switcher.menus().openVotes();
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
        if (isSteering()) {
            switcher.game().ifPresent(game -> codes.type(codePoint).ifPresent(game::ask));
        }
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
        if (isSteering() && automapKeys.isPanning()) {
            automapKeys.mouseMoved(dx, dy);
        } else if (isSteering()) {
            context.input().moveMouse(dx, dy);
        }
    }

    @Override
    public void dropped(Path file) {
        switcher.open(file);
    }
}
