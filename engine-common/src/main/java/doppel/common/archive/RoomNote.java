package doppel.common.archive;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a save says of the room that it was made in, so that it can be opened again as it was. It holds no secret.
 *
 * @param name empty for a save that no room made, or one of version 1.0
 * @param options rows of {@link HostingOptions}
 * @param hadPassword whether a password was needed to join
 * @param dedicated whether none of the players was the host
 */
public record RoomNote(
        String name, String code, String serverName, OptionValues options, boolean hadPassword, boolean dedicated) {
    public static final RoomNote NONE = new RoomNote("", "", "", OptionValues.NONE, false, false);

    public RoomNote withOptions(OptionValues others) {
        return new RoomNote(name, code, serverName, others, hadPassword, dedicated);
    }

    Map<String, Object> toJson() {
        return new TreeMap<>(Map.of(
                "name", name,
                "code", code,
                "serverName", serverName,
                "options", new TreeMap<>(options.given()),
                "hadPassword", hadPassword,
                "dedicated", dedicated));
    }

    static RoomNote fromJson(JsonNode json) {
        OptionValues options = OptionValues.NONE;
        for (GameOption<?> row : HostingOptions.ALL) {
            // A stranger's save does not get to choose this machine's password, or to stop its autosaves.
            boolean restored = !row.equals(HostingOptions.PASSWORD) && !row.equals(HostingOptions.AUTOSAVE);
            if (restored && json.path("options").has(row.key())) {
                try {
                    options = options.withText(row, Meta.text(json.path("options"), row.key()));
                } catch (DoppelException outOfRange) {
                    // A later release may allow more. The game can be resumed with the usual value.
                }
            }
        }
        return new RoomNote(
                Meta.text(json, "name"),
                Meta.text(json, "code"),
                Meta.text(json, "serverName"),
                options,
                json.path("hadPassword").asBoolean(),
                json.path("dedicated").asBoolean());
    }
}
