package doppel.server.succession;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.migration.Prober;
import doppel.common.socket.IpAddresses;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.wire.Capability;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.replication.Replica;
import doppel.server.running.RunningGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds a room's standbys, proves that they can be reached, keeps their replicas current, and ranks them. */
public final class Standbys implements Change.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Standbys.class);

    /** A standby that is silent for this long is left out of the succession until it is heard again. */
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final long PROOF_NANOS = TimeUnit.SECONDS.toNanos(20);

    /** How long the direct route has to answer, before the relay's answer will do. */
    private static final long DIRECT_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private static final Duration PROOF_PAUSE = Duration.ofMillis(200);

    /** With those that are not proved yet. */
    private static final int MAX_VOLUNTEERS = 8;

    private static final int MAX_DEDICATED = 2;

    /** One who has offered to host. It is sent nothing until its port has answered. */
    public static final class Standby {
        final StandbyLink link;
        public final Migration.Contact contact;
        private final Prober proof;
        private final long sinceNanos;
        private boolean proved;

        /** One that is proved may still wait for a place. */
        private boolean accepted;

        private @Nullable Replica replica;

        private Standby(StandbyLink link, Prober proof, long sinceNanos) {
            this.link = link;
            this.contact = proof.contact();
            this.proof = proof;
            this.sinceNanos = sinceNanos;
        }

        public boolean isDedicated() {
            return link instanceof DedicatedLink;
        }
    }

    private final RunningGame running;
    private final Supplier<HostProfile> profile;
    private final Executor worker;
    private final List<Standby> standbys = new ArrayList<>();
    private final List<DedicatedLink> dedicated = new ArrayList<>();
    private boolean askingPlayers;

    public Standbys(RunningGame running, Supplier<HostProfile> profile, Executor worker) {
        this.running = running;
        this.profile = profile;
        this.worker = worker;
    }

    public void askPlayers() {
        askingPlayers = true;
    }

    public boolean asksPlayers() {
        return askingPlayers;
    }

    public void add(DedicatedLink link) {
        if (dedicated.size() >= MAX_DEDICATED) {
            throw new DoppelException("the room is at its limit of " + MAX_DEDICATED + " dedicated standbys");
        }
        link.send(new Packet.Welcome(running.game().schema(), Capability.OF_SERVER));
        ask(link);
        dedicated.add(link);
    }

    public List<DedicatedLink> dedicated() {
        return dedicated;
    }

    @Override
    public void changed(Change change) {
        for (int index = 0; index < standbys.size(); index++) {
            Replica replica = standbys.get(index).replica;
            if (replica != null && replica.isOf(change.table().world())) {
                replica.changed(change);
            }
        }
    }

    /**
     * Call it once a frame, right after the commit.
     *
     * @param last whether the host is about to hand over, so that nothing may be left for later
     */
    public void update(List<? extends StandbyLink> members, Moment now, long nanos, boolean last) {
        dedicated.removeIf(link -> !link.listen(nanos));
        dedicated.forEach(link -> enrol(link, nanos));
        boolean fogged = running.isFogged();
        if (askingPlayers && !fogged) {
            recruit(members, nanos);
        }
        for (Standby standby : List.copyOf(standbys)) {
            if (!(members.contains(standby.link) || dedicated.contains(standby.link))) {
                drop(standby);
            } else if (fogged && !standby.isDedicated()) {
                suspend(standby);
            } else if (standby.accepted) {
                feed(standby, now, last);
            } else if (standby.proved) {
                standby.accepted = standby.isDedicated() || !isFull();
            } else {
                prove(standby, nanos);
            }
        }
        // The sort is stable, so those that are level keep their order.
        standbys.sort(Comparator.<Standby>comparingInt(standby -> staleness(standby, now))
                .thenComparing(standby -> !standby.isDedicated())
                .thenComparing(standby -> !standby.proof.isReachableDirectly()));
    }

    /** How many frames its replica is behind; 0 for up to a second. */
    private int staleness(Standby standby, Moment now) {
        int held = standby.link.answers().heldFrame();
        if (held == StandbyAnswers.NO_FRAME) {
            return Integer.MAX_VALUE;
        }
        return now.frame() - held > running.game().schema().ticsPerSecond() ? now.frame() - held : 0;
    }

    /** Asks one more member each frame, until there are enough standbys. */
    private void recruit(List<? extends StandbyLink> members, long nanos) {
        boolean asking = true;
        for (int index = 0; index < members.size() && standbys.size() < MAX_VOLUNTEERS && !isFull(); index++) {
            StandbyLink member = members.get(index);
            enrol(member, nanos);
            if (asking && member.isAvailable() && member.mayHost()) {
                asking = !ask(member);
            }
        }
    }

    private boolean isFull() {
        int accepted = 0;
        for (int index = 0; index < standbys.size(); index++) {
            accepted += standbys.get(index).accepted ? 1 : 0;
        }
        return accepted >= Migration.Succession.MAX_STANDBYS;
    }

    private boolean ask(StandbyLink link) {
        boolean now = link.answers().ask();
        if (now) {
            link.send(profile.get().offers());
        }
        return now;
    }

    private void enrol(StandbyLink link, long nanos) {
        Migration.Volunteer offer = link.answers().takeOffer();
        if (offer != null) {
            Migration.Contact contact =
                    new Migration.Contact(addressOf(link, offer), offer.port(), offer.pin(), offer.relay());
            standbys.add(new Standby(link, new Prober(contact, profile.get().dialer(), "", PROOF_PAUSE), nanos));
        }
    }

    /** A player cannot have the host, and then everyone, call on another machine. */
    private static String addressOf(StandbyLink link, Migration.Volunteer offer) {
        String peer = link.link().peer();
        boolean believed = link instanceof DedicatedLink
                || (IpAddresses.isLoopback(peer) && IpAddresses.isLoopback(offer.address()));
        return believed
                        && IpAddresses.parse(offer.address())
                                .filter(address -> !address.isAnyLocalAddress())
                                .isPresent()
                ? offer.address()
                : peer;
    }

    private void prove(Standby standby, long nanos) {
        standby.proof.update(nanos);
        if (standby.proof.isReachableDirectly()
                || (standby.proof.isReachable() && nanos - standby.sinceNanos > DIRECT_NANOS)) {
            standby.proof.close();
            standby.proved = true;
        } else if (nanos - standby.sinceNanos > PROOF_NANOS) {
            Address address = new Address(standby.contact.host(), standby.contact.port());
            LOG.info("a standby at {} cannot be reached, and is passed over", address);
            standby.link.decline("the host cannot reach " + address + "; open that port, or use the host's lobby");
            drop(standby);
        }
    }

    /** A replica would show a player all that the fog hides. They get a new one if it lifts. */
    private static void suspend(Standby standby) {
        if (standby.replica != null) {
            standby.replica = null;
            standby.link.answers().forgetHeld();
            standby.link.decline("there is fog, and a standby would see through it");
        }
    }

    private void drop(Standby standby) {
        standby.proof.close();
        standbys.remove(standby);
    }

    private void feed(Standby standby, Moment now, boolean last) {
        if (standby.replica == null
                || !standby.replica.isOf(running.world())
                || (last && standby.replica.isPacking())) {
            // A handover does not queue behind the worker's saves.
            Executor packer = last ? Runnable::run : worker;
            standby.replica = new Replica(running.world(), running.setting(), now, running.progress(), packer);
        }
        standby.replica.feed(standby.link.replicaLane(), now, running.progress(), last);
    }

    /** Those that hold a replica, the freshest first, whether they are being heard or not. */
    Stream<Standby> ranked() {
        return standbys.stream()
                .filter(standby ->
                        standby.replica != null && standby.link.answers().heldFrame() != StandbyAnswers.NO_FRAME);
    }

    /** Whether a standby is being heard from, and so has not taken over. */
    public static boolean isHeard(Standby standby, long nanos) {
        return standby.link.silenceNanos(nanos) < SILENT_NANOS;
    }

    public void close(Packet.Goodbye.Cause cause, String reason) {
        List.copyOf(standbys).forEach(this::drop);
        dedicated.forEach(link -> link.close(cause, reason));
        dedicated.clear();
    }
}
