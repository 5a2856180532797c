package doppel.client.doom.screen;

import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.platform.Errands;

/** What the window lends to each screen. */
public record Studio(
        GameView view, Soundtrack soundtrack, Hands hands, Settings settings, Notices notices, Errands errands) {}
