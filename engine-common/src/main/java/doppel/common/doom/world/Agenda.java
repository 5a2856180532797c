package doppel.common.doom.world;

import doppel.common.option.OptionValues;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one row that says what the next map is set up from. The {@link Match} has the options in force, which may be those
 * of one entry of the rotation, or have been changed since. A world of release 1.0 has no such row until it is written.
 */
public final class Agenda {
    private static final Layout.Builder FIELDS = Layout.named("agenda");
    private static final Field CHOSEN = FIELDS.text("chosen", Audience.EVERYONE);
    private static final Field PLAYING = FIELDS.text("playing", Audience.SERVER);
    private static final Field NEXT = FIELDS.text("next", Audience.SERVER);
    private static final Field FILES = FIELDS.text("files", Audience.SERVER);
    private static final Field NOTES = FIELDS.text("notes", Audience.SERVER);
    private static final Field ADDED_MODES = FIELDS.text("addedModes", Audience.EVERYONE);
    static final Layout LAYOUT = FIELDS.build();

    private static final class Entry extends Row {
        Entry(Table table, int slot) {
            super(table, slot);
        }

        String read(Field field) {
            return text(field);
        }

        void write(Field field, String text) {
            set(field, text);
        }
    }

    private final Rows<Entry> rows;

    public Agenda(World world) {
        rows = new Rows<>(world, LAYOUT, Entry::new);
    }

    /** The room's own options, without the first map, the seed and the rotation. None in a world of release 1.0. */
    public OptionValues chosen() {
        return new OptionValues(pairs(CHOSEN));
    }

    public void setChosen(OptionValues options) {
        setPairs(CHOSEN, options.given());
    }

    /** The entry that this map was set up from; empty if it was a plain map. */
    public Optional<RotationEntry> playing() {
        return entry(PLAYING);
    }

    public void setPlaying(RotationEntry entry) {
        write(PLAYING, entry.options().given().isEmpty() ? "" : entry.toString());
    }

    /** What follows this map, once a vote, the operator or the map's end has settled that. */
    public Optional<RotationEntry> next() {
        return entry(NEXT);
    }

    public void setNext(@Nullable RotationEntry entry) {
        write(NEXT, entry == null ? "" : entry.toString());
    }

    /** The files in use, as {@link RotationEntry#CONTENT} has them; empty while they are those that the game began with. */
    public String files() {
        return read(FILES);
    }

    public void setFiles(String files) {
        write(FILES, files);
    }

    /** What plug-ins keep until the match is over. */
    public Map<String, String> notes() {
        return pairs(NOTES);
    }

    public void setNotes(Map<String, String> notes) {
        setPairs(NOTES, notes);
    }

    /** The titles of the modes that the host's plug-ins add, by their labels. */
    public Map<String, String> addedModes() {
        return pairs(ADDED_MODES);
    }

    public void setAddedModes(List<Mode> modes) {
        setPairs(ADDED_MODES, modes.stream().collect(Collectors.toMap(Mode::label, Mode::title)));
    }

    /** For a world in which the same match goes on. */
    public void copyFrom(Agenda other) {
        LAYOUT.fields().forEach(field -> write(field, other.read(field)));
    }

    private Optional<RotationEntry> entry(Field field) {
        return Optional.of(read(field)).filter(text -> !text.isEmpty()).map(RotationEntry::parse);
    }

    private Map<String, String> pairs(Field field) {
        Map<String, String> pairs = new TreeMap<>();
        for (String line : read(field).split("\n", -1)) {
            int equals = line.indexOf('=');
            if (equals > 0) {
                pairs.put(line.substring(0, equals), line.substring(equals + 1));
            }
        }
        return pairs;
    }

    private void setPairs(Field field, Map<String, String> pairs) {
        write(
                field,
                pairs.entrySet().stream()
                        .map(pair -> PlainText.line(pair.getKey() + "=" + pair.getValue()))
                        .sorted()
                        .collect(Collectors.joining("\n")));
    }

    private String read(Field field) {
        return rows.has(0) ? rows.get(0).read(field) : "";
    }

    private void write(Field field, String text) {
        if (!text.equals(read(field))) {
            (rows.has(0) ? rows.get(0) : rows.createAt(0)).write(field, text);
        }
    }
}
