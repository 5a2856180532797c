package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.FileSet;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.Agenda;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.RotationEntry;
import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks entries of a rotation, and finds the files and the options that each is played with.
 *
 * @param content what is open now
 * @param files the same as {@link Agenda#files()} has it
 * @param room the room's own options
 */
public record Entries(Content content, String files, DoomOptions room) {
    /** The same entry with its files by hash. A mistake in it is refused now, and not an hour into the rotation. */
    public RotationEntry checked(RotationEntry entry) {
        RotationEntry found = withFilesFound(entry);
        new MapReader(open(filesOf(found))).read(found.map());
        return found;
    }

    /** As {@link #checked}, but the map is not read. */
    public RotationEntry withFilesFound(RotationEntry entry) {
        Map<String, String> options = new HashMap<>(entry.options().given());
        if (options.containsKey(RotationEntry.FILE) || options.containsKey(RotationEntry.IWAD)) {
            options.put(RotationEntry.CONTENT, filesNamedBy(options));
            options.keySet().removeAll(List.of(RotationEntry.FILE, RotationEntry.IWAD));
        }
        for (String key : options.keySet()) {
            if (!key.equals(RotationEntry.CONTENT)) {
                optionsOf(entry)
                        .get(
                                DoomOptions.ofEntry(key)
                                        .orElseThrow(
                                                () -> new DoppelException(
                                                        entry.map() + " cannot have " + PlainText.quote(key)
                                                                + " of its own; an entry takes file, iwad and the options of the rules")));
            }
        }
        return new RotationEntry(entry.map(), new OptionValues(options));
    }

    /** What is not named stays as the room has it. */
    String filesNamedBy(Map<String, String> options) {
        String added = options.get(RotationEntry.FILE);
        List<String> names = added == null ? null : RotationEntry.names(added);
        String iwad = options.getOrDefault(RotationEntry.IWAD, "");
        Content own = open(filesOf(RotationEntry.of("")));
        return FileSet.named(own, iwad.isEmpty() ? null : iwad, names).toString();
    }

    public DoomOptions optionsOf(RotationEntry entry) {
        return new DoomOptions(entry.options().over(room.values()), room.addedModes());
    }

    public String filesOf(RotationEntry entry) {
        return optionsOf(entry).values().given().getOrDefault(RotationEntry.CONTENT, files);
    }

    /** Refuses files that this machine lacks, as a host that has taken a game over may. */
    public Content open(String wanted) {
        if (wanted.equals(files)) {
            return content;
        }
        Library.Found found = content.library().find(FileSet.parse(wanted).files(), "");
        if (!found.missing().isEmpty()) {
            throw new DoppelException(found.missing().get(0).name() + " is not on the host's machine");
        }
        return found.content();
    }
}
