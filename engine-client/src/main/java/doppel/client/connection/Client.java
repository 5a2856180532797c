package doppel.client.connection;

import doppel.client.prediction.Steering;
import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import doppel.common.archive.DemoRecorder;
import doppel.common.game.Pilot;
import doppel.common.game.Predictor;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.Reconnector;
import doppel.common.migration.Successor;
import doppel.common.mirror.Mirror;
import doppel.common.text.PlainText;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One player's part in a room. It has no thread of its own: everything happens inside {@link #update}, so a test can
 * drive it by a made-up clock.
 */
public final class Client implements Feed {
    /** After a longer gap between updates it was this process that stood still, not the server. */
    private static final long HITCH_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Login login;
    private final Mirror mirror = new Mirror(true);
    private final Uplink uplink;
    private final Downlink downlink;
    private final Steering steering;
    private final Peers peers;
    private final Reconnector reconnector;
    private final List<Consumer<ConnectionState>> watchers = new CopyOnWriteArrayList<>();
    private @Nullable Connection connection;
    private ConnectionState state = ConnectionState.INACTIVE;
    private String reason = "";
    private long nanos;

    /** Nothing is sent before the first {@link #update}. */
    public Client(Link link, Login login, ClientGame game) {
        this.login = login;
        this.uplink = new Uplink(link);
        this.downlink = new Downlink(mirror, game);
        this.steering = new Steering(mirror, game::predictor, game.schema());
        this.reconnector = new Reconnector(game.schema(), login.room());
        mirror.addListener(steering);
        this.peers = new Peers(mirror);
    }

    @Override
    public void update(long now) {
        if (now - nanos > HITCH_NANOS) {
            uplink.listenFrom(now);
        }
        nanos = now;
        if (state == ConnectionState.INACTIVE) {
            uplink.replace(uplink.link(), now);
            connection = connect();
            enter(ConnectionState.CONNECTING);
        }
        if (connection != null) {
            Connection current = connection;
            Connection.End end = current.update(now);
            if (end != null) {
                ended(end, current.wasAdmitted());
            }
        } else if (state == ConnectionState.MIGRATING) {
            search();
        }
    }

    private Connection connect() {
        return new Connection(
                uplink,
                peers.hasPlayersSeat() ? login.asPlayer() : login,
                downlink,
                steering,
                peers,
                reconnector,
                next -> {
                    if (state != ConnectionState.MIGRATING || next != ConnectionState.NEGOTIATING) {
                        enter(next);
                    }
                });
    }

    private void ended(Connection.End end, boolean admitted) {
        connection = null;
        uplink.link().close();
        Packet.Goodbye.Cause cause = end.cause();
        boolean moved = cause == Packet.Goodbye.Cause.MOVED;
        boolean retrying = state == ConnectionState.MIGRATING;
        boolean lost = cause == null || moved || (retrying && cause == Packet.Goodbye.Cause.NO_SUCH_ROOM);
        if (lost && (admitted || retrying) && reconnector.search(moved, nanos)) {
            reason = retrying ? reason : end.reason();
            enter(ConnectionState.MIGRATING);
        } else {
            finish(cause == null ? ConnectionState.FAILED : ConnectionState.after(cause), end.reason());
        }
    }

    private void search() {
        try {
            Link link = reconnector
                    .update(mirror.moment().frame(), nanos)
                    .map(Supplier::get)
                    .orElse(null);
            if (link != null) {
                uplink.replace(link, nanos);
                connection = connect();
                link.flush();
            } else if (reconnector.isOverdue(nanos)) {
                finish(ConnectionState.FAILED, reason + ", and the game was not found again");
            }
        } catch (DoppelException e) {
            // While this standby's port answers, the next one waits for it.
            reconnector.close();
            finish(ConnectionState.FAILED, "cannot take the game over: " + e.getMessage());
        }
    }

    private void enter(ConnectionState next) {
        if (state != next && !state.isOver()) {
            state = next;
            reason = next == ConnectionState.IN_PLAY ? "" : reason;
            Listeners.tell(watchers, watcher -> watcher.accept(next));
        }
    }

    private void finish(ConnectionState outcome, String why) {
        if (!state.isOver()) {
            reason = why;
            connection = null;
            reconnector.stopSearching();
            enter(outcome);
        }
    }

    public ConnectionState state() {
        return state;
    }

    /** Why the connection is over or migrating, in words for the player; else empty. */
    public String reason() {
        return reason;
    }

    /** Calls back inside {@link #update} with each new state. What the watcher throws is logged. */
    public void onStateChange(Consumer<ConnectionState> watcher) {
        watchers.add(watcher);
    }

