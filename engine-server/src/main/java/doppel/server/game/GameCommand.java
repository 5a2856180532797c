package doppel.server.game;

import doppel.common.DoppelException;
import doppel.common.Internal;
import java.util.function.UnaryOperator;

/**
 * Something that a game lets its operator type at the console, or a player after a slash in chat.
 *
 * @param usage its name, then words in capitals for its argument; in brackets if that may be left out
 * @param action takes the argument and gives the reply. It refuses with a {@link DoppelException}
 */
public record GameCommand(String usage, String purpose, UnaryOperator<String> action) {
    public String name() {
        return usage.split(" ", 2)[0];
    }

    /** Whether the usage allows for this argument, which is empty if there is none. */
    @Internal
    public static boolean fits(String usage, String argument) {
        return argument.isEmpty() ? !usage.matches("\\S+ [^\\[].*") : usage.contains(" ");
    }

    @Internal
    public String run(String argument) {
        if (!fits(usage, argument)) {
            throw new DoppelException("write it as: " + usage);
        }
        return action.apply(argument);
    }
}
