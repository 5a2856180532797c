package doppel.client.doom.screen;

import doppel.client.doom.launch.Session;

/** A screen that shows a server's game as it goes on, to a player or to a broadcast's viewer. */
public interface SessionScreen extends Screen {
    Session session();

    /** Shows the game with files that have come since its map began. */
    void reloadFiles();
}
