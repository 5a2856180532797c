package doppel.cli.serve;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.socket.Network;
import doppel.common.wire.JsonText;
import java.security.SecureRandom;
import java.util.Map;
import org.slf4j.LoggerFactory;

/**
 * Has another core set up what a server will need, in that order, while the first reads the flags and the map. Classes
 * whose set-up needs each other's could deadlock between the two threads, so Doom's world and options are left out.
 */
public final class Preload {
    private Preload() {}

    public static void start(boolean json) {
        Thread thread = new Thread(() -> run(json), "preload");
        thread.setDaemon(true);
        thread.start();
    }

    private static void run(boolean json) {
        LoggerFactory.getILoggerFactory();
        new SecureRandom().nextInt();
        Definitions.stock();
        LineSpecials.of(1);
        new Network().close();
        if (json) {
            JsonText.writeAscii(Map.of("codes", Map.of("", "")));
        }
    }
}
