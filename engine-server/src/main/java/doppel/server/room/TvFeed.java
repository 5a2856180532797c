package doppel.server.room;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.link.Link;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Tv;
import doppel.server.fanout.Fanout;
import doppel.server.fanout.Recipient;
import doppel.server.game.RoomSettings;
import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import doppel.server.running.RunningGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's stream to its relays. It is made once however many there are, and not at all while there is none. */
public final class TvFeed implements Change.Listener {
    private static final int MAX_RELAYS = 8;
    private static final long STATUS_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Room room;
    private final RunningGame running;
    private final Roster roster;
    private final Executor worker;
    private final Map<Recipient, String> keys = new HashMap<>();
    private List<String> inheritedKeys = List.of();
    private @Nullable Fanout fanout;
    private Release toldNeeds = Release.V1_0;
    private long toldNanos;

    TvFeed(Room room, RunningGame running, Roster roster, Executor worker) {
        this.room = room;
        this.running = running;
        this.roster = roster;
        this.worker = worker;
    }

    /** Takes a relay whose key has been proved. */
    public void add(Link link, String key, long nanos) {
        if (keys.size() >= MAX_RELAYS) {
            throw new DoppelException(
                    "the room is at its limit of " + MAX_RELAYS + " relays; feed this one from another");
        }
        if (fanout == null) {
            fanout = new Fanout(running.game().schema(), Reference.NONE, worker);
            restart();
        }
        Recipient relay = Recipient.relay(link, nanos);
        fanout.add(relay, Set.of());
        keys.put(relay, key);
        tell(nanos);
    }

    /** Those of the relays that watch, or watched the game's last host. The next host lets them in too. */
    public List<String> keys() {
        return Stream.concat(keys.values().stream().sorted(), inheritedKeys.stream())
                .distinct()
                .limit(MAX_RELAYS)
                .toList();
    }

    void inherit(List<String> known) {
        inheritedKeys = known;
    }

    boolean isWatched() {
        return fanout != null;
    }

    /** Starts afresh from the present world. */
    void restart() {
        if (fanout != null) {
            fanout.begin(
                    running.world(),
                    running.setting(),
                    running.lineage(),
                    running.moment(running.isPaused()),
                    Optional::empty);
            tell(toldNanos);
        }
    }

    @Override
    public void changed(Change change) {
        if (fanout != null) {
            fanout.changed(change);
        }
    }

    /** Call it after the frame's commit, while the outbox has its events. */
    void frame(Moment now, long nanos) {
        if (attend(nanos)) {
            requireNonNull(fanout).publish(now, running.outbox()::writeForRelays, List.of(), nanos);
        }
    }

    /** In place of a frame, in a room that has nobody in it. */
    void idle(long nanos) {
        if (attend(nanos)) {
            requireNonNull(fanout).idle(nanos);
        }
    }

    private boolean attend(long nanos) {
        if (fanout != null && keys.keySet().removeIf(Recipient::isGone) && keys.isEmpty()) {
            fanout = null;
        }
        if (fanout != null
                && (nanos - toldNanos >= STATUS_NANOS
                        || !running.neededRelease().equals(toldNeeds))) {
            tell(nanos);
        }
        return fanout != null;
    }

    private void tell(long nanos) {
        toldNanos = nanos;
        toldNeeds = running.neededRelease();
        send(status());
        send(roster.pings());
        send(room.migration().onlookersOrder());
    }

    private void send(Packet packet) {
        if (fanout != null) {
            fanout.sendPassing(packet, relay -> true);
        }
    }

    /** The room's code stays out of it, since it would let viewers into the game. */
    private Tv.Status status() {
        Summary summary = running.summary();
        Scoreline scores = running.scoreline();
        Map<String, String> counts = new TreeMap<>();
        summary.counts().forEach((name, count) -> counts.put(name, count.toString()));
        RoomSettings settings = room.settings();
        return new Tv.Status(
                new RoomInfo(
                        settings.name(),
                        "",
                        running.game().schema().game(),
                        summary.map(),
                        summary.mode(),
                        roster.playerCount(),
                        settings.maxPlayers(),
                        false,
                        counts),
                toldNeeds,
                0,
                roster.status().stream()
                        .map(one -> new Tv.Person(one.name(), one.ping(), one.spectator(), one.bot()))
                        .toList(),
                scores.phase(),
                scores.teams(),
                scores.players());
    }

    void close(Packet.Goodbye.Cause cause, String reason) {
        if (fanout != null) {
            send(room.migration().onlookersOrder());
            fanout.close(cause, reason);
            fanout = null;
        }
    }
}
