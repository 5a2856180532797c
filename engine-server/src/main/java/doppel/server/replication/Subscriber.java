package doppel.server.replication;

import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.state.Moment;
import doppel.common.state.Seat;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Packet;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Everything that is sent to one client: for each world an offer, a baseline, then frames, with bulk under them. */
public final class Subscriber {
    private static final int BASELINE_LANE = 0;
    private static final int COPY_LANE = 1;
    private static final int MAIL_LANE = 2;
    private static final int REPLICA_LANE = 3;
    private static final int CHUNK_BYTES = BulkSender.CHUNK_BYTES;
    private static final int MIN_CHUNK_BYTES = 16;

    /** Waiting bulk is sure of one part in so many of the budget. */
    private static final int BULK_SHARE = 3;

    private static final int MAX_WAITING_EVENTS = 1 << 14;
    private static final int MAX_WAITING_COPIES = 8;
    private static final int MAX_WAITING_MESSAGES = 4;
    private static final int AUDIT_FRAMES = 16;
    private static final int PING_FRAMES = 64;

    private final ClientChannel channel;
    private final BulkSender baseline = new BulkSender(BASELINE_LANE);
    private final BulkSender copies = new BulkSender(COPY_LANE);
    private final BulkSender mail = new BulkSender(MAIL_LANE);
    private final BulkSender replica = new BulkSender(REPLICA_LANE);
    private final Queue<byte[]> reliableEvents = new ArrayDeque<>();
    private final Auditor auditor = new Auditor();
    private PublishedWorld publication;
    private int seat;
    private int epoch;
    private Packet.@Nullable Want want;
    private Snapshots.@Nullable Snapshot snapshot;
    private boolean baselineQueued;
    private @Nullable Subscription subscription;
    private int liveFrames;

    /** Starts after the welcome, and offers the first world. */
    public Subscriber(Link link, PublishedWorld publication, int seat) {
        this.channel =
                new ClientChannel(link, publication.changes.world().schema().ticsPerSecond());
        this.publication = publication;
        offer(publication, seat);
    }

    /** Starts a new epoch: another world, or the same one afresh. */
    public void offer(PublishedWorld next, int nextSeat) {
        publication = next;
        seat = nextSeat;
        epoch++;
        want = null;
        snapshot = null;
        subscription = null;
        baselineQueued = false;
        liveFrames = 0;
        baseline.cancel();
        channel.sendFree(new Packet.Offer(epoch, seat, next.setting, next.lineage).encode());
    }

    public void wants(Packet.Want wanted) {
        if (wanted.epoch() == epoch && snapshot == null) {
            want = wanted;
        }
    }

    /** Takes an acknowledgement, and says whether it is of the present epoch, so that its commands count. */
    public boolean acknowledges(Packet.Input input, long nanos) {
        channel.window().acknowledge(input.receivedBytes(), input.heldMillis(), nanos);
        if (input.epoch() != epoch || snapshot == null || !baselineQueued || !baseline.isIdle()) {
            return false;
        }
        if (subscription == null) {
            subscription = new Subscription(publication, seat, snapshot.moment(), snapshot.leftOut());
        }
        return true;
    }

    /** Whether the client has yet to ask for its baseline, or to confirm one that has been sent whole. */
    public boolean awaitsClient() {
        return subscription == null && (snapshot == null ? want == null : baselineQueued && baseline.isIdle());
    }

    /** Says what differs in a mirror that failed an audit; nothing if that was of an earlier epoch. */
    public Optional<List<String>> explain(Packet.AuditMismatch mismatch) {
        return mismatch.epoch() == epoch && subscription != null
                ? Optional.of(Auditor.explain(publication.changes, mismatch))
                : Optional.empty();
    }

    /** Queues a save's copy. Where saves come faster than the client takes them, older ones give way. */
    public void sendCopy(BulkSender.Load load) {
        if (copies.waitingLoads() >= MAX_WAITING_COPIES) {
            copies.dropNextInLine();
        }
        copies.add(load);
    }

    /** Learns what to hide in this frame. Call it on the room's thread, after {@link Secrets#update} and before {@link #publish}. */
    public void askFog(Seat viewer) {
        if (subscription != null) {
            int ticsPerSecond = publication.changes.world().schema().ticsPerSecond();
            int lagTics = (int) Math.ceil(pingMillis() * (ticsPerSecond / 1000.0));
            subscription.askFog(publication.secrets().fog(), viewer, lagTics);
        }
    }

