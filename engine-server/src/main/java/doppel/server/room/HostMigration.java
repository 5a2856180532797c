package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.archive.SavedGame;
import doppel.common.link.Link;
import doppel.common.migration.ReplicaCopy;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.running.RunningGame;
import doppel.server.succession.DedicatedLink;
import doppel.server.succession.HostProfile;
import doppel.server.succession.RoomListing;
import doppel.server.succession.RoomPolicy;
import doppel.server.succession.Standbys;
import doppel.server.succession.StepDown;
import doppel.server.succession.SuccessionOrder;
import doppel.server.succession.Tickets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A room's standbys, its rivals, its claim to the game, and how it gives that up. A room is its game's primary unless a
 * player has taken it over. A primary never steps down: a newer copy is brought back to it.
 */
public final class HostMigration {
    private static final Logger LOG = LoggerFactory.getLogger(HostMigration.class);

    /** A gap between updates this long means that the process was stopped, and clients have looked for another host. */
    private static final long SLEEP_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final long GROGGY_NANOS = TimeUnit.SECONDS.toNanos(15);

    /** A client that was heard within this time counts towards the claim. */
    private static final long HEARD_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Room room;
    private final RunningGame running;
    private final Roster roster;
    private final int id;
    private final Standbys standbys;
    private final SuccessionOrder succession = new SuccessionOrder(this::policy);
    private final StepDown stepDown;
    private final HostNews news;
    private HostProfile profile = new HostProfile(List::of);
    private Supplier<RoomListing> listing = () -> RoomListing.NONE;
    private List<Migration.Primary> earlierPrimaries = List.of();
    private SuccessionOrder.@Nullable Terms terms;
    private byte[] inheritedPolicy = {};
    private String inheritedCodeKey = "";
    private boolean primary = true;
    private boolean warnedOfFog;
    private int term;
    private int updates;
    private Migration.@Nullable Contact yieldedTo;
    private @Nullable Long wokeNanos;
    private long nanos;

    HostMigration(Room room, RunningGame running, Roster roster, Executor worker, int id) {
        this.id = id;
        this.room = room;
        this.running = running;
        this.roster = roster;
        this.standbys = new Standbys(running, () -> profile, worker);
        this.stepDown = new StepDown(
                room.settings().name(),
                running,
                contact -> profile.dialer().dial(contact),
                worker,
                () -> new Migration.PolicyChange(inheritedPolicy, policy().encode()));
        this.news = new HostNews(running);
    }

    private int ticsPerSecond() {
        return running.game().schema().ticsPerSecond();
    }

    /** For the server that the room is added to. */
    public void attach(HostProfile server, Supplier<RoomListing> entry) {
        profile = server;
        listing = entry;
        if (term > 0) {
            inheritedPolicy = policy().encode();
        }
    }

    /** Lets the game outlive this host, by keeping willing clients as standbys. They are sent every field. */
    public void allow() {
        standbys.askPlayers();
    }

    public boolean isAllowed() {
        return standbys.asksPlayers();
    }

    /** Takes a dedicated standby, whose right to see everything has been proved. */
    public void addDedicated(Link link, long now) {
        standbys.add(new DedicatedLink(link, now));
    }

    /**
     * Makes this room the next host of a game, with the last one's policy.
     *
     * @param former the host that was lost, which may yet turn out to be alive
     * @param dedicated whether this is a server of its own, to which players bring the game back
     */
    public void inherit(
            Migration.Succession from, RoomPolicy policy, Optional<Migration.Contact> former, boolean dedicated) {
        term = from.term() + 1;
        primary = dedicated;
        earlierPrimaries = from.primaries();
        inheritedCodeKey = policy.codeKey();
        room.setCode(policy.listing().code());
        adopt(policy);
        earlierPrimaries.forEach(stepDown::watch);
        former.ifPresent(stepDown::suspect);
        IntStream.range(0, from.standbys().size())
                .filter(rank -> rank != from.rank())
                .forEach(rank -> stepDown.suspect(from.standbys().get(rank)));
        beginHosting();
    }

