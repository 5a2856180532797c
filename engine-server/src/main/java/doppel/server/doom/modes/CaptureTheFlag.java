package doppel.server.doom.modes;

import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;

/** Red against blue, with a point for each capture. */
final class CaptureTheFlag implements GameMode {
    /** With no warm-up, anyone may run flags alone. */
    @Override
    public boolean needsOpponent(LiveMatch match) {
        return match.isOn("warm-up");
    }

    @Override
    public void captured(LiveMatch match, LivePlayer player) {
        player.addPoints(1);
        match.addPoints(player.team(), 1);
    }
}
