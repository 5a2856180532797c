package doppel.server.room;

import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.wire.Migration;
import doppel.server.replication.Replica;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a room's standbys, keeps their replicas current, and tells everyone the order of succession. */
final class Standbys implements Change.Listener {
    /** A standby that is silent for this long is left out of the succession until it is heard again. */
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final class Standby {
        final Member member;
        final Migration.Contact contact;

        @Nullable
        Replica replica;

        boolean ready;

        Standby(Member member, Migration.Contact contact) {
            this.member = member;
            this.contact = contact;
        }
    }

    private final RunningGame running;
    private final Supplier<RoomPolicy> policy;
    private final Executor worker;
    private final IntSupplier term;
    private final List<Standby> standbys = new ArrayList<>();
    private List<Standby> announced = List.of();
    private byte[] announcedSecrets = {};
    private String announcedLineage = "";
    private int edition = 1;

    Standbys(RunningGame running, IntSupplier term, Supplier<RoomPolicy> policy, Executor worker) {
        this.running = running;
        this.term = term;
        this.policy = policy;
        this.worker = worker;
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
    void update(List<Member> members, Moment now, long nanos, boolean last) {
        standbys.removeIf(standby -> !members.contains(standby.member));
        recruit(members);
        for (Standby standby : standbys) {
            if (standby.replica == null || !standby.replica.isOf(running.world())) {
                standby.replica = new Replica(running.world(), running.setting(), now, worker);
            }
            standby.ready |= standby.replica.feed(standby.member.subscriber, now, last);
        }
        List<Standby> order = standbys.stream()
                .filter(standby -> standby.ready && standby.member.silenceNanos(nanos) < SILENT_NANOS)
                .toList();
        boolean checkSecrets =
                last || now.frame() % running.game().schema().ticsPerSecond() == 0 || !order.equals(announced);
        byte[] secrets = checkSecrets ? policy.get().encode() : announcedSecrets;
        // With nobody to be heard, it is likely this host's own link that has failed: the old order still holds.
        List<Standby> next =
                order.isEmpty() ? announced.stream().filter(standbys::contains).toList() : order;
        if (!next.equals(announced)
                || !Arrays.equals(secrets, announcedSecrets)
                || !running.lineage().equals(announcedLineage)) {
            announced = next;
            announcedSecrets = secrets;
            announcedLineage = running.lineage();
            edition++;
        }
        members.forEach(this::tell);
    }

    /** Asks one more member each frame, until there are enough standbys. */
    private void recruit(List<Member> members) {
        boolean asking = true;
        for (int index = 0; index < members.size() && standbys.size() < Migration.Succession.MAX_STANDBYS; index++) {
            Member member = members.get(index);
            Migration.Volunteer offer = member.takeVolunteer();
            if (offer != null) {
                standbys.add(new Standby(
                        member, new Migration.Contact(member.visitor.link().peer(), offer.port(), offer.pin())));
            } else if (asking
                    && member.seat.isPresent()
                    && !member.visitor.link().isLocal()) {
                asking = !member.askToHost();
            }
        }
    }

    private void tell(Member member) {
        if (member.successionEdition == 0 && term.getAsInt() > 0 && !member.mayHost()) {
            // It keeps the last host's order until it hears of another game, and must not take over from that host's
            // replica.
            member.subscriber.sendNow(Migration.Succession.NONE);
        }
        if (member.successionEdition != edition) {
            member.successionEdition = edition;
            int rank =
                    announced.stream().map(standby -> standby.member).toList().indexOf(member);
            member.subscriber.sendNow(new Migration.Succession(
                    announcedLineage, term.getAsInt(), contacts(), rank, rank < 0 ? new byte[0] : announcedSecrets));
        }
    }

    /** The order of succession as it was last told. */
    List<Migration.Contact> contacts() {
        return announced.stream().map(standby -> standby.contact).toList();
    }

    /** Whether a standby is being heard from, and so has not taken over. */
    boolean isLoyal(Migration.Contact contact, long nanos) {
        return standbys.stream()
                .anyMatch(standby ->
                        standby.contact.equals(contact) && standby.member.silenceNanos(nanos) < SILENT_NANOS);
    }
}
