package doppel.common.mirror;

import doppel.common.Internal;
import doppel.common.game.Setting;
import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Event;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Delivery;
import doppel.common.wire.EventCodec;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RowDecoder;
import doppel.common.wire.WireIn;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A subscriber's copy of the world. It belongs to one thread, on which its listeners are called. */
public final class Mirror {
    /** Hears what the stream does, after it is done. For a frame the order is changes, events, then the end. */
    public interface Listener extends Change.Listener {
        /** There is a new world object: drop everything that was derived from the last. */
        default void baseline(World world) {}

        @Override
        default void changed(Change change) {}

        /** An event that reached this viewer. */
        default void event(Event event) {}

        /** An event for everyone, already passed to {@link #event}. */
        default void announced(Event event) {}

        default void frameApplied() {}

        /** A demo has leapt to another time in the same world, through the changes just reported: do not glide. */
        default void jumped() {}
    }

    private record Arrived(Event event, Delivery delivery) {}

    private record Reading(World world, RowDecoder rows, EventCodec events) {}

    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final List<Arrived> arrived = new ArrayList<>();
    private final EventCodec.Receiver collect = this::collect;
    private final Change.Listener broadcast = this::broadcast;
    private final boolean predicting;
    private @Nullable Reading reading;
    private Setting setting = Setting.NONE;
    private Moment moment = Moment.START;
    private int seat = Reference.NONE;

    /** @param predicting whether the viewer is playing, and so has shown their own predicted events already */
    @Internal
    public Mirror(boolean predicting) {
        this.predicting = predicting;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    public void removeListener(Listener listener) {
        listeners.remove(listener);
    }

    public boolean hasWorld() {
        return reading != null;
    }

    /** A new object after each map, load or new host. Call it only once {@link #hasWorld()}. */
    public World world() {
        return reading().world();
    }

    public Setting setting() {
        return setting;
    }

    /** Where the last frame stands. */
    public Moment moment() {
        return moment;
    }

    /** The reference to the viewer's seat, whose private events are passed on; {@link Reference#NONE} for nobody. */
    public int seat() {
        return seat;
    }

    @Internal
    public void setSeat(int seat) {
        this.seat = seat;
    }

    /** Takes over a world that a baseline has filled. Later frames are read under the schema {@code sent}. */
    @Internal
    public void begin(Schema sent, World world, Setting setting, Moment moment) {
        this.reading = new Reading(world, new RowDecoder(sent, world), new EventCodec(sent, world.schema()));
        this.setting = setting;
        this.moment = moment;
        world.commit();
        listeners.forEach(listener -> listener.baseline(world));
    }

    @Internal
    public void apply(Packet.Frame frame) {
        Reading current = reading();
        WireIn in = new WireIn(frame.body());
        FrameHeader header = FrameHeader.read(in, moment);
        arrived.clear();
        for (int left = header.events(); left > 0; left--) {
            current.events().read(in, collect);
        }
        current.rows().apply(in);
        moment = header.moment();
        current.world().setTic(moment.tic());
        current.world().commit(broadcast);
        for (Arrived next : arrived) {
            listeners.forEach(listener -> listener.event(next.event()));
            if (next.delivery() == Delivery.ANNOUNCED) {
                listeners.forEach(listener -> listener.announced(next.event()));
            }
        }
        listeners.forEach(Listener::frameApplied);
    }

    /** Becomes equal to another mirror of the same map, reporting only what differs. */
    @Internal
    public void jumpTo(Mirror other) {
        World world = world();
        moment = Baseline.apply(
                Baseline.encode(world, other.world(), other.moment, Audience.SERVER), world.schema(), world);
        world.commit(broadcast);
        listeners.forEach(Listener::jumped);
    }

    private void collect(Event event, Delivery delivery, int seatSlot) {
        boolean own = seat != Reference.NONE && seatSlot == Reference.slot(seat);
        boolean wanted = switch (delivery) {
            case PASSING, ANNOUNCED -> true;
            case PRIVATE -> own;
            case PREDICTED -> !(own && predicting);
        };
        if (wanted) {
            arrived.add(new Arrived(event, delivery));
        }
    }

    private void broadcast(Change change) {
        for (int index = 0; index < listeners.size(); index++) {
            listeners.get(index).changed(change);
        }
    }

    private Reading reading() {
        if (reading == null) {
            throw new MalformedException("the stream has had no baseline yet");
        }
        return reading;
    }
}
