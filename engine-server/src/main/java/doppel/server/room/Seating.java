package doppel.server.room;

import doppel.common.Limits;
import doppel.common.state.Seat;
import doppel.common.text.PlainText;
import doppel.server.running.Callbacks;
import doppel.server.running.RunningGame;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides which seat is whose. A seat belongs to a key, in any order of arrival and at any later time. */
final class Seating {
    private final RunningGame running;
    private final Predicate<Seat> taken;

    /** By slot: how many had left this room when the seat's player did. */
    private final Map<Integer, Long> leftAt = new HashMap<>();

    private long departures;

    /** @param taken whether a member or a bot has the seat now */
    Seating(RunningGame running, Predicate<Seat> taken) {
        this.running = running;
        this.taken = taken;
    }

    /** The seat of this key, else one that waits for anyone, else a new one. */
    Seat claim(String name, String key, boolean spectator) {
        List<Seat> free = running.seats().stream().filter(taken.negate()).toList();
        Seat seat = free.stream()
                .filter(candidate -> !spectator
                        && !candidate.isSpectator()
                        && (candidate.key().equals(key) || candidate.key().isEmpty()))
                .min(Comparator.comparing((Seat candidate) -> candidate.key().isEmpty())
                        .thenComparing(candidate -> !candidate.name().equals(name)))
                .orElseGet(() -> newSeat(free));
        seat.setKey(key);
        seat.setSpectator(spectator);
        seat.setName(uniqueName(PlayerNames.visible(name), seat));
        return seat;
    }

    /** Where all seats are given out, the player who has been away longest loses theirs. */
    private Seat newSeat(List<Seat> free) {
        if (running.seats().count() >= Limits.PLAYERS) {
            free.stream()
                    .min(Comparator.comparingLong(seat -> leftAt.getOrDefault(seat.slot(), 0L)))
                    .ifPresent(running::forget);
        }
        return running.seats().create();
    }

    private String uniqueName(String wanted, Seat own) {
        Set<String> used = running.seats().stream()
                .filter(seat -> seat != own && taken.test(seat))
                .map(seat -> PlayerNames.look(seat.name()))
                .collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; used.contains(PlayerNames.look(name)); number++) {
            String suffix = " " + number;
            name = PlainText.line(wanted, Limits.NAME_CHARACTERS - suffix.length()) + suffix;
        }
        return name;
    }

    /** Takes a seat's player out of play. One that nobody could reclaim is given up. */
    void release(Seat seat) {
        if (seat.isSpectator() || seat.key().startsWith(Roster.GUEST_KEY)) {
            running.forget(seat);
        } else {
            running.leave(seat);
            leftAt.put(seat.slot(), ++departures);
        }
    }

    /** Takes out of play everyone in a loaded world who is not here. */
    void releaseUnclaimed() {
        running.seats().stream().filter(taken.negate()).toList().forEach(this::release);
    }

    /** Gives up the seats of absent players who, by the game's rules, have nothing to come back to. */
    void forgetIdle() {
        running.seats().stream()
                .filter(taken.negate())
                .filter(seat ->
                        !Callbacks.ask("keepsSeat", () -> running.rules().keepsSeat(seat), true))
                .toList()
                .forEach(running::forget);
    }

    /** The player's seat that has a key, if there is one. */
    Optional<Seat> ownedBy(String key) {
        return running.seats().stream()
                .filter(seat ->
                        !key.isEmpty() && !seat.isSpectator() && seat.key().equals(key))
                .findFirst();
    }

    Optional<Seat> absent(String name) {
        return running.seats().stream()
                .filter(seat -> !taken.test(seat) && seat.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
