package doppel.client.connection;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.mirror.Mirror;
import doppel.common.state.Change;
import doppel.common.state.Gathering;
import doppel.common.state.Inbox;
import doppel.common.state.Layout;
import doppel.common.state.Message;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.SeatValue;
import doppel.common.state.Topic;
import doppel.common.state.World;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Messaging;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The others in a room, as one client knows them: who they are, their values, and messages to and from them. */
public final class Peers {

    private static final int CHUNK_BYTES = 8 << 10;
    private static final int MAX_WAITING = 1 << 16;

    private final Mirror mirror;
    private final List<RoomListener> listeners = new CopyOnWriteArrayList<>();
    private final BulkSender outgoing = new BulkSender(0);
    private final Map<String, String> unsentValues = new LinkedHashMap<>();
    private Map<Integer, Participant> active = Map.of();
    private List<Integer> pings = List.of();
    private boolean stale;
    private long nextMailNanos = Long.MIN_VALUE;
    private long nextValueNanos = Long.MIN_VALUE;

    Peers(Mirror mirror) {
        this.mirror = mirror;
        mirror.addListener(new Mirror.Listener() {
            @Override
            public void baseline(World world) {
                stale = true;
            }

            @Override
            public void changed(Change change) {
                Layout layout = change.table().layout();
                stale |= layout == Seat.LAYOUT || layout == SeatValue.LAYOUT;
            }

            @Override
            public void frameApplied() {
                if (stale && !listeners.isEmpty()) {
                    stale = false;
                    reportChanges();
                }
            }
        });
    }

    public void addListener(RoomListener listener) {
        listeners.add(listener);
    }

    /** Calls back with the sender's id and the body of each message on a topic. */
    public <T> void onMessage(Topic<T> topic, BiConsumer<Integer, T> receiver) {
        addListener(new RoomListener() {
            @Override
            public void message(Message message) {
                topic.read(message).ifPresent(body -> receiver.accept(message.sender(), body));
            }
        });
    }

    /** Collects every message from now on, to be polled. */
    public Inbox inbox(int capacity) {
        Inbox inbox = new Inbox(capacity);
        addListener(new RoomListener() {
            @Override
            public void message(Message message) {
                inbox.accept(message);
            }
        });
        return inbox;
    }

    /**
     * Queues a message. One that is over the game's limit ends this client's connection.
     *
     * @param to a participant's id, {@link Message#HOST} or {@link Message#ALL}
     */
    public <T> void send(int to, Topic<T> topic, T body) {
        byte[] bytes = topic.encoder().apply(body);
        if (outgoing.waitingBytes() + bytes.length > Limits.MESSAGE_BYTES + Limits.PACKET_BYTES
                || outgoing.waitingLoads() >= MAX_WAITING) {
            throw new DoppelException("messages waiting to be sent are over the limit of " + Limits.MESSAGE_BYTES
                    + " bytes or " + MAX_WAITING + " messages");
        }
        outgoing.add(BulkSender.Load.of(new Messaging.Mail(to, topic.name(), bytes)));
    }

    /**
     * Sets one of this player's values, of which they may have 16, for everyone to see. The empty text removes it.
     *
     * @throws DoppelException if the key or the value is too long
     */
    public void setValue(String key, String value) {
        if (key.length() > Limits.NAME_CHARACTERS || value.length() > Limits.CHAT_CHARACTERS) {
            throw new DoppelException("a value's key has up to " + Limits.NAME_CHARACTERS
                    + " characters, and its text up to " + Limits.CHAT_CHARACTERS);
        }
        unsentValues.put(key, value);
    }

    /** Everyone who has a seat, present or not, in seat order. */
    public List<Participant> roster() {
        if (!mirror.hasWorld()) {
            return List.of();
        }
        int host = gathering().map(Gathering::host).orElse(Reference.NONE);
        return Seat.in(mirror.world()).stream()
                .map(seat -> new Participant(
                        seat.reference(),
                        seat.slot(),
                        seat.name(),
                        ping(seat.slot()),
                        seat.isPresent(),
                        seat.isSpectator(),
                        seat.reference() == host,
                        seat.values()))
                .toList();
    }

    /** This client's own id. */
    public int ownId() {
        return mirror.seat();
    }

    /** How many players there were when the game started; 0 until then. */
    public int startedWith() {
        return gathering().map(Gathering::startedWith).orElse(0);
    }

    /** Whether the world stands still for want of players. */
    public boolean isWaiting() {
        return gathering().map(Gathering::isWaiting).orElse(false);
    }

    /** One who came as a spectator may have been given a player's seat since, and must ask for that at a new host. */
    boolean hasPlayersSeat() {
        Seat own = mirror.hasWorld() ? Seat.in(mirror.world()).find(mirror.seat()) : null;
        return own != null && !own.isSpectator();
    }

    private Optional<Gathering> gathering() {
        return mirror.hasWorld() ? Gathering.of(mirror.world()) : Optional.empty();
    }

    int ping(int seatSlot) {
        return seatSlot < pings.size() ? pings.get(seatSlot) : 0;
    }

    void setPings(List<Integer> millis) {
        pings = millis;
    }

    /** Sends what waits, no faster than the server allows. Of a value that changes quickly, only the latest goes. */
    void flush(Uplink uplink, long nanos) {
        long second = TimeUnit.SECONDS.toNanos(1);
        if (!unsentValues.isEmpty() && nanos >= nextValueNanos) {
            nextValueNanos = nanos + unsentValues.size() * second / Messaging.VALUES_PER_SECOND;
            unsentValues.forEach((key, value) -> uplink.send(new Messaging.SetValue(key, value)));
            unsentValues.clear();
        }
        nextMailNanos = Math.max(nextMailNanos, nanos - second / 4);
        while (!outgoing.isIdle() && nextMailNanos <= nanos) {
            byte[] packet = outgoing.next(CHUNK_BYTES);
            nextMailNanos += (packet.length + Messaging.PACKET_COST_BYTES) * second / Messaging.BYTES_PER_SECOND;
            uplink.send(packet);
        }
    }

    /** A new link knows nothing of a message that was half sent. */
    void reconnected() {
        outgoing.rewind();
    }

    void tell(Consumer<RoomListener> news) {
        Listeners.tell(listeners, news);
    }

    boolean agreeToHost() {
        AtomicBoolean willing = new AtomicBoolean(true);
        tell(listener -> willing.compareAndSet(true, listener.askedToHost()));
        return willing.get();
    }

    private void reportChanges() {
        Map<Integer, Participant> before = active;
        active = new LinkedHashMap<>();
        roster().stream().filter(Participant::active).forEach(player -> active.put(player.id(), player));
        before.values().stream()
                .filter(player -> !active.containsKey(player.id()))
                .forEach(player -> tell(listener -> listener.playerLeft(player)));
        for (Participant player : active.values()) {
            Participant earlier = before.get(player.id());
            if (earlier == null) {
                tell(listener -> listener.playerJoined(player));
            }
            Map<String, String> old = earlier == null ? Map.of() : earlier.values();
            Stream.concat(old.keySet().stream(), player.values().keySet().stream())
                    .distinct()
                    .forEach(key -> {
                        String from = old.getOrDefault(key, "");
                        String to = player.values().getOrDefault(key, "");
                        if (!from.equals(to)) {
                            tell(listener -> listener.valueChanged(player, key, from, to));
                        }
                    });
        }
    }
}
