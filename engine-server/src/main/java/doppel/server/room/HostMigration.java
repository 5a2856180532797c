package doppel.server.room;

import doppel.common.Limits;
import doppel.common.migration.Dialer;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.text.PlainText;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.game.RoomSettings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A room's standbys, its rivals, its claim to the game, and how it gives that up. It is idle until it is allowed. */
public final class HostMigration {
    private static final Logger LOG = LoggerFactory.getLogger(HostMigration.class);

    /** A gap between updates this long means that the process was stopped, and clients have looked for another host. */
    private static final long SLEEP_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long GROGGY_NANOS = TimeUnit.SECONDS.toNanos(15);

    /** A client that was heard within this time counts towards the claim. */
    private static final long HEARD_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final RunningGame running;
    private final Roster roster;
    private final int id = new SplittableRandom().nextInt();
    private final Standbys standbys;
    private final RivalHosts rivals;
    private final Set<Migration.Contact> named = new LinkedHashSet<>();
    private Supplier<List<String>> bans = List::of;
    private @Nullable Dialer dialer;
    private int term;
    private @Nullable Long wokeNanos;
    private long nanos;

    HostMigration(
            RunningGame running, Roster roster, QuorumKeeper quorum, Supplier<RoomSettings> settings, Executor worker) {
        this.running = running;
        this.roster = roster;
        Supplier<RoomPolicy> policy = () -> new RoomPolicy(
                settings.get(),
                quorum.quorum(),
                quorum.isLocked(),
                bans.get(),
                running.frame() - running.identity().playedTics());
        this.standbys = new Standbys(running, () -> term, policy, worker);
        this.rivals = new RivalHosts(settings.get().name());
    }

    /**
     * Lets the game outlive this host, by keeping willing clients as standbys. They are sent every field.
     *
     * @param term how many hosts the game has had before
     * @param bans the bans in force, one a line, for the standbys to keep up
     */
    public void allow(int term, Dialer dialer, Supplier<List<String>> bans) {
        this.term = term;
        this.dialer = dialer;
        this.bans = bans;
    }

    /** Keeps an eye on another host that the game may have, such as the one that this host replaced. */
    public void watch(Migration.Contact contact) {
        named.add(contact);
    }

    /** The answer to a probe. With no migration it is still enough for a client to find its way back. */
    public Migration.Standing standing() {
        if (running.isStopped()) {
            return Migration.Standing.WAITING;
        }
        if (dialer == null) {
            return new Migration.Standing(true, running.lineage(), 0, 0, false, 0);
        }
        int people = (int) roster.members().stream()
                .filter(member -> member.silenceNanos(nanos) < HEARD_NANOS)
                .count();
        boolean slept = wokeNanos != null && nanos - wokeNanos < GROGGY_NANOS;
        return new Migration.Standing(true, running.lineage(), term, people, slept, id);
    }

    /**
     * Call it before the room's frame, with how late that is. Returns whether a rival has the better claim: the members
     * have then been told where it is, and the room must close.
     */
    boolean yieldsToRival(long now, long lateNanos) {
        Dialer allowed = dialer;
        if (allowed == null) {
            return false;
        }
        nanos = now;
        if (lateNanos > SLEEP_NANOS) {
            wokeNanos = now;
        }
        named.addAll(standbys.contacts());
        for (Migration.Contact contact : named) {
            if (standbys.isLoyal(contact, now)) {
                rivals.forget(contact);
            } else {
                rivals.watch(contact, () -> allowed.dial(contact), now);
            }
        }
        named.retainAll(standbys.contacts());
        Optional<Migration.Contact> victor = rivals.update(this::standing, now);
        victor.ifPresent(this::sendMembersTo);
        return victor.isPresent();
    }

    private void sendMembersTo(Migration.Contact rival) {
        LOG.info(
                "the game has gone on at {}, port {}; stepping down",
                PlainText.line(rival.host(), Limits.CHAT_CHARACTERS),
                rival.port());
        Packet succession = new Migration.Succession(running.lineage(), term, List.of(rival), -1, new byte[0]);
        roster.members().forEach(member -> member.subscriber.sendNow(succession));
    }

    void changed(Change change) {
        standbys.changed(change);
    }

    /** Call it once a frame, right after the commit. */
    void updateStandbys(Moment now) {
        if (dialer != null) {
            standbys.update(roster.members(), now, nanos, false);
        }
    }

    /** Whether a standby is ready to take the game. */
    public boolean hasStandby() {
        return !standbys.contacts().isEmpty();
    }

    /** Brings the standbys to this very tic, right after a commit. The host's own player does not follow the game. */
    void handOver(Moment now) {
        standbys.update(roster.members(), now, nanos, true);
        roster.members().stream()
                .filter(member -> member.visitor.link().isLocal())
                .toList()
                .forEach(member -> roster.remove(member, Packet.Goodbye.Cause.ENDED, "has handed the game over"));
    }

    /** Whether it needs updates even with nobody in the room. */
    boolean isWatching() {
        return rivals.isWatching() || !named.isEmpty();
    }

    void close() {
        rivals.close();
    }
}
