package doppel.server.lobby;

import doppel.common.DoppelException;
import doppel.common.lobby.Advert;
import doppel.common.socket.IpAddresses;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Who has advertised what. An entry belongs to the secret that made it, which nobody else sees. It has no clock, and is
 * used by one thread.
 *
 * @param <L> the line to a server
 */
final class Directory<L> {
    static final int EXPIRY_SECONDS = 30;
    static final int ROOMS_PER_ADDRESS = 256;
    static final int ALL_ROOMS = 4096;

    /** @param line null once it has dropped; the entry then only holds its codes for the server's return */
    record Entry<L>(
            Advert advert, String household, @Nullable L line, long heardNanos) {
        Entry<L> with(Advert other, @Nullable L otherLine) {
            return new Entry<>(other, household, otherLine, heardNanos);
        }
    }

    private final Map<String, Entry<L>> bySecret = new LinkedHashMap<>();
    private final Map<String, String> secretsByCode = new HashMap<>();

    /** Replaces all that this secret has said before, and returns it with the codes that were granted. */
    Advert advertise(String secret, Advert advert, String peer, L line, long nanos) {
        String household = IpAddresses.household(peer);
        requireSpace(secret, household, advert.rooms().size());
        remove(secret);
        List<RoomInfo> coded = new ArrayList<>();
        for (RoomInfo room : advert.rooms()) {
            String code = RoomCode.choose(room.code(), secretsByCode::containsKey);
            secretsByCode.put(code, secret);
            coded.add(room.withCode(code));
        }
        Advert granted = advert.withRooms(coded);
        if (!coded.isEmpty()) {
            bySecret.put(secret, new Entry<>(granted, household, line, nanos));
        }
        return granted;
    }

    private void requireSpace(String secret, String household, int rooms) {
        int all = rooms;
        int neighbours = rooms;
        for (Map.Entry<String, Entry<L>> other : bySecret.entrySet()) {
            int count = other.getKey().equals(secret)
                    ? 0
                    : other.getValue().advert().rooms().size();
            all += count;
            neighbours += other.getValue().household().equals(household) ? count : 0;
        }
        if (neighbours > ROOMS_PER_ADDRESS) {
            throw new DoppelException("your address is over the lobby's limit of " + ROOMS_PER_ADDRESS + " rooms");
        }
        if (all > ALL_ROOMS) {
            throw new DoppelException("the lobby is at its limit of " + ALL_ROOMS + " rooms");
        }
    }

    private void remove(String secret) {
        Entry<L> entry = bySecret.remove(secret);
        if (entry != null) {
            entry.advert().rooms().forEach(room -> secretsByCode.remove(room.code()));
        }
    }

    /** Takes a server off the list, unless it has come back on another line. */
    void dropped(L line) {
        bySecret.replaceAll((secret, entry) -> line.equals(entry.line()) ? entry.with(entry.advert(), null) : entry);
    }

    void expire(long nanos) {
        bySecret.entrySet().stream()
                .filter(entry -> nanos - entry.getValue().heardNanos() > TimeUnit.SECONDS.toNanos(EXPIRY_SECONDS))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::remove);
    }

    /** The server that has a room of this code, with that room alone. */
    Optional<Entry<L>> find(String code) {
        return Optional.ofNullable(secretsByCode.get(code))
                .map(bySecret::get)
                .filter(entry -> entry.line() != null)
                .map(entry ->
                        entry.with(only(entry.advert(), room -> room.code().equals(code)), entry.line()));
    }

    /** Either filter may be empty, to take any. */
    List<Advert> list(String game, String protocol) {
        return bySecret.values().stream()
                .filter(entry -> entry.line() != null)
                .map(entry -> only(entry.advert(), room -> game.isEmpty() || game.equals(room.game())))
                .filter(advert -> !advert.rooms().isEmpty())
                .filter(advert -> protocol.isEmpty() || protocol.equals(String.valueOf(advert.protocol())))
                .toList();
    }

    private static Advert only(Advert advert, Predicate<RoomInfo> wanted) {
        return advert.withRooms(advert.rooms().stream().filter(wanted).toList());
    }
}
