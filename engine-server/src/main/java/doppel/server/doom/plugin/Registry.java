package doppel.server.doom.plugin;

import doppel.common.DoppelException;
import java.util.Map;
import java.util.Set;

/** Where a plug-in says what it adds. A usage is a name, then words in capitals for any argument: {@code heal [NAME]}. */
public interface Registry {
    /** Gives the reply. A {@link DoppelException} refuses, with a message for whoever typed the command. */
    interface ConsoleAction {
        String run(LiveMatch match, String argument);
    }

    /** The same for a command that a player has typed after a slash. */
    interface ChatAction {
        String run(LiveMatch match, LivePlayer player, String argument);
    }

    /**
     * Adds a mode that {@code --mode}, {@code set} and votes can choose.
     *
     * @param label small letters, digits and hyphens
     * @param options its defaults, by their keys in the config file
     */
    void addMode(String label, String title, Set<Trait> traits, Map<String, String> options, GameMode rules);

    /** Adds a listener that hears of matches in every mode. */
    void addListener(GameListener listener);

    void addConsoleCommand(String usage, String purpose, ConsoleAction action);

    void addChatCommand(String usage, String purpose, ChatAction action);
}
