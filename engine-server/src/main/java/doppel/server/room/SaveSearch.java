package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.StoredFile;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Says which save a room means by a name, among those of all the rooms and games that share its folder.
 *
 * @param codes all that the room has had
 */
public record SaveSearch(SaveFolder folder, String room, List<String> codes) {
    /** The newest save that this very room made, or else the newest autosave that version 1.0 made under its name. */
    public Optional<Path> own() {
        return madeHere()
                .or(() -> folder.newest(save -> save.meta().room().name().isEmpty()
                        && !save.meta().label().guest()
                        && save.isAutomatic()
                        && isOfThisName(save)));
    }

    /** As {@link #own}, or else the newest from any room of this name, such as a guest's copy. */
    public Optional<Path> latest() {
        return madeHere().or(() -> folder.newest(this::isOfThisName));
    }

    /** Anyone can name a code, so while it has saves of its own, other hosts' count only if they are of the same game. */
    private Optional<Path> madeHere() {
        Predicate<StoredFile> underItsCode =
                save -> codes.contains(save.meta().room().code());
        List<StoredFile> all = folder.list();
        List<StoredFile> own = all.stream()
                .filter(underItsCode.and(save -> !save.meta().label().guest()))
                .toList();
        return SaveFolder.newest(
                all,
                underItsCode.and(save ->
                        own.isEmpty() || own.stream().map(StoredFile::identity).anyMatch(save::isOf)));
    }

    private boolean isOfThisName(StoredFile save) {
        RoomNote note = save.meta().room();
        if (!note.name().isEmpty()) {
            return note.name().equalsIgnoreCase(room);
        }
        // In version 1.0 only the names of autosaves tell the room.
        return save.isAutomatic()
                ? StoredFile.prefixOf(save.name()).equals(Saving.autosavePrefix(room))
                : room.equals(RoomSettings.DEFAULT.name());
    }

    /**
     * For {@code load NAME}. The game's own save of that name comes first, and a name with its ending is that very file.
     * Once people have played, {@code latest} and the quicksave never lead into another game.
     */
    public Path duringGame(GameIdentity game, String name) {
        boolean latest = name.equals(SaveFolder.LATEST);
        Optional<Path> own = latest ? folder.newest(save -> save.isOf(game)) : folder.findIn(game, name);
        if (own.isEmpty() && game.playedTics() > 0 && (latest || name.equals(SaveFolder.QUICKSAVE))) {
            throw new DoppelException("this game has no " + (latest ? "save" : name) + " yet");
        }
        return own.orElseGet(() -> latest ? latest().orElseThrow(this::none) : folder.find(name));
    }

    public DoppelException none() {
        return new DoppelException("there is no save of room " + room + " in " + folder.path());
    }
}
