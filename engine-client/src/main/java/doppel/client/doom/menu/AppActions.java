package doppel.client.doom.menu;

import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.StoredGame;
import doppel.common.archive.RoomNote;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the menus can have the application do. It reports progress and failures itself. */
public interface AppActions {
    /** What the window is showing behind the menus. */
    enum Activity {
        TITLE,
        ALONE,
        HOSTING,
        GUEST,
        DEMO
    }

    Activity activity();

    /** A line on the game in progress, such as its map and address. */
    String status();

    /** @param hosting null to play alone */
    void start(GameSetup setup, @Nullable ListenSettings hosting);

    /** @param hosting null to play alone */
    void load(StoredGame save, @Nullable ListenSettings hosting);

    void join(JoinRequest request);

    void watch(Path demo);

    void save(String name);

    /** Starts the map of this player's own game again, as a new game on it would. */
    void restartMap();

    /** Gives someone in this player's own game the absent player who has their name. */
    void giveBack(String name);

    /** This window's player in the game that is being played, once they are in it. */
    Optional<Player> player();

    /** Asks that game's rules for something. */
    void ask(PlayerRequest request);

    /** Says a line of chat, which may be a command. */
    void say(String text);

    /** Closes the menus, and opens the line of chat with its start typed already. */
    void beginChat(String start);

    /** The maps of the files that the game on the screen uses, as far as this machine has them. */
    List<String> mapNames();

    /** The files and the skill of the game that is being played. */
    GameSetup setup();

    /** A name to offer for a new save. */
    String suggestedSaveName();

    /** The id of the game in progress. */
    String lineage();

    /** What the room of this player's own game was last like. It waits for the server. */
    RoomNote room();

    void openToOthers(ListenSettings hosting);

    /** The code of the room that this player hosts. It waits for the server, so it is not for every picture. */
    String code();

    /** The best link to that room. It waits for the server. */
    InviteLink inviteLink();

    /** Opens a web port for that room, or throws {@link doppel.common.DoppelException}. */
    void openToBrowsers(int port);

    /** Puts text on the clipboard. */
    void copy(String text);

    /** Whether the game that this player hosts would go on without them. */
    boolean hasStandby();

    /** Ends that game, so that leaving hands nothing over. */
    void endForEveryone();

    /** Back to the title. */
    void leave();

    void quit();
}
