package doppel.server.standby;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.migration.Successor;
import doppel.common.state.Schema;
import doppel.common.text.PlainText;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import doppel.server.admin.Upstream;
import doppel.server.game.Game;
import doppel.server.host.Rooms;
import doppel.server.running.Storage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stands by for every room of another server, and again for any that goes back there. It runs on its server's thread. */
public final class DedicatedStandby {
    private static final Logger LOG = LoggerFactory.getLogger(DedicatedStandby.class);
    private static final long ASK_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(Limits.HANDSHAKE_SECONDS + 1);

    /** The games that this server can run, by name. Both refuse any other with a {@link DoppelException}. */
    public interface Repertoire {
        Schema schema(String game);

        /** With this machine's copies of the setting's files. */
        Game open(String game, Setting setting);
    }

    private final Upstream upstream;
    private final DedicatedSite site;
    private final Repertoire games;
    private final Storage storage;
    private final Map<String, RoomFollower> followers = new LinkedHashMap<>();

    /** The last trouble with each room, or with the server under the empty name, so that it is logged once. */
    private final Map<String, String> troubles = new HashMap<>();

    private @Nullable Link asking;
    private @Nullable Long askedNanos;

    public DedicatedStandby(Upstream upstream, DedicatedSite site, Repertoire games, Storage storage) {
        this.upstream = upstream;
        this.site = site;
        this.games = games;
        this.storage = storage;
    }

    public void update(long nanos) {
        if (asking != null && askedNanos != null) {
            hear(asking, nanos - askedNanos > PATIENCE_NANOS, nanos);
        } else if (askedNanos == null || nanos - askedNanos >= ASK_NANOS) {
            askedNanos = nanos;
            asking = upstream.dial();
            asking.send(new Service.ListRooms(Versions.PROTOCOL).encode());
        }
        followers.entrySet().removeIf(entry -> !goesOn(entry.getKey(), entry.getValue(), nanos));
    }

    private void hear(Link link, boolean overdue, long nanos) {
        link.flush();
        Link.Arrival arrival = link.poll();
        String ended = link.ended();
        if (arrival == null && ended == null && !overdue) {
            return;
        }
        link.close();
        asking = null;
        try {
            Packet answer = arrival == null ? null : Packet.decode(arrival.packet());
            if (answer instanceof Service.RoomList list) {
                troubles.keySet()
                        .retainAll(list.rooms().stream().map(RoomInfo::name).toList());
                list.rooms().stream().limit(Rooms.MAX_ROOMS).forEach(room -> follow(room, nanos));
            } else {
                report(
                        "",
                        answer instanceof Packet.Goodbye goodbye
                                ? goodbye.reason()
                                : Objects.requireNonNullElse(ended, "it does not answer"));
            }
        } catch (MalformedException e) {
            report("", String.valueOf(e.getMessage()));
        }
    }

    private void follow(RoomInfo room, long nanos) {
        if (followers.containsKey(room.name())
                || followers.size() >= Rooms.MAX_ROOMS
                || site.server().room(room.name()).isPresent()) {
            return;
        }
        try {
            Successor successor = new StandbyHost(site, setting -> games.open(room.game(), setting), storage);
            followers.put(
                    room.name(), new RoomFollower(upstream, room.name(), games.schema(room.game()), successor, nanos));
        } catch (DoppelException e) {
            report(room.name(), String.valueOf(e.getMessage()));
        }
    }

    private boolean goesOn(String room, RoomFollower follower, long nanos) {
        try {
            return follower.update(nanos);
        } catch (DoppelException e) {
            report(room, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // A game that fails to open must not take the other rooms with it.
            LOG.error("room {} could not be taken over", room, e);
        }
        follower.close();
        return false;
    }

    private void report(String room, String trouble) {
        if (!trouble.equals(troubles.put(room, trouble))) {
            LOG.warn(
                    "{}, but still trying: {}",
                    room.isEmpty() ? "out of touch with the other server" : "not standing by for room " + room,
                    PlainText.line(trouble, Limits.CHAT_CHARACTERS));
        }
    }
}
