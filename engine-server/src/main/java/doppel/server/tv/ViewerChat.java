package doppel.server.tv;

import doppel.common.Limits;
import doppel.common.state.Chat;
import doppel.common.state.Schema;
import doppel.common.text.PlainText;
import doppel.common.wire.Delivery;
import doppel.common.wire.EventCodec;
import doppel.common.wire.Tv;
import doppel.common.wire.WireOut;
import doppel.server.fanout.Recipient;
import doppel.server.room.Allowance;
import java.util.ArrayList;
import java.util.List;

/**
 * What a relay's viewers say to each other. It is not delayed, kept or passed on. It is addressed to their shared seat,
 * by which a client tells it from the game's own chat.
 */
final class ViewerChat {
    private static final int MAX_WAITING = 32;

    private final Schema schema;
    private final boolean open;

    /** Each line goes to everyone, so a crowd could fill its own links. */
    private final Allowance crowd = new Allowance(4, 8);

    private final List<byte[]> waiting = new ArrayList<>();

    ViewerChat(Schema schema, boolean open) {
        this.schema = schema;
        this.open = open;
    }

    interface Speaker {
        void say(String text, long nanos);
    }

    Speaker speaker(String name, Recipient recipient) {
        Allowance own = new Allowance(0.5, 4);
        return (said, nanos) -> {
            String text = PlainText.line(said, Limits.CHAT_CHARACTERS);
            if (!open) {
                recipient.note(encode("", "Not sent: this broadcast has no chat"));
            } else if (text.startsWith("/")) {
                recipient.note(encode("", "Not sent: a broadcast has no commands"));
            } else if (!own.take(1, nanos)) {
                recipient.note(encode("", "Not sent: you are chatting too fast"));
            } else if (!crowd.take(1, nanos)) {
                recipient.note(encode("", "Not sent: too many are chatting at once"));
            } else if (!text.isEmpty()) {
                // Anyone may take a player's name.
                add(name, "(viewer) " + text);
            }
        };
    }

    void announce(String text) {
        add("", text);
    }

    private void add(String speaker, String text) {
        if (waiting.size() < MAX_WAITING) {
            waiting.add(encode(speaker, text));
        }
    }

    private byte[] encode(String speaker, String text) {
        WireOut out = new WireOut();
        EventCodec.write(schema, new Chat(speaker, text).toEvent(), Delivery.PRIVATE, Tv.SEAT_SLOT, out);
        return out.toBytes();
    }

    /** The encoded events since the last time. */
    List<byte[]> take() {
        List<byte[]> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }
}
