package doppel.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.archive.SavedGame;
import doppel.common.link.Link;
import doppel.common.migration.ReplicaCopy;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.text.PlainText;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /** How long a primary is left alone after it has not taken the game back. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** For how long those who come are told that the host has changed. */
    private static final int NEWS_SECONDS = 20;

    private final Room room;
    private final RunningGame running;
    private final Roster roster;
    private final Executor worker;
    private final int id;
    private final Standbys standbys;
    private final SuccessionOrder succession = new SuccessionOrder(this::policy);
    private final RivalHosts rivals;

    /** Those to watch, unless they turn out to be this host's standbys. */
    private final Set<Migration.Contact> suspects = new LinkedHashSet<>();

    private final Set<Member> toldOfHost = new HashSet<>();
    private HostProfile profile = new HostProfile(List::of);
    private Supplier<RoomListing> listing = () -> RoomListing.NONE;
    private List<Migration.Primary> earlierPrimaries = List.of();
    private SuccessionOrder.@Nullable Terms terms;
    private String inheritedCodeKey = "";
    private boolean primary = true;
    private int term;
    private int newsFrames;
    private int updates;
    private @Nullable GameReturn returning;
    private Migration.@Nullable Contact yieldedTo;
    private @Nullable Long refusedNanos;
    private @Nullable Long wokeNanos;
    private long nanos;

    HostMigration(Room room, RunningGame running, Roster roster, Executor worker, int id) {
        this.id = id;
        this.room = room;
        this.running = running;
        this.roster = roster;
        this.worker = worker;
        this.standbys = new Standbys(running, () -> profile, worker);
        this.rivals = new RivalHosts(
                room.settings().name(),
                ticsPerSecond(),
                contact -> profile.dialer().dial(contact));
    }

    private int ticsPerSecond() {
        return running.game().schema().ticsPerSecond();
    }

    /** For the server that the room is added to. */
    public void attach(HostProfile server, Supplier<RoomListing> entry) {
        profile = server;
        listing = entry;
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
        room.quorum().setQuorum(policy.quorum());
        room.quorum().setLocked(policy.locked());
        roster.silences().restore(policy.silences());
        room.tv().inherit(policy.relayKeys());
        room.notes().opened(policy.options());
        if (policy.playersMayHost()) {
            allow();
        }
        earlierPrimaries.forEach(rivals::watch);
        former.ifPresent(suspects::add);
        IntStream.range(0, from.standbys().size())
                .filter(rank -> rank != from.rank())
                .forEach(rank -> suspects.add(from.standbys().get(rank)));
        beginHosting();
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
        return profile.secret("return " + running.lineage());
    }

    /** Whether this room has given that ticket to its standbys, in this run or an earlier one. */
    public boolean honours(String ticket) {
        return primary && MessageDigest.isEqual(ticket().getBytes(UTF_8), ticket.getBytes(UTF_8));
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
        newsFrames = NEWS_SECONDS * ticsPerSecond();
        toldOfHost.clear();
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
        Optional<Migration.Contact> next = returning == null ? judgeRivals() : continueReturn(returning);
        next.ifPresent(this::sendEveryoneTo);
        return next.isPresent();
    }

    private Optional<Migration.Contact> judgeRivals() {
        for (Migration.Contact suspect : suspects) {
            rivals.watch(suspect, nanos);
        }
        suspects.clear();
        for (Standbys.Standby standby : succession.order()) {
            if (Standbys.isHeard(standby, nanos)) {
                rivals.forget(standby.contact);
            }
        }
        RivalHosts.Victor victor = rivals.update(this::standing, nanos).orElse(null);
        if (victor == null || victor.ticket().isEmpty()) {
            return Optional.ofNullable(victor).map(RivalHosts.Victor::contact);
        }
        if (refusedNanos == null || nanos - refusedNanos > RETRY_NANOS) {
            Migration.Return request =
                    new Migration.Return(room.settings().name(), victor.ticket().get());
            returning = new GameReturn(
                    victor.contact(), profile.dialer().dial(victor.route()), request, running, worker, nanos);
        }
        return Optional.empty();
    }

    private Optional<Migration.Contact> continueReturn(GameReturn attempt) {
        try {
            return attempt.update(nanos) ? Optional.of(attempt.primary) : Optional.empty();
        } catch (DoppelException e) {
            if (refusedNanos == null) {
                LOG.warn("the game's earlier host is back, but has not taken it: {}", e.getMessage());
            }
            attempt.close();
            returning = null;
            refusedNanos = nanos;
            return Optional.empty();
        }
    }

    /** Whether the world must stand still, as a copy of it is on its way to the next host. */
    boolean holdsWorld() {
        return returning != null && returning.isSending();
    }

    private void sendEveryoneTo(Migration.Contact rival) {
        LOG.info(
                "the game goes on at {}; stepping down",
                rival.port() == 0
                        ? "its earlier host"
                        : PlainText.line(rival.host(), Limits.CHAT_CHARACTERS) + ", port " + rival.port());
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
        if (newsFrames > 0) {
            tellWhoHosts();
        }
        if (standbys.asksPlayers() || !standbys.dedicated().isEmpty() || hasStandby() || term > 0) {
            updateStandbys(now, false);
        }
        if (hasStandby()) {
            room.saves().autosaveOnce();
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
                suspects.add(standby.contact);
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

    private void tellWhoHosts() {
        Optional<String> host = roster.members().stream()
                .filter(member -> member.link().isLocal())
                .map(member -> member.seat.name())
                .findFirst()
                .or(() -> primary ? Optional.of("The server") : Optional.empty());
        for (Member member : roster.members()) {
            if (host.isPresent() && member.seat.isPresent() && toldOfHost.add(member)) {
                member.tell(
                        host.get() + " hosts the game now" + (running.isPaused() ? ", and it is still paused" : ""));
            }
        }
        if (--newsFrames == 0) {
            toldOfHost.clear();
        }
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
        roster.members().stream()
                .filter(member -> member.link().isLocal())
                .toList()
                .forEach(member -> roster.remove(member, Packet.Goodbye.Cause.ENDED, "has handed the game over"));
    }

    /** Whether it needs updates even with nobody in the room. */
    boolean isWatching() {
        return rivals.isWatching()
                || !suspects.isEmpty()
                || !standbys.dedicated().isEmpty()
                || hasStandby();
    }

    void close(Packet.Goodbye.Cause cause, String reason) {
        rivals.close();
        standbys.close(cause, reason);
        if (returning != null) {
            returning.close();
        }
    }
}
