package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.wire.Packet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts saves into a folder that many games share. A save only ever replaces one of its own game. */
public record SaveWriter(SaveFolder folder) {
    private static final int AUTOSAVES = 3;

    /** Writes a save that someone named. Another game's save of that name is set aside, unless it is a quicksave. */
    public Path writeNamed(Meta meta, byte[] bytes) {
        Path file = folder.fileOf(meta.label().name());
        if (meta.label().name().equals(SaveFolder.QUICKSAVE)) {
            return writeBeside(meta, bytes);
        }
        OutputFile.makeWayForSave(file, meta.identity());
        AtomicFile.write(file, bytes);
        return file;
    }

    /** Writes over the game's own save of this name, or else to a file that nobody has. */
    private Path writeBeside(Meta meta, byte[] bytes) {
        Path file = folder.fileOf(meta.label().name());
        return write(
                folder.findIn(meta.identity(), meta.label().name()),
                Stream.concat(Stream.of(file), OutputFile.numbered(file, 2)),
                bytes);
    }

    /** Writes {@code PREFIX-N}: over the oldest of the game's three, or else under the first number that is free. */
    public Path writeAutosave(String prefix, Meta meta, byte[] bytes) {
        List<StoredFile> before = folder.list();
        List<StoredFile> own = before.stream()
                .filter(save -> save.isOf(meta.identity())
                        && save.isAutomatic()
                        && StoredFile.prefixOf(save.name()).equals(prefix))
                .toList();
        // A room finds its game by the saves that it made itself, so other hosts' must not replace the last of them.
        Optional<StoredFile> lastMadeHere = own.stream()
                .filter(save -> meta.label().guest() && !save.meta().label().guest())
                .max(StoredFile.BY_PROGRESS);
        Optional<Path> oldest = own.size() < AUTOSAVES
                ? Optional.empty()
                : own.stream()
                        .filter(save -> !lastMadeHere.equals(Optional.of(save)))
                        .min(StoredFile.BY_PROGRESS)
                        .map(StoredFile::file);
        Path file = write(oldest, OutputFile.numbered(folder.fileOf(prefix), 1), bytes);
        // Listing opens every save, so it is done again only if some may have to go.
        if (!DiskRule.AUTOSAVES.hasRoom(before, bytes.length)) {
            DiskRule.AUTOSAVES.apply(superseded(folder.list()));
        }
        return file;
    }

    private static Path write(Optional<Path> own, Stream<Path> others, byte[] bytes) {
        own.ifPresent(file -> AtomicFile.write(file, bytes));
        return own.orElseGet(() -> AtomicFile.create(others, bytes));
    }

    /** The autosaves that are not the newest save of their game in their room, by date from the newest. */
    private static List<StoredFile> superseded(List<StoredFile> saves) {
        List<StoredFile> all = new ArrayList<>(saves);
        Set<List<String>> games = new HashSet<>();
        Set<Path> newest = new HashSet<>();
        for (StoredFile save :
                all.stream().sorted(StoredFile.BY_PROGRESS.reversed()).toList()) {
            if (games.add(seriesOf(save.meta()))) {
                newest.add(save.file());
            }
        }
        all.removeIf(save -> !save.isAutomatic() || newest.contains(save.file()));
        return all;
    }

    /**
     * Keeps a server's copy of a save, with this player's own picture if given. No server can move or replace a
     * player's other saves. If the server wrote this very save here, that file only gets the picture.
     *
     * @return empty if it is not wanted
     * @throws DoppelException if the folder has too many copies that are never removed
     */
    public Optional<Path> keep(Packet.SaveCopy copy, Optional<byte[]> screenshot, Predicate<Meta> wanted) {
        String name =
                SaveFolder.nameOf(String.valueOf(folder.fileOf(copy.name()).getFileName()));
        Map<String, byte[]> entries = SaveFile.entries(copy.file());
        Meta sent = Meta.fromJson(entries.getOrDefault(Meta.ENTRY, new byte[0]));
        screenshot.ifPresent(jpeg -> entries.put(SaveFile.SCREENSHOT, jpeg));
        List<StoredFile> saves = folder.list();
        Optional<StoredFile> original =
                saves.stream().filter(save -> save.meta().equals(sent)).findFirst();
        if (original.isPresent()) {
            AtomicFile.write(original.get().file(), ZipWriter.zip(entries));
            return original.map(StoredFile::file);
        }
        if (!wanted.test(sent)) {
            return Optional.empty();
        }
        boolean automatic = sent.label().name().isEmpty() && StoredFile.isAutomatic(name);
        String savedAs = sent.label().name().isEmpty() ? name : sent.label().name();
        Meta meta = sent.with(new SaveLabel(automatic ? "" : savedAs, true));
        entries.put(Meta.ENTRY, meta.toJson());
        byte[] bytes = ZipWriter.zip(entries);
        requireRoom(saves, meta, bytes.length);
        return Optional.of(
                automatic ? writeAutosave(StoredFile.prefixOf(name), meta, bytes) : writeBeside(meta, bytes));
    }

    private void requireRoom(List<StoredFile> saves, Meta copy, int bytes) {
        boolean automatic = copy.label().name().isEmpty();
        // Such an autosave takes another's place as the one that is never removed.
        if (automatic && saves.stream().anyMatch(save -> seriesOf(save.meta()).equals(seriesOf(copy)))) {
            return;
        }
        Optional<Path> replaced = automatic
                ? Optional.empty()
                : folder.findIn(copy.identity(), copy.label().name());
        List<StoredFile> lasting = new ArrayList<>(saves);
        lasting.removeAll(superseded(saves));
        lasting.removeIf(save -> !save.meta().label().guest() || replaced.equals(Optional.of(save.file())));
        List<StoredFile> ofGame = lasting.stream()
                .filter(save -> save.isOf(copy.identity()) && save.isAutomatic() == automatic)
                .toList();
        requireRoom(DiskRule.COPIES_OF_A_GAME, ofGame, bytes, "this game's saves");
        requireRoom(DiskRule.COPIES, lasting, bytes, "other hosts' saves");
    }

    private void requireRoom(DiskRule rule, List<StoredFile> kept, int bytes, String what) {
        if (!rule.hasRoom(kept, bytes)) {
            throw new DoppelException(folder.path() + " is at its limit of " + rule.files() + " copies of " + what
                    + ", or " + (rule.bytes() >> 20) + " MiB; delete some on the Load page");
        }
    }

    /** A game in one room, as saved here or by other hosts. */
    private static List<String> seriesOf(Meta save) {
        return List.of(
                save.identity().lineage(),
                save.room().code(),
                String.valueOf(save.label().guest()));
    }
}