    /** Whether someone stands by as a host, so that the game would outlive this one. */
    public boolean hasStandby() {
        return reconnector.hasStandbys();
    }

    /** The roster, values and messages. */
    public Peers peers() {
        return peers;
    }

    /**
     * Lets this client find its game again when the link is lost: at the same host, or at a standby that took over.
     *
     * @param home how the dialer reaches the present host; null if that is in this process
     */
    @Internal
    public void followGame(Migration.@Nullable Contact home, Dialer dialer) {
        reconnector.follow(home, dialer);
    }

    /** Makes a client that {@linkplain #followGame follows its game} willing to host it. It closes the successor with itself. */
    @Internal
    public void offerToHost(Successor successor) {
        reconnector.offer(successor);
    }

    /** The id of the game in the mirror; empty from a server of version 1.0. */
    @Internal
    public String lineage() {
        return downlink.identity().lineage();
    }

    /** Empty unless the server is a relay, at which one can only watch. */
    @Internal
    public Optional<TvLink> tv() {
        return downlink.isRelayed() ? Optional.of(new TvLink(uplink, downlink)) : Optional.empty();
    }

    /** Says what to do with the server's copies of its saves. Without this they are dropped. */
    @Internal
    public void onSaveCopy(Consumer<Packet.SaveCopy> keeper) {
        downlink.onSaveCopy(keeper);
    }

    /** Says where commands come from. Until then, they are empty. */
    public void steerWith(Pilot.Factory pilots) {
        steering.steerWith(pilots);
    }

    /** How much of the world being received has come, from 0 to 1. */
    public double progress() {
        return connection == null ? 0 : connection.transferProgress();
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public double viewTic() {
        return steering.clock().viewTic();
    }

    /** The fractional tic at which to draw one's own player: the last command's tic less one, plus the part gone by. */
    public double predictedTic() {
        return steering.predictedTic();
    }

    /** The guess at this player's present, once they are in play. Each new world has a new one. */
    public @Nullable Predictor predictor() {
        return steering.predictor();
    }

    /** Chats, if there is a room to hear it. */
    public void say(String text) {
        if (connection != null && connection.wasAdmitted()) {
            uplink.send(new Packet.Say(PlainText.line(text, Limits.CHAT_CHARACTERS)));
        }
    }

    /** A player's round trip in milliseconds, by the slot of their seat. */
    @Internal
    public int ping(int seatSlot) {
        return peers.ping(seatSlot);
    }

    /** How long nothing has come. In play, more than half a second means that the link has stalled. */
    public long silenceMillis() {
        return TimeUnit.NANOSECONDS.toMillis(uplink.silenceNanos(nanos));
    }

    public NetStats stats() {
        return new NetStats(
                uplink.bytesDown(),
                uplink.bytesUp(),
                downlink.frames(),
                steering.commands(),
                steering.corrections(),
                downlink.longestGapMillis(),
                downlink.mends(),
                reconnector.migrations());
    }

    /**
     * Starts a demo of what this client receives, before or during play, and ends any other.
     *
     * @throws DoppelException if the file cannot be written
     */
    public void startRecording(Path file) {
        downlink.record(file);
    }

    @Internal
    public Optional<DemoRecorder> recorder() {
        return Optional.ofNullable(downlink.recorder());
    }

    /** Adds where the camera is for this picture to the recording, if there is one. */
    @Internal
    public void recordViewpoint(int[] values) {
        if (downlink.recorder() != null && state == ConnectionState.IN_PLAY) {
            double frame = viewTic() + mirror.moment().frame() - mirror.moment().tic();
            downlink.track(new Packet.Viewpoint((long) (Math.max(0, frame) * Packet.Viewpoint.STEPS_PER_FRAME), values)
                    .encode());
        }
    }

    /**
     * Ends the recording at once, if there is one. Its file is finished in the background, which takes seconds for each
     * hour recorded; the future ends then, on another thread, and fails if the recording had stopped early.
     */
    public CompletableFuture<Void> finishRecording() {
        return downlink.finishRecording();
    }

    /** Leaves the game, and waits until any recording is finished. If the game is hosted here after a migration, it is handed on. */
    @Override
    public void close() {
        if (connection != null && connection.wasAdmitted()) {
            uplink.send(new Packet.Goodbye(Packet.Goodbye.Cause.ENDED, "left"));
        }
        uplink.link().close();
        finish(ConnectionState.DISCONNECTED, "you left the game");
        reconnector.close();
        finishRecording().exceptionally(logged -> null).join();
    }
}
