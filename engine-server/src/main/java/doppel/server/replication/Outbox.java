package doppel.server.replication;

import doppel.common.state.Chat;
import doppel.common.state.Event;
import doppel.common.state.Layout;
import doppel.common.state.Message;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Delivery;
import doppel.common.wire.EventCodec;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.Messaging;
import doppel.common.wire.WireOut;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events of the present frame, each encoded once for all who get it. */
public final class Outbox {
    private static final class Entry {
        final WireOut bytes = new WireOut(16);
        final Map<Layout, Event> copies = new HashMap<>(2);

        /** A reliable event's bytes, which wait in each client's queue. */
        byte[] kept = {};

        Delivery delivery = Delivery.PASSING;
        int seat;
        int x;
        int y;
        int range;

        /** A passing event's values, for a fog to judge. */
        @Nullable
        Event event;

        boolean chat;
        /** The seats that an announcement is kept from. */
        Set<Integer> deaf = Set.of();
    }

    private record Letter(int seat, BulkSender.Load load) {}

    private final Schema schema;
    private final List<Letter> letters = new ArrayList<>();

    /** Reused from frame to frame; the first {@link #count} are in use. */
    private final List<Entry> entries = new ArrayList<>();

    private final Map<Layout, Event> viewerCopies = new HashMap<>();
    private int count;

    /** Those before this one are of earlier frames, which clients were not sent. */
    private int firstOfFrame;

    private boolean anyReliable;

    public Outbox(Schema schema) {
        this.schema = schema;
    }

    public void announce(Event event) {
        add(event, Delivery.ANNOUNCED, Reference.NONE);
    }

    /** A demo has it as an announcement like any other. */
    public void announceExcept(Event event, Set<Integer> seats) {
        add(event, Delivery.ANNOUNCED, Reference.NONE).deaf = seats;
    }

    public void tell(int seat, Event event) {
        add(event, Delivery.PRIVATE, seat);
    }

    /** See {@link Stage#emit}. */
    public void emit(Event event, int x, int y, int range, int exceptSeat) {
        Entry entry = add(event, exceptSeat == Reference.NONE ? Delivery.PASSING : Delivery.PREDICTED, exceptSeat);
        entry.event = copy(event, entry.copies);
        entry.x = x;
        entry.y = y;
        entry.range = range;
    }

    /** Passes a message on to a seat, or to {@link Message#ALL}. */
    public void post(int seat, Message message) {
        letters.add(new Letter(
                seat, BulkSender.Load.of(new Messaging.Mail(message.sender(), message.topic(), message.body()))));
    }

    /** Keeps the events for the clients' next frame. Full streams have had them. */
    public void carryOver() {
        firstOfFrame = count;
    }

    public void clear() {
        firstOfFrame = 0;
        count = 0;
        letters.clear();
        anyReliable = false;
    }

    private Entry add(Event event, Delivery delivery, int seat) {
        if (count == entries.size()) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(count);
        EventCodec.write(schema, event, delivery, Reference.slot(seat), entry.bytes.clear());
        entry.delivery = delivery;
        entry.seat = seat;
        entry.chat = event.is(Chat.LAYOUT);
        entry.deaf = Set.of();
        if (delivery.isReliable()) {
            entry.kept = entry.bytes.toBytes();
            anyReliable = true;
        }
        count++;
        return entry;
    }

    int size() {
        return count;
    }

    /** A copy to change, good until the next call; null for a reliable event. Call it on the room's thread. */
    @Nullable
    Event copyOfPassing(int index) {
        Entry entry = entries.get(index);
        return entry.event == null || entry.delivery.isReliable() ? null : copy(entry.event, viewerCopies);
    }

    private static Event copy(Event event, Map<Layout, Event> reused) {
        return reused.computeIfAbsent(event.layout(), Event::new).copyFrom(event);
    }

    /** Encodes another version of one of this frame's events. */
    void encode(int index, Event version, WireOut out) {
        Entry entry = entries.get(index);
        EventCodec.write(schema, version, entry.delivery, Reference.slot(entry.seat), out);
    }

    void writeAll(FrameWriter frame) {
        for (int index = firstOfFrame; index < count; index++) {
            frame.event().raw(entries.get(index).bytes);
        }
    }

    /** Writes every event but the chat that is for one seat, such as whispers and a team's. */
    public void writeForRelays(FrameWriter frame) {
        for (int index = 0; index < count; index++) {
            Entry entry = entries.get(index);
            if (!(entry.chat && entry.delivery == Delivery.PRIVATE)) {
                frame.event().raw(entry.bytes);
            }
        }
    }

    /** Hands over the reliable events and the messages for a seat, to be kept until they can be sent. */
    void copyReliable(int seat, Queue<byte[]> waiting, BulkSender mail) {
        for (int index = 0; index < letters.size(); index++) {
            Letter letter = letters.get(index);
            if (letter.seat() == seat || letter.seat() == Message.ALL) {
                mail.add(letter.load());
            }
        }
        for (int index = 0; anyReliable && index < count; index++) {
            Entry entry = entries.get(index);
            if ((entry.delivery == Delivery.ANNOUNCED && !entry.deaf.contains(seat))
                    || (entry.delivery == Delivery.PRIVATE && entry.seat == seat)) {
                waiting.add(entry.kept);
            }
        }
    }

    /** Writes the passing events that reach a client, the near ones first, until the frame holds so many bytes. */
    void writePassing(SentState client, int near, FrameWriter frame, int limitBytes) {
        writePassing(client, -1, near, frame, limitBytes);
        writePassing(client, near, Integer.MAX_VALUE, frame, limitBytes);
    }

    private void writePassing(SentState client, double beyond, double within, FrameWriter frame, int limitBytes) {
        for (int index = 0; index < count && frame.size() < limitBytes; index++) {
            Entry entry = entries.get(index);
            double dx = (double) entry.x - client.x;
            double dy = (double) entry.y - client.y;
            double distance = client.placed ? Math.min(Integer.MAX_VALUE, Math.sqrt(dx * dx + dy * dy)) : 0;
            if (!entry.delivery.isReliable() && distance > beyond && distance <= Math.min(within, entry.range)) {
                WireOut version = client.events.version(index, entry.bytes);
                if (version.size() > 0) {
                    frame.event().raw(version);
                }
            }
        }
    }
}
