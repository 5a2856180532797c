package doppel.client.doom.screen;

import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.platform.Background;

/** What the window lends to each screen. */
public record ScreenContext(
        GameView view,
        Soundtrack soundtrack,
        PlayerInput input,
        Settings settings,
        Notices notices,
        Background background) {}