    /**
     * Sends what the budget allows. Call it right after the commit. Those that are {@linkplain #isLive live} may be served on
     * several threads at once.
     *
     * @param pings makes the encoded {@link Packet.Pings}
     */
    public void publish(Moment now, int acknowledged, FrameBudget budget, Supplier<byte[]> pings, long nanos) {
        channel.startFrame(budget);
        publication.outbox.copyReliable(seat, reliableEvents, mail);
        if (subscription == null) {
            sendBaseline(now);
            // A baseline may be long in the making, and silence would look like a dead host.
            if (now.frame() % PING_FRAMES < budget.frames() && channel.isOpen(nanos)) {
                channel.sendFree(pings.get());
            }
        } else if (channel.isOpen(nanos) && channel.allowance() > 0) {
            sendLive(subscription, new Moment(now.frame(), now.tic(), acknowledged, now.paused()), pings);
        }
        overflow(replica, 0, nanos);
        // Others may send mail faster than this client's budget, and that must not cost it its connection.
        if (subscription != null
                && (mail.waitingBytes() > Limits.PACKET_BYTES || mail.waitingLoads() > MAX_WAITING_EVENTS / 2)) {
            overflow(mail, mail.waitingBytes() / 2, nanos);
        }
    }

    /** Whether the client has its baseline, and is being sent frames. */
    public boolean isLive() {
        return subscription != null;
    }

    /** Lets what was published go. */
    public void flush(long nanos) {
        channel.flush(nanos);
    }

    /** Sends outside the budget until only so many bytes wait, leaving half the window for frames. */
    private void overflow(BulkSender lane, long keptBytes, long nanos) {
        while (lane.waitingBytes() > keptBytes && channel.isOpen(nanos) && channel.room() > SendWindow.MAX_BYTES / 2) {
            channel.sendFree(lane.next(CHUNK_BYTES));
        }
    }

    private void sendBaseline(Moment now) {
        if (want != null) {
            snapshot = publication.snapshots.take(now, want);
            want = snapshot == null ? want : null;
        }
        if (snapshot != null && !baselineQueued && snapshot.load().isDone()) {
            baseline.add(snapshot.load().join());
            baselineQueued = true;
        }
        while (!baseline.isIdle() && channel.room() > 0) {
            channel.sendFree(baseline.next(channel.baselineChunkBytes()));
        }
    }

    private void sendLive(Subscription live, Moment now, Supplier<byte[]> pings) {
        if (liveFrames++ % PING_FRAMES == 0) {
            channel.send(pings.get());
        }
        int bulkShare =
                copies.isIdle() && mail.isIdle() ? 0 : Math.max(MIN_CHUNK_BYTES, channel.bytesPerFrame() / BULK_SHARE);
        byte[] frame = live.nextFrame(now, reliableEvents, channel.allowance() - bulkShare);
        if (frame != null) {
            channel.send(frame);
        }
        Packet.Audit audit =
                liveFrames % AUDIT_FRAMES == 0 ? auditor.next(publication.changes, live.sentState()) : null;
        if (audit != null) {
            channel.send(audit.encode());
        }
        for (int room = Math.max(bulkShare, channel.allowance());
                room >= MIN_CHUNK_BYTES && channel.room() > 0;
                room = channel.allowance()) {
            BulkSender lane = mail.isIdle() ? copies : mail;
            // At the budget's rate a save would fill a thin link, and frames and the replica would queue behind it.
            int bytes = lane == copies ? Math.min(room, channel.spareBytes()) : room;
            if (lane.isIdle() || bytes < MIN_CHUNK_BYTES) {
                return;
            }
            channel.send(lane.next(Math.min(CHUNK_BYTES, bytes)));
        }
    }

    /** Sends a small packet outside the budget. */
    public void sendNow(Packet packet) {
        channel.sendFree(packet.encode());
    }

    public BulkSender replicaLane() {
        return replica;
    }

    /** Sends all that must arrive at once, before the connection ends: it may be all that is left of the game. */
    public void finish() {
        publication.outbox.copyReliable(seat, reliableEvents, mail);
        while (subscription != null && !reliableEvents.isEmpty()) {
            channel.sendFree(subscription.eventFrame(reliableEvents, CHUNK_BYTES));
        }
        for (BulkSender lane : List.of(replica, mail, copies)) {
            while (!lane.isIdle()) {
                channel.sendFree(lane.next(CHUNK_BYTES));
            }
        }
    }

    /** Whether so much that must arrive is waiting that the client has to be let go. */
    public boolean isHopeless(int maxMessageBytes) {
        return reliableEvents.size() + mail.waitingLoads() > MAX_WAITING_EVENTS
                || mail.waitingBytes() > MAX_WAITING_MESSAGES * (long) maxMessageBytes + Limits.PACKET_BYTES;
    }

    public int pingMillis() {
        return channel.window().pingMillis();
    }

    public int bytesPerSecond() {
        return channel.bytesPerSecond();
    }

    public int unacknowledgedBytes() {
        return channel.window().unacknowledgedBytes();
    }

    /** How many frames the oldest update that this client is owed has waited. */
    public int oldestWaitFrames() {
        return subscription == null ? 0 : subscription.oldestWaitFrames();
    }
}
