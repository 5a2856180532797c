package doppel.common.archive;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.common.wire.MalformedException;
import doppel.common.zip.ZipWalk;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What {@code meta.json} says of a save or a demo: enough to list it without reading the rest.
 *
 * @param identity for a demo, as it was at the start
 * @param firstTic a frame number; for a save, the same as {@code lastTic}
 * @param complete false for a recording that was cut off
 */
public record Meta(
        Kind kind,
        String game,
        int ticsPerSecond,
        GameIdentity identity,
        Instant created,
        Setting setting,
        List<String> players,
        int firstTic,
        int lastTic,
        boolean complete,
        RoomNote room,
        SaveLabel label) {
    static final String ENTRY = "meta.json";
    static final int TEXT_CHARACTERS = 2 * Limits.CHAT_CHARACTERS;

    /** Leaves room to count on from a number that a stranger wrote. */
    private static final long MAX_PLAYED_TICS = 1L << 48;

    /** What a file holds. */
    public enum Kind {
        SAVE,
        /** Every field of every tic. */
        SERVER_DEMO,
        /** What one client received, with its camera. */
        CLIENT_DEMO
    }

    /** Reads the meta of a save or of a demo. For a recording that is under way or was killed, it is of the last flush. */
    public static Meta of(Path file) {
        Optional<GameArchive> whole = GameArchive.ifWhole(file);
        if (whole.isPresent()) {
            try (GameArchive zip = whole.get()) {
                return zip.meta();
            }
        }
        return JournalTail.meta(file).orElseGet(() -> {
            try (Demo demo = Demo.open(file)) {
                return demo.meta();
            }
        });
    }

    /** Whether a file starts as a save or a demo does, whatever its name. */
    public static boolean isArchive(Path file) {
        return List.of(ENTRY, DemoEntries.START).contains(ZipWalk.firstName(file));
    }

    /** The stored JPEG, if the file is whole and has one. */
    public static Optional<byte[]> screenshot(Path file) {
        return GameArchive.ifWhole(file).flatMap(zip -> {
            try (zip) {
                return zip.screenshot();
            }
        });
    }

    /** How long a demo runs, or how long a saved game had been running. */
    public Duration length() {
        long frames = kind == Kind.SAVE ? lastTic : (long) lastTic - firstTic;
        return Duration.ofMillis(frames * 1000 / ticsPerSecond);
    }

    /** Goes by the names of fields, as the world may have another release's schema. */
    static List<String> playersOf(World world) {
        Table seats = world.table(Seat.LAYOUT.name()).orElse(null);
        Field name = seats == null ? null : seats.layout().field("name").orElse(null);
        if (seats == null || name == null || name.type() != FieldType.TEXT) {
            return List.of();
        }
        Field spectator = seats.layout().field("spectator").orElse(null);
        return IntStream.range(0, seats.slots())
                .filter(slot -> seats.has(slot) && (spectator == null || seats.get(slot, spectator) == 0))
                .mapToObj(slot -> PlainText.line(world.texts().get(seats.get(slot, name)), TEXT_CHARACTERS))
                .toList();
    }

    /** What is known of a demo before its first frame. */
    Meta(Kind kind, Schema schema, GameIdentity identity, Instant created) {
        this(
                kind,
                schema.game(),
                schema.ticsPerSecond(),
                identity,
                created,
                Setting.NONE,
                List.of(),
                0,
                0,
                false,
                RoomNote.NONE,
                SaveLabel.NONE);
    }

    Meta with(SaveLabel other) {
        return new Meta(
                kind,
                game,
                ticsPerSecond,
                identity,
                created,
                setting,
                players,
                firstTic,
                lastTic,
                complete,
                room,
                other);
    }

    byte[] toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("format", Versions.FORMAT);
        json.put("program", Versions.PROGRAM);
        json.put("kind", kind == Kind.SAVE ? "save" : "demo");
        json.put("view", kind == Kind.CLIENT_DEMO ? "client" : "server");
        json.put("game", game);
        json.put("ticsPerSecond", ticsPerSecond);
        json.put("lineage", identity.lineage());
        json.put("playedTics", identity.playedTics());
        json.put("created", created.truncatedTo(ChronoUnit.MILLIS).toString());
        json.put("map", setting.map());
        json.put("mode", setting.mode());
        json.put("players", players.stream().map(name -> Map.of("name", name)).toList());
        json.put("firstTic", firstTic);
        json.put("lastTic", lastTic);
        json.put("complete", complete);
        json.put("content", setting.content());
        if (kind == Kind.SAVE) {
            json.put("savedAs", label.name());
            json.put("guest", label.guest());
            json.put("room", room.toJson());
        }
        return JsonText.writeIndented(json);
    }

    static Meta fromJson(byte[] bytes) {
        JsonNode json = JsonText.read(bytes);
        int format = json.path("format").asInt();
        if (format < 1) {
            throw new MalformedException("there is no format version");
        }
        if (format > Versions.FORMAT) {
            throw new DoppelException(
                    "it has format " + format + ", from Doppel " + text(json, "program") + ", and Doppel "
                            + Versions.PROGRAM + " reads up to format " + Versions.FORMAT + "; update Doppel");
        }
        int firstTic = json.path("firstTic").asInt();
        int lastTic = json.path("lastTic").asInt();
        if (firstTic < 0 || lastTic < firstTic) {
            throw new MalformedException("the tics run from " + firstTic + " to " + lastTic);
        }
        Kind kind = text(json, "kind").equals("save")
                ? Kind.SAVE
                : text(json, "view").equals("client") ? Kind.CLIENT_DEMO : Kind.SERVER_DEMO;
        List<ContentFile> content = json.path("content")
                .valueStream()
                .map(file -> new ContentFile(
                        text(file, "name"),
                        file.path("size").asLong(),
                        text(file, "sha256"),
                        file.path("base").asBoolean()))
                .toList();
        return new Meta(
                kind,
                text(json, "game"),
                Math.max(1, json.path("ticsPerSecond").asInt()),
                new GameIdentity(
                        text(json, "lineage"),
                        Math.max(
                                0,
                                Math.min(
                                        MAX_PLAYED_TICS, json.path("playedTics").asLong(lastTic)))),
                instant(text(json, "created")),
                new Setting(text(json, "map"), text(json, "mode"), content),
                json.path("players")
                        .valueStream()
                        .map(player -> text(player, "name"))
                        .toList(),
                firstTic,
                lastTic,
                json.path("complete").asBoolean(true),
                RoomNote.fromJson(json.path("room")),
                new SaveLabel(text(json, "savedAs"), json.path("guest").asBoolean()));
    }

    static String text(JsonNode object, String field) {
        return PlainText.line(object.path(field).asText(), TEXT_CHARACTERS);
    }

    private static Instant instant(String text) {
        try {
            return Instant.parse(text);
        } catch (DateTimeParseException e) {
            return Instant.EPOCH;
        }
    }
}
