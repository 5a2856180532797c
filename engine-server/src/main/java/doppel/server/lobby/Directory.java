package doppel.server.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.lobby.Advert;
import doppel.common.socket.IpAddresses;
import doppel.common.wire.Bytes;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Who has advertised what. An entry belongs to the secret that made it, which nobody else sees. Servers that show one
 * key for a code are hosts of one game and share it, and it leads to the one that came last. This has no clock, and is
 * used by one thread.
 *
 * @param <L> the line to a server
 */
final class Directory<L> {
    static final int EXPIRY_SECONDS = 30;
    static final int ROOMS_PER_ADDRESS = 256;
    static final int ALL_ROOMS = 4096;

    private static final int ID_BYTES = 12;

    /**
     * What a server tells the lobby alone.
     *
     * @param keys of its rooms' codes, by the room's name
     * @param standby whether it can be called by its id even with no room
     */
    record Terms(Map<String, String> keys, boolean standby) {
        static final Terms NONE = new Terms(Map.of(), false);
    }

    /** @param line null once it has dropped; the entry then only holds its codes for the server's return */
    record Entry<L>(
            Advert advert, String household, @Nullable L line, long heardNanos) {
        Entry<L> with(Advert other, @Nullable L otherLine) {
            return new Entry<>(other, household, otherLine, heardNanos);
        }

        Set<String> codes() {
            return advert.rooms().stream().map(RoomInfo::code).collect(Collectors.toSet());
        }
    }

    private final Map<String, Entry<L>> byId = new LinkedHashMap<>();

    /** For each code: the ids of those who have it, in the order of their coming, with the keys that they showed. */
    private final Map<String, Map<String, String>> holders = new HashMap<>();

    /** The name by which anyone may call the server that has a secret. */
    static String idOf(String secret) {
        return HexFormat.of().formatHex(Bytes.sha256(secret.getBytes(UTF_8)), 0, ID_BYTES);
    }

    /** Replaces all that this secret has said before, and returns it with the codes that were granted. */
    Advert advertise(String secret, Advert advert, Terms terms, String peer, L line, long nanos) {
        String id = idOf(secret);
        String household = IpAddresses.household(peer);
        boolean stays = terms.standby() || !advert.rooms().isEmpty();
        requireSpace(id, household, stays ? places(advert) : 0);
        Set<String> kept = new HashSet<>();
        List<RoomInfo> coded = new ArrayList<>();
        for (RoomInfo room : advert.rooms()) {
            String key = terms.keys().getOrDefault(room.name(), "");
            String code = RoomCode.choose(room.code(), wish -> kept.contains(wish) || !mayHave(id, wish, key));
            kept.add(code);
            holders.computeIfAbsent(code, free -> new LinkedHashMap<>()).put(id, key);
            coded.add(room.withCode(code));
        }
        remove(id, kept);
        Advert granted = advert.withRooms(coded);
        if (stays) {
            byId.put(id, new Entry<>(granted, household, line, nanos));
        }
        return granted;
    }

    private boolean mayHave(String id, String code, String key) {
        Map<String, String> present = holders.getOrDefault(code, Map.of());
        return present.isEmpty() || present.containsKey(id) || (!key.isEmpty() && present.containsValue(key));
    }

    /** A standby counts as a room. */
    private static int places(Advert advert) {
        return Math.max(1, advert.rooms().size());
    }

    private void requireSpace(String id, String household, int rooms) {
        int all = rooms;
        int neighbours = rooms;
        for (Map.Entry<String, Entry<L>> other : byId.entrySet()) {
            int count = other.getKey().equals(id) ? 0 : places(other.getValue().advert());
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

    private void remove(String id, Set<String> keptCodes) {
        Entry<L> entry = byId.remove(id);
        for (String code : entry == null ? Set.<String>of() : entry.codes()) {
            Map<String, String> present = holders.get(code);
            if (present != null && !keptCodes.contains(code) && present.remove(id) != null && present.isEmpty()) {
                holders.remove(code);
            }
        }
    }

    /** Takes a server off the list, unless it has come back on another line. */
    void dropped(L line) {
        byId.replaceAll((id, entry) -> line.equals(entry.line()) ? entry.with(entry.advert(), null) : entry);
    }

    void expire(long nanos) {
        byId.entrySet().stream()
                .filter(entry -> nanos - entry.getValue().heardNanos() > TimeUnit.SECONDS.toNanos(EXPIRY_SECONDS))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(id -> remove(id, Set.of()));
    }

    /** The server with an id, if its line is up. */
    Optional<Entry<L>> server(String id) {
        return Optional.ofNullable(byId.get(id)).filter(entry -> entry.line() != null);
    }

    private Optional<Entry<L>> holder(String code) {
        return holders.getOrDefault(code, Map.of()).keySet().stream()
                .flatMap(id -> server(id).stream())
                .reduce((earlier, later) -> later);
    }

    /** The server that has a room of this code, with that room alone. */
    Optional<Entry<L>> find(String code) {
        return holder(code)
                .map(entry ->
                        entry.with(only(entry.advert(), room -> room.code().equals(code)), entry.line()));
    }

    /** Either filter may be empty, to take any. */
    List<Advert> list(String game, String protocol) {
        return byId.values().stream()
                .map(entry -> only(entry.advert(), room -> holder(room.code()).equals(Optional.of(entry))))
                .map(advert -> only(advert, room -> game.isEmpty() || game.equals(room.game())))
                .filter(advert -> !advert.rooms().isEmpty())
                .filter(advert -> protocol.isEmpty() || protocol.equals(String.valueOf(advert.protocol())))
                .toList();
    }

    private static Advert only(Advert advert, Predicate<RoomInfo> wanted) {
        return advert.withRooms(advert.rooms().stream().filter(wanted).toList());
    }
}
