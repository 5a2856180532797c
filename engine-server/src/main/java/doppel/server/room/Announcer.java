package doppel.server.room;

import doppel.common.state.Chat;
import doppel.common.state.Seat;
import doppel.server.replication.Outbox;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a room of comings, goings and chat, and logs them under the room's name. */
record Announcer(String room, Outbox outbox) {
    private static final Logger LOG = LoggerFactory.getLogger(Announcer.class);

    /** @param aloud whether everyone is told, or only the log */
    void news(String news, boolean aloud) {
        LOG.info("{}: {}", room, news);
        if (aloud) {
            outbox.announce(new Chat("", news).toEvent());
        }
    }

    void tell(Seat seat, String news) {
        outbox.tell(seat.reference(), new Chat("", news).toEvent());
    }

    /** @param deaf the seats that it does not reach */
    void chat(String speaker, String text, Set<Integer> deaf) {
        LOG.info("{}: <{}> {}", room, speaker, text);
        outbox.announceExcept(new Chat(speaker, text).toEvent(), deaf);
    }
}