    private void adopt(RoomPolicy policy) {
        room.setSettings(policy.settings());
        room.quorum().setQuorum(policy.quorum());
        room.quorum().setLocked(policy.locked());
        roster.silences().restore(policy.silences());
        room.tv().inherit(policy.relayKeys());
        room.notes().opened(policy.options());
        if (policy.playersMayHost()) {
            allow();
        }
    }

    private RoomPolicy policy() {
        return new RoomPolicy(
                room.settings(),
                room.quorum().quorum(),
                room.quorum().isLocked(),
                profile.bans(),
                listing.get(),
                profile.offers().lobby() ? codeKey() : "",
                standbys.asksPlayers(),
                room.broadcast().isRecording(),
                roster.silences().lines(),
                room.tv().keys());
    }

    /** What every host of this game shows a lobby, to be given the same code. */
    public String codeKey() {
        return inheritedCodeKey.isEmpty() ? profile.secret("code " + running.lineage()) : inheritedCodeKey;
    }

    private String ticket() {
        return Tickets.of(profile, running.lineage());
    }

    /** Whether this room has given that ticket to its standbys, in this run or an earlier one. */
    public boolean honours(String ticket) {
        return primary && Tickets.isSame(Tickets.forPlayers(ticket()), Tickets.forPlayers(ticket));
    }

    /** Whether it has given it to dedicated standbys alone, which have shown an admin's key. */
    public boolean isAdminTicket(String ticket) {
        return Tickets.isSame(ticket(), ticket);
    }

    /** Makes the changes that an admin has made to the room at another host. */
    public void repeatChanges(RoomPolicy before, RoomPolicy after) {
        adopt(policy().withChanges(before, after));
    }

    /**
     * Saves this room's own copy of the game, and goes on from the one that a standby has brought back.
     *
     * @throws DoppelException if this copy is the newer
     */
    public void takeBack(Game game, ReplicaCopy copy) {
        SavedGame save = copy.toSave(running.lineage());
        if (running.isStopped() || running.identity().isNewerThan(save.identity())) {
            throw new DoppelException("the game has gone on here");
        }
        saveBeforeYielding();
        room.controls().load(game, save);
        running.setPaused(copy.progress().paused());
        LOG.info("room {} has its game back from a standby", room.settings().name());
        beginHosting();
    }

    /** A copy that is given up is saved even if autosaves are off, unless a stranger has opened the room. */
    void saveBeforeYielding() {
        if (!listing.get().temporary()) {
            room.saves().saveIfPlayed();
        }
    }

    private void beginHosting() {
        room.saves().autosaveSoon();
        news.start();
    }

    /** The answer to a probe. With no migration it is still enough for a client to find its way back. */
    public Migration.Standing standing() {
        if (running.isStopped()) {
            return Migration.Standing.WAITING;
        }
        int people = (int) roster.members().stream()
                .filter(member -> member.silenceNanos(nanos) < HEARD_NANOS)
                .count();
        boolean slept = wokeNanos != null && nanos - wokeNanos < GROGGY_NANOS;
        return new Migration.Standing(
                true,
                running.lineage(),
                term,
                people,
                slept,
                id,
                running.identity().playedTics());
    }

    /**
     * Call it before the room's frame, with how late that is. Returns whether another host is to have the game: everyone
     * has then been told where it is, and the room must save and close.
     */
    boolean yieldsToRival(long now, long lateNanos) {
        nanos = now;
        if (lateNanos > SLEEP_NANOS) {
            wokeNanos = now;
        }
        if (term == 0) {
            return false;
        }
        Optional<Migration.Contact> next = stepDown.update(this::standing, succession.order(), nanos);
        next.ifPresent(this::sendEveryoneTo);
        return next.isPresent();
    }

    /** Whether the world must stand still, as a copy of it is on its way to the next host. */
    boolean holdsWorld() {
        return stepDown.isSending();
    }

    private void sendEveryoneTo(Migration.Contact rival) {
        LOG.info("the game goes on at {}; stepping down", rival.describe());
        yieldedTo = rival;
        Packet order = onlookersOrder();
        roster.members().forEach(member -> member.send(order));
        standbys.dedicated().forEach(link -> link.send(order));
    }

