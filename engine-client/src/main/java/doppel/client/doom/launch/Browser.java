package doppel.client.doom.launch;

import doppel.client.finding.Finder;
import doppel.common.wire.Service;
import java.util.Map;
import java.util.Optional;

/**
 * Finds games for the menus, and joins them. Every method waits for the network, so it is called off the window's thread.
 * What goes wrong is a {@link doppel.common.DoppelException}, whose message the player sees.
 */
public interface Browser {
    /** What the player is asked and shown on the way in. These are called on the waiting thread. */
    interface Prompts {
        /** Waits for a yes or a no. */
        boolean confirm(String title, String question);

        /**
         * It may throw a {@link doppel.common.DoppelException} to give up.
         *
         * @param fraction from 0 to 1
         */
        void progress(String what, double fraction);
    }

    /**
     * What a request's address leaves open. That address may also be a room's code.
     *
     * @param room empty for the server's first, or for the one that the code names
     * @param lobby the URL that codes are asked of; empty for none
     * @param willHost whether to stand by as a host
     * @param create the options of a temporary room to open first, such as {@code map}, {@code mode} and {@code skill}
     */
    record Route(String room, String lobby, boolean willHost, Optional<Map<String, String>> create) {
        public static final Route PLAIN = new Route("", "", false, Optional.empty());
    }

    /** The Doom rooms on the local network, and at a lobby unless its URL is empty. */
    Finder.Survey search(String lobby);

    /** One server's rooms, and whether more may be opened there. */
    Service.RoomList rooms(String address, Prompts prompts);

    /** Asks about a changed certificate and about downloads, if need be, and begins to join. */
    Session join(JoinRequest request, Route route, Prompts prompts);
}
