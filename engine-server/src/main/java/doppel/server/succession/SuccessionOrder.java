package doppel.server.succession;

import doppel.common.wire.Migration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells everyone in a room the order of succession whenever it changes, and the standbys the room's policy with it. */
public final class SuccessionOrder {
    /** What holds for everyone. Two are equal if nobody need be told again. */
    public record Terms(String lineage, int term, String room, List<Migration.Primary> primaries) {}

    private final Supplier<RoomPolicy> policy;
    private final Set<StandbyLink> told = new HashSet<>();
    private final Set<StandbyLink> met = new HashSet<>();
    private List<Standbys.Standby> order = List.of();
    private @Nullable Terms terms;
    private byte[] secrets = {};

    public SuccessionOrder(Supplier<RoomPolicy> policy) {
        this.policy = policy;
    }

    /** @param checkPolicy whether to look for a change in it, which is too dear for every frame */
    public void update(
            Terms now, Standbys standbys, List<? extends StandbyLink> members, long nanos, boolean checkPolicy) {
        List<Standbys.Standby> heard = standbys.ranked()
                .filter(standby -> Standbys.isHeard(standby, nanos))
                .limit(Migration.Succession.MAX_STANDBYS)
                .toList();
        // With nobody to be heard, it is likely this host's own link that has failed: the old order still holds.
        List<Standbys.Standby> next = heard.isEmpty()
                ? order.stream().filter(standbys.ranked().toList()::contains).toList()
                : heard;
        if (!next.equals(order) || !now.equals(terms)) {
            order = next;
            terms = now;
            told.clear();
        }
        if (!order.isEmpty() && (checkPolicy || told.isEmpty())) {
            byte[] encoded = policy.get().encode();
            if (!Arrays.equals(encoded, secrets)) {
                secrets = encoded;
                order.forEach(standby -> told.remove(standby.link));
            }
        }
        for (StandbyLink member : members) {
            if (met.add(member) && now.term() > 0 && !member.mayHost()) {
                // It keeps the last host's order until it hears of another game, and must not take over from that
                // host's replica.
                member.send(Migration.Succession.NONE);
            }
            tell(member, now);
        }
        standbys.dedicated().forEach(link -> tell(link, now));
        if (told.size() > members.size() + standbys.dedicated().size() || met.size() > members.size()) {
            met.retainAll(members);
            told.removeIf(link -> !met.contains(link) && !standbys.dedicated().contains(link));
        }
    }

    private void tell(StandbyLink link, Terms now) {
        if (told.add(link)) {
            int rank = order.stream().map(standby -> standby.link).toList().indexOf(link);
            link.send(new Migration.Succession(
                    now.lineage(),
                    now.term(),
                    contacts(),
                    rank,
                    rank < 0 ? new byte[0] : secrets,
                    now.room(),
                    rank < 0 ? List.of() : primariesFor(link, now)));
        }
    }

    private static List<Migration.Primary> primariesFor(StandbyLink link, Terms now) {
        return link instanceof DedicatedLink
                ? now.primaries()
                : now.primaries().stream()
                        .map(primary -> new Migration.Primary(primary.contact(), Tickets.forPlayers(primary.ticket())))
                        .toList();
    }

    /** As it was last told. */
    public List<Standbys.Standby> order() {
        return order;
    }

    private List<Migration.Contact> contacts() {
        return order.stream().map(standby -> standby.contact).toList();
    }
}