    /** Where the game goes if it leaves this host, for those who do not stand by. */
    Migration.Succession onlookersOrder() {
        List<Migration.Contact> next = yieldedTo != null
                ? List.of(yieldedTo)
                : succession.order().stream().map(standby -> standby.contact).toList();
        return new Migration.Succession(
                running.lineage(), term, next, -1, new byte[0], room.settings().name(), List.of());
    }

    void changed(Change change) {
        standbys.changed(change);
    }

    /** Call it once a frame, right after the commit. */
    void updateStandbys(Moment now) {
        news.update(roster.members(), primary);
        if (standbys.asksPlayers() || !standbys.dedicated().isEmpty() || hasStandby() || term > 0) {
            updateStandbys(now, false);
        }
        if (hasStandby()) {
            room.saves().autosaveOnce();
        }
        warnOfFog();
    }

    /** Some modes bring fog unasked, and a host who has asked for migration must not count on it then. */
    private void warnOfFog() {
        if (!isAllowed() || !running.isFogged()) {
            warnedOfFog = false;
        } else if (!warnedOfFog && roster.playerCount() > 0) {
            warnedOfFog = true;
            LOG.warn(
                    "{}: no player stands by to host while there is fog; give --no-fog, or use serve --standby-for",
                    room.settings().name());
            roster.members().stream()
                    .filter(member -> member.link().isLocal())
                    .forEach(member -> member.tell("No player can take this game over while it has fog"));
        }
    }

    private void updateStandbys(Moment now, boolean last) {
        List<Standbys.Standby> before = succession.order();
        standbys.update(roster.members(), now, nanos, last);
        succession.update(terms(), standbys, roster.members(), nanos, last || updates++ % ticsPerSecond() == 0);
        standbys.dedicated().forEach(DedicatedLink::flush);
        if (succession.order().size() != before.size()) {
            LOG.info(
                    "{}: {} standing by to host",
                    room.settings().name(),
                    succession.order().size());
        }
        for (Standbys.Standby standby : before) {
            if (!primary && !(succession.order().contains(standby) && Standbys.isHeard(standby, nanos))) {
                stepDown.suspect(standby.contact);
            }
        }
    }

    private SuccessionOrder.Terms terms() {
        SuccessionOrder.Terms known = terms;
        // A room may list itself at a lobby after its first frame.
        if (known == null
                || !known.lineage().equals(running.lineage())
                || (primary && !known.primaries().get(0).contact().equals(profile.self()))) {
            Stream<Migration.Primary> own =
                    primary ? Stream.of(new Migration.Primary(profile.self(), ticket())) : Stream.empty();
            known = new SuccessionOrder.Terms(
                    running.lineage(),
                    term,
                    room.settings().name(),
                    Stream.concat(own, earlierPrimaries.stream())
                            .limit(Migration.Succession.MAX_PRIMARIES)
                            .toList());
            terms = known;
        }
        return known;
    }

    /** Whether a standby is ready to take the game. */
    public boolean hasStandby() {
        return !succession.order().isEmpty();
    }

    public boolean hasDedicatedStandby() {
        return succession.order().stream().anyMatch(Standbys.Standby::isDedicated);
    }

    /** Brings the standbys to this very tic, right after a commit. The host's own player does not follow the game. */
    void handOver(Moment now) {
        updateStandbys(now, true);
        LOG.info("room {} is handed over to its standby", room.settings().name());
        roster.members().stream()
                .filter(member -> member.link().isLocal())
                .toList()
                .forEach(member -> roster.remove(member, Packet.Goodbye.Cause.ENDED, "has handed the game over"));
    }

    /** Whether it needs updates even with nobody in the room. */
    boolean isWatching() {
        return stepDown.isWatching() || !standbys.dedicated().isEmpty() || hasStandby();
    }

    void close(Packet.Goodbye.Cause cause, String reason) {
        stepDown.close();
        standbys.close(cause, reason);
    }
}
