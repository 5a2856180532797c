package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.state.Change;
import doppel.common.state.Seat;
import doppel.common.wire.Packet;
import doppel.server.game.Lineup;
import doppel.server.game.Newcomer;
import doppel.server.game.RoomSettings;
import doppel.server.replication.PublishedWorld;
import doppel.server.running.Callbacks;
import doppel.server.running.LocalPlayer;
import doppel.server.running.RunningGame;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in a room: its clients, and the bots that fill the empty places. */
final class Roster implements Change.Listener {
    /** Starts the made-up key of someone who has none. No public key starts so. */
    static final String GUEST_KEY = "guest:";

    private static final long HEARD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final RunningGame running;
    private final Announcer announcer;
    private final Seating seating;
    private final RoomChat chat;
    private final List<Member> members = new ArrayList<>();
    private final List<LocalPlayer> bots = new ArrayList<>();

    /** The slots of the seats that a member or a bot has. */
    private final BitSet taken = new BitSet();

    Roster(RunningGame running, Announcer announcer) {
        this.running = running;
        this.announcer = announcer;
        this.chat = new RoomChat(running, members, announcer);

        this.seating = new Seating(running, seat -> taken.get(seat.slot()));
        seating.releaseUnclaimed();
    }

    /** In the order of their seats. */
    List<Member> members() {
        return members;
    }

    /** Seats an applicant, or says why not. A second login with one key replaces the first. */
    Optional<String> admit(Applicant applicant, RoomSettings settings, PublishedWorld publication, long nanos) {
        Member twin = members.stream()
                .filter(member ->
                        !applicant.key().isEmpty() && member.applicant.key().equals(applicant.key()))
                .findFirst()
                .orElse(null);
        if (twin != null && twin.applicant.link().isLocal()) {
            return Optional.of("you are already here as " + twin.seat.name() + ", the host; join under another name");
        }
        Optional<String> full = fullFor(applicant, twin, settings);
        if (full.isPresent()) {
            return full;
        }
        Newcomer newcomer = new Newcomer(
                applicant.name(), applicant.key(), applicant.link().peer(), applicant.spectator(), applicant.message());
        Optional<String> refusal = Callbacks.ask(
                "authorise", () -> running.rules().authorise(newcomer), Optional.of("the game failed to admit you"));
        if (refusal.isPresent()) {
            return refusal;
        }
        if (twin != null) {
            remove(twin, Packet.Goodbye.Cause.DENIED, "joined again from elsewhere");
        }
        Seat seat = claim(applicant, applicant.spectator());
        members.add(new Member(applicant, seat, running, announcer, chat, publication, nanos));
        running.synchronise(seat);
        sortMembers();
        return Optional.empty();
    }

    private Optional<String> fullFor(Applicant applicant, @Nullable Member twin, RoomSettings settings) {
        List<Member> others = members.stream().filter(member -> member != twin).toList();
        // After a change of host, those who queued or watched come back in any order with those who played.
        boolean returning = running.rules() instanceof Lineup lineup
                && seating.ownedBy(applicant.key()).filter(lineup::expects).isPresent();
        long alike = others.stream()
                .filter(member -> running.takesPlace(member.seat) != applicant.spectator())
                .count();
        int limit = applicant.spectator() ? settings.maxSpectators() : settings.maxPlayers();
        boolean full =
                (alike >= limit && !returning) || others.size() >= settings.maxPlayers() + settings.maxSpectators();
        boolean queues = running.rules() instanceof Lineup
                && !applicant.spectator()
                && others.size() - alike < settings.maxSpectators();
        return full
                ? Optional.of(
                        Limits.ROOM_IS_FULL + ": it takes " + limit + (applicant.spectator() ? " spectator" : " player")
                                + (limit == 1 ? "" : "s") + (queues ? ", but a spectator can queue" : ""))
                : Optional.empty();
    }

    private Seat claim(Applicant applicant, boolean spectator) {
        return claim(applicant.name(), applicant.key().isEmpty() ? GUEST_KEY : applicant.key(), spectator);
    }

    private Seat claim(String name, String key, boolean spectator) {
        Seat seat = seating.claim(name, key, spectator);
        taken.set(seat.slot());
        return seat;
    }

    /** @param what completes the sentence that starts with the member's name */
    void remove(Member member, Packet.Goodbye.Cause cause, String what) {
        String news = member.seat.name() + " " + what;
        members.remove(member);
        if (cause != Packet.Goodbye.Cause.FAILED) {
            member.subscriber.finish();
        }
        member.disconnect(cause, news);
        announcer.news(news, member.wasAnnounced());
        release(member.seat);
    }

    private void release(Seat seat) {
        taken.clear(seat.slot());
        seating.release(seat);
    }

    void listen(long nanos) {
        for (int index = 0; index < members.size(); index++) {
            String leaving = members.get(index).listen(nanos);
            if (leaving != null) {
                remove(members.get(index--), Packet.Goodbye.Cause.FAILED, leaving);
            }
        }
    }

    /** Sends away those whose release cannot play the world. Call it before a frame goes out, so that they see none of it. */
    void removeOutdated() {
        Release needed = running.neededRelease();
        for (int index = members.size() - 1; index >= 0; index--) {
            Member member = members.get(index);
            if (needed.isAfter(member.applicant.release())) {
                remove(
                        member,
                        Packet.Goodbye.Cause.VERSION_MISMATCH,
                        "has Doppel " + member.applicant.release() + ", and the room now needs Doppel " + needed
                                + " or later");
            }
        }
    }

