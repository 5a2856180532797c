package doppel.common.wire;

import doppel.common.Limits;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import java.util.List;

/** Writes events, and reads them into the reader's own layouts. */
public final class EventCodec {
    private static final int DELIVERY_BITS = 2;
    private static final List<Delivery> DELIVERIES = List.of(Delivery.values());

    /** Takes decoded events. The seat is a slot, or -1 where the delivery names none. */
    public interface Receiver {
        void receive(Event event, Delivery delivery, int seatSlot);
    }

    private final List<Layout> known;
    private final List<Binding> bindings;

    public EventCodec(Schema sent, Schema own) {
        this.known = own.events();
        this.bindings = Binding.of(sent.events(), known);
    }

    public static void write(Schema schema, Event event, Delivery delivery, int seatSlot, WireOut out) {
        int kind = schema.events().indexOf(event.layout());
        if (kind < 0) {
            throw new IllegalArgumentException(
                    schema.game() + " has no event " + event.layout().name());
        }
        out.unsigned(kind << DELIVERY_BITS | delivery.ordinal());
        if (delivery.namesSeat()) {
            out.unsigned(seatSlot);
        }
        List<Field> fields = event.layout().fields();
        long mask = 0;
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            mask |= event.get(field) != 0 || !event.text(field).isEmpty() ? field.bit() : 0;
        }
        out.unsignedLong(mask);
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            Field field = fields.get(Long.numberOfTrailingZeros(rest));
            if (field.type() == FieldType.TEXT) {
                out.text(event.text(field));
            } else {
                out.value(field.type(), event.get(field));
            }
        }
    }

    /** Reads a frame's events, and leaves its rows alone. */
    public void readAll(Packet.Frame frame, Receiver receiver) {
        WireIn in = new WireIn(frame.body());
        for (int left = FrameHeader.read(in, Moment.START).events(); left > 0; left--) {
            read(in, receiver);
        }
    }

    /** Reads one event, and passes it on if this reader knows its kind. */
    public void read(WireIn in, Receiver receiver) {
        int head = in.below(bindings.size() << DELIVERY_BITS, "event");
        Binding binding = bindings.get(head >> DELIVERY_BITS);
        Delivery delivery = DELIVERIES.get(head & ((1 << DELIVERY_BITS) - 1));
        int seatSlot = delivery.namesSeat() ? in.below(Limits.ROWS, "seat") : -1;
        Event event = new Event(binding.local < 0 ? binding.sent : known.get(binding.local));
        for (long rest = binding.readMask(in); rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            FieldType type = binding.sent.fields().get(index).type();
            Field own = binding.own(index);
            if (type == FieldType.TEXT) {
                String text = in.text();
                if (own != null) {
                    event.with(own, text);
                }
            } else {
                int value = in.value(type);
                if (own != null) {
                    event.with(own, value);
                }
            }
        }
        if (binding.local >= 0) {
            receiver.receive(event, delivery, seatSlot);
        }
    }
}
