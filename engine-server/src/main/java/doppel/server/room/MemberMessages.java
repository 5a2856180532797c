package doppel.server.room;

import doppel.common.Limits;
import doppel.common.state.Message;
import doppel.common.state.Seat;
import doppel.common.text.PlainText;
import doppel.common.wire.BulkReceiver;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Messaging;
import doppel.common.wire.Packet;
import doppel.server.running.Callbacks;
import doppel.server.running.RunningGame;

/** What one client says besides its commands: chat, its values and its messages, each within its limits. */
final class MemberMessages {

    private static final int MAX_VALUES = 16;
    private static final int TOPIC_BYTES = 256;

    /** Twice what a client lets itself send. */
    private static final int MESSAGE_BYTES_PER_SECOND = 2 * Messaging.BYTES_PER_SECOND;

    private final RunningGame running;
    private final Announcer announcer;
    private final RoomChat roomChat;
    private final int maxMessageBytes;
    private final BulkReceiver chunks;
    private final Allowance chat = new Allowance(2, 8);
    private final Allowance values = new Allowance(2 * Messaging.VALUES_PER_SECOND, 4 * MAX_VALUES);

    /** Its burst covers what a stalled link delivers at once. */
    private final Allowance mail = new Allowance(MESSAGE_BYTES_PER_SECOND, 4.0 * MESSAGE_BYTES_PER_SECOND);

    MemberMessages(RunningGame running, Announcer announcer, RoomChat roomChat) {
        this.running = running;
        this.announcer = announcer;
        this.roomChat = roomChat;
        this.maxMessageBytes = Math.min(Limits.MESSAGE_BYTES, running.game().maxMessageBytes());
        this.chunks = new BulkReceiver(maxMessageBytes + TOPIC_BYTES);
    }

    void take(Seat seat, Packet packet, int bytes, long nanos) {
        if (packet instanceof Packet.Say say) {
            chat(seat, PlainText.line(say.text(), Limits.CHAT_CHARACTERS), nanos);
        } else if (packet instanceof Messaging.SetValue set) {
            require(values.take(1, nanos), "it changes its values too fast");
            setValue(seat, set.key(), set.value());
        } else if (packet instanceof Packet.Bulk bulk) {
            chunks.begin(bulk);
        } else if (packet instanceof Packet.Chunk || packet instanceof Messaging.Mail) {
            require(mail.take(bytes + Messaging.PACKET_COST_BYTES, nanos), "it sends messages too fast");
            Packet whole =
                    packet instanceof Packet.Chunk chunk ? chunks.add(chunk).orElse(chunk) : packet;
            if (whole instanceof Messaging.Mail sent) {
                deliver(seat, sent);
            }
        }
    }

    private void chat(Seat seat, String text, long nanos) {
        if (!chat.take(1, nanos)) {
            announcer.tell(seat, "Not sent: you are chatting too fast");
        } else if (!text.isEmpty()) {
            roomChat.take(seat, text);
        }
    }

    private void setValue(Seat seat, String key, String value) {
        require(
                key.length() <= Limits.NAME_CHARACTERS && value.length() <= Limits.CHAT_CHARACTERS,
                "a value's key is over " + Limits.NAME_CHARACTERS + " characters, or its text over "
                        + Limits.CHAT_CHARACTERS);
        String old = seat.value(key);
        require(
                !old.isEmpty() || value.isEmpty() || seat.values().size() < MAX_VALUES,
                "it has over " + MAX_VALUES + " values");
        if (!old.equals(value)) {
            seat.setValue(key, value);
            Callbacks.run("valueChanged", () -> running.rules().valueChanged(seat, key, old));
        }
    }

    private void deliver(Seat seat, Messaging.Mail sent) {
        require(maxMessageBytes > 0, "this game takes no messages");
        require(sent.body().length <= maxMessageBytes, "a message is over the limit of " + maxMessageBytes + " bytes");
        require(
                sent.topic().length() <= Limits.NAME_CHARACTERS,
                "a topic is over " + Limits.NAME_CHARACTERS + " characters");
        Message message = new Message(seat.reference(), sent.topic(), sent.body());
        if (sent.seat() == Message.HOST) {
            Callbacks.run("message", () -> running.rules().message(message));
        } else {
            running.outbox().post(sent.seat(), message);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new MalformedException(otherwise);
        }
    }
}