    /** Adds or removes bots, so that they take only places that no person wants. */
    void fillWithBots(RoomSettings settings) {
        int people = 0;
        for (int index = 0; index < members.size(); index++) {
            people += running.takesPlace(members.get(index).seat) ? 1 : 0;
        }
        int wanted = Math.max(0, Math.min(settings.bots(), settings.maxPlayers() - people));
        while (bots.size() > wanted) {
            release(bots.remove(bots.size() - 1).seat(running));
        }
        while (bots.size() < wanted) {
            int number = nextBotNumber();
            Seat seat = claim("Bot " + number, BotSeats.key(number), false);
            seat.setValue(Seat.READY, Seat.READY_ALWAYS);
            running.join(seat);
            bots.add(new LocalPlayer(seat.reference(), running.game().bot(number)));
        }
    }

    /** A bot that has a body in the world comes back before a new one is made. */
    private int nextBotNumber() {
        List<Integer> playing =
                bots.stream().map(bot -> BotSeats.number(bot.seat(running))).toList();
        return IntStream.concat(
                        running.seats().stream().mapToInt(BotSeats::number).sorted(),
                        IntStream.rangeClosed(1, playing.size() + 1))
                .filter(number -> number > 0 && !playing.contains(number))
                .findFirst()
                .orElseThrow();
    }

    int playerCount() {
        int count = 0;
        for (int index = 0; index < members.size(); index++) {
            Seat seat = members.get(index).seat;
            count += seat.isPresent() && running.takesPlace(seat) ? 1 : 0;
        }
        return count;
    }

    /** Whether at least half of the players are being heard. Where most are cut off, the game is not being played here. */
    boolean isPlayed(long nanos) {
        int heard = 0;
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            boolean playing = member.seat.isPresent() && !member.seat.isSpectator();
            heard += playing && (member.link().isLocal() || member.silenceNanos(nanos) < HEARD_NANOS) ? 1 : 0;
        }
        return heard > 0 && 2 * heard >= playerCount();
    }

    int botCount() {
        return bots.size();
    }

    void runCommands() {
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            if (member.seat.isPresent()) {
                member.commands.run(running.world().tic(), member.seat, running.rules());
            }
        }
        for (int index = 0; index < bots.size(); index++) {
            bots.get(index).act(running);
        }
    }

    @Override
    public void changed(Change change) {
        for (int index = 0; index < bots.size(); index++) {
            bots.get(index).changed(change);
        }
    }

    void travel(String map) {
        seating.forgetIdle();
        running.travel(map);
    }

    /** Follows a change of map, in which seats keep their places. */
    void travelled(PublishedWorld publication) {
        members.forEach(member -> member.restart(publication, running.seats().get(member.seat.slot())));
    }

    /** Finds everyone their seat in a loaded world. Those who own one go first, before any is given away. */
    void loaded(PublishedWorld publication) {
        taken.clear();
        bots.clear();
        Set<String> owners = running.seats().stream().map(Seat::key).collect(Collectors.toSet());
        members.sort(Comparator.comparing(member -> !owners.contains(member.applicant.key())));
        members.forEach(member -> member.restart(publication, claim(member.applicant, member.seat.isSpectator())));
        sortMembers();
        seating.releaseUnclaimed();
        members.forEach(member -> running.synchronise(member.seat));
    }

    /** Moves a member into an absent player's seat, for one who has lost their key. Their own seat is given up. */
    void handOver(String absentName, Member member, PublishedWorld publication) {
        if (member.seat.isSpectator() || member.applicant.key().isEmpty()) {
            throw new DoppelException(
                    member.seat.name() + " is a " + (member.seat.isSpectator() ? "spectator" : "guest")
                            + ", and must join as a player with a key to be given a body");
        }
        Seat seat = seating.absent(absentName)
                .orElseThrow(() -> new DoppelException("no absent player is called " + absentName));
        seat.setKey(member.seat.key());
        seat.setName(member.seat.name());
        taken.clear(member.seat.slot());
        running.forget(member.seat);
        taken.set(seat.slot());
        member.restart(publication, seat);
        sortMembers();
    }

    private void sortMembers() {
        members.sort(Comparator.comparingInt(member -> member.seat.slot()));
    }

    Silences silences() {
        return chat.silences();
    }

    Optional<Member> in(int seat) {
        return members.stream()
                .filter(member -> member.seat.reference() == seat)
                .findFirst();
    }

    Member named(String name) {
        return members.stream()
                .filter(member -> member.seat.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DoppelException("nobody called " + name + " is connected"));
    }

    List<RoomStatus.Player> status() {
        int ticsPerSecond = running.game().schema().ticsPerSecond();
        return Stream.concat(
                        members.stream()
                                .filter(member -> member.seat.isPresent())
                                .map(member -> new RoomStatus.Player(
                                        member.seat.name(),
                                        member.subscriber.pingMillis(),
                                        member.applicant.link().peer(),
                                        !running.takesPlace(member.seat),
                                        false,
                                        member.subscriber.bytesPerSecond(),
                                        member.subscriber.unacknowledgedBytes(),
                                        member.subscriber.oldestWaitFrames() * 1000L / ticsPerSecond)),
                        bots.stream()
                                .map(bot ->
                                        new RoomStatus.Player(bot.seat(running).name(), 0, "", false, true, 0, 0, 0)))
                .toList();
    }

    Packet.Pings pings() {
        List<Integer> millis = new ArrayList<>(Collections.nCopies(taken.length(), 0));
        members.forEach(member -> millis.set(member.seat.slot(), member.subscriber.pingMillis()));
        return new Packet.Pings(millis);
    }

    void disconnectAll(Packet.Goodbye.Cause cause, String reason) {
        for (Member member : members) {
            member.subscriber.finish();
            member.disconnect(cause, reason);
        }
        members.clear();
    }
}
