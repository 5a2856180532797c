package doppel.client.doom.launch;

import doppel.common.archive.RoomNote;
import doppel.common.lobby.Entrances;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The server in this process, as its own player controls it. No method blocks for long. */
public interface ListenServer {
    /**
     * Runs one line of the server's console, such as {@code save NAME}, {@code load NAME}, {@code pause} or
     * {@code resume}.
     *
     * @return the reply as text for people; it fails with a {@link doppel.common.DoppelException} when the command does
     */
    CompletableFuture<String> command(String line);

    /** How to call each console command, such as {@code kick NAME}. */
    List<String> commands();

    /** Lets others join the running game. Throws {@link doppel.common.DoppelException} when the port cannot be had. */
    void open(ListenSettings hosting);

    /** Gives the server's recording a picture, if there is one. The JPEG is made on another thread. */
    void illustrateRecording(Supplier<byte[]> jpeg);

    /** The code that stands for the room on the local network, and at a lobby if it is listed there. */
    String code();

    /** The room as a save would note it, with what it had when it was last open to others. */
    RoomNote room();

    /** Whether a player stands by to host, and so would get the game when the session is closed. */
    boolean hasStandby();

    /** Autosaves and ends the game, whoever stands by. */
    void endForEveryone();

    /** Serves the browser client on a port, at the game's own address. It throws as {@link #open} does. */
    void openToBrowsers(int port);

    Entrances entrances();

    /** The ADDRESS:PORT that others can join; empty while the game is for one player. */
    Optional<String> address();
}
