package doppel.server.room;

import doppel.common.link.Link;
import doppel.common.socket.IpAddresses;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;
import doppel.server.running.MatchRecords;
import doppel.server.running.RoomStage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Answers what the rules ask of their room beyond sending events. */
final class RoomBackstage implements RoomStage.Backstage {
    private static final int BARRED_MINUTES = 5;

    private final Roster roster;
    private final Announcer announcer;
    private final MatchRecords records;
    private final Map<Member, String> expelled = new LinkedHashMap<>();

    /** By household: when those who were expelled may come back, under any name. */
    private final Map<String, Long> barredUntil = new HashMap<>();

    RoomBackstage(Roster roster, Announcer announcer, MatchRecords records) {
        this.roster = roster;
        this.announcer = announcer;
        this.records = records;
    }

    @Override
    public String household(int seat) {
        return roster.in(seat).map(member -> householdOf(member.applicant)).orElse("");
    }

    /** People on the server's own machine cannot be told apart by address. */
    private static String householdOf(Applicant applicant) {
        Link link = applicant.link();
        return IpAddresses.parse(link.peer())
                        .filter(address -> !address.isLoopbackAddress())
                        .isEmpty()
                ? "local " + (applicant.key().isEmpty() ? applicant.name() : applicant.key())
                : IpAddresses.household(link.peer());
    }

    @Override
    public boolean isHost(int seat) {
        return roster.in(seat)
                .filter(member -> member.applicant.link().isLocal())
                .isPresent();
    }

    @Override
    public void expel(int seat, String what) {
        roster.in(seat).filter(member -> !isHost(seat)).ifPresent(member -> expelled.put(member, what));
    }

    /** Call it between tics, as the rules must not lose a player in the middle of one. */
    void removeExpelled(long nanos) {
        expelled.forEach((member, what) -> {
            barredUntil.put(householdOf(member.applicant), nanos + TimeUnit.MINUTES.toNanos(BARRED_MINUTES));
            if (roster.members().contains(member)) {
                roster.remove(member, Packet.Goodbye.Cause.DENIED, what);
            }
        });
        expelled.clear();
    }

    Optional<String> refusal(Applicant applicant, long nanos) {
        barredUntil.values().removeIf(until -> nanos - until >= 0);
        return barredUntil.containsKey(householdOf(applicant))
                ? Optional.of("you were sent away, and may come back " + BARRED_MINUTES + " minutes after that")
                : Optional.empty();
    }

    @Override
    public void log(String news) {
        announcer.news(PlainText.line(news), false);
    }

    @Override
    public void report(Map<String, ? extends @Nullable Object> result) {
        records.report(result);
    }
}
