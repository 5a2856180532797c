package doppel.client.doom.launch;

import doppel.client.finding.Finder;
import doppel.common.wire.Service;

/** Finds games for the menus. Its methods wait for the network, so they are called off the window's thread. */
public interface ServerBrowser {
    /** The Doom rooms on the local network, and at a lobby unless its URL is empty. */
    Finder.Survey search(String lobby);

    /** One server's rooms, and whether more may be opened there. */
    Service.RoomList rooms(String address, String lobby);
}
