package doppel.common.wire;

import com.fasterxml.jackson.annotation.JsonProperty;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a listing says of a room. It may come from a stranger, so every text is cut down to a short plain line.
 *
 * @param code stands for the name when joining, and on a lobby for the server too
 * @param password whether one is needed
 * @param data whatever else the game or the operator wants shown
 */
public record RoomInfo(
        String name,
        String code,
        String game,
        String map,
        String mode,
        @JsonProperty("playerCount") int players,
        int maxPlayers,
        boolean password,
        Map<String, String> data) {
    public static final int DATA_ENTRIES = 8;
    public static final int DATA_CHARACTERS = 64;

    public RoomInfo {
        name = word(name);
        code = word(code);
        game = word(game);
        map = word(map);
        mode = word(mode);
        Map<String, String> plain = new TreeMap<>();
        data.entrySet().stream()
                .limit(DATA_ENTRIES)
                .forEach(entry -> plain.put(word(entry.getKey()), PlainText.line(entry.getValue(), DATA_CHARACTERS)));
        data = Collections.unmodifiableMap(plain);
    }

    private static String word(String text) {
        return PlainText.line(text, Limits.NAME_CHARACTERS);
    }

    public RoomInfo withCode(String other) {
        return new RoomInfo(name, other, game, map, mode, players, maxPlayers, password, data);
    }

    public RoomInfo withData(Map<String, String> other) {
        return new RoomInfo(name, code, game, map, mode, players, maxPlayers, password, other);
    }

    static RoomInfo read(WireIn in) {
        WireIn own = new WireIn(in.counted());
        return new RoomInfo(
                own.text(),
                own.text(),
                own.text(),
                own.text(),
                own.text(),
                own.unsigned(),
                own.unsigned(),
                own.bool(),
                readPairs(own));
    }

    /** Counted, so that a later release can add fields to the items of a list. */
    void write(WireOut out) {
        WireOut own = new WireOut().text(name).text(code).text(game).text(map).text(mode);
        writePairs(data, own.unsigned(players).unsigned(maxPlayers).bool(password));
        out.counted(own.toBytes());
    }

    public static Map<String, String> readPairs(WireIn in) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            pairs.put(in.text(), in.text());
        }
        return pairs;
    }

    public static void writePairs(Map<String, String> pairs, WireOut out) {
        out.unsigned(pairs.size());
        pairs.forEach((key, value) -> out.text(key).text(value));
    }
}
