package doppel.common.archive;

import doppel.common.wire.Packet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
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
        List<StoredFile> own = folder.list().stream()
                .filter(save -> save.isOf(meta.identity())
                        && save.isAutomatic()
                        && StoredFile.prefixOf(save.name()).equals(prefix))
                .toList();
        Optional<Path> oldest = own.size() < AUTOSAVES
                ? Optional.empty()
                : Optional.of(Collections.min(own, StoredFile.BY_PROGRESS).file());
        Path file = write(oldest, OutputFile.numbered(folder.fileOf(prefix), 1), bytes);
        DiskRule.AUTOSAVES.apply(superseded());
        return file;
    }

    private static Path write(Optional<Path> own, Stream<Path> others, byte[] bytes) {
        own.ifPresent(file -> AtomicFile.write(file, bytes));
        return own.orElseGet(() -> AtomicFile.create(others, bytes));
    }

    /** The autosaves that are not the newest save of their game in their room, by date from the newest. */
    private List<StoredFile> superseded() {
        List<StoredFile> all = new ArrayList<>(folder.list());
        Set<List<String>> games = new HashSet<>();
        Set<Path> newest = new HashSet<>();
        for (StoredFile save :
                all.stream().sorted(StoredFile.BY_PROGRESS.reversed()).toList()) {
            if (games.add(List.of(save.identity().lineage(), save.meta().room().code()))) {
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
     */
    public Optional<Path> keep(Packet.SaveCopy copy, Optional<byte[]> screenshot, Predicate<Meta> wanted) {
        String name =
                SaveFolder.nameOf(String.valueOf(folder.fileOf(copy.name()).getFileName()));
        Map<String, byte[]> entries = SaveFile.entries(copy.file());
        Meta sent = Meta.fromJson(entries.getOrDefault(Meta.ENTRY, new byte[0]));
        screenshot.ifPresent(jpeg -> entries.put(SaveFile.SCREENSHOT, jpeg));
        Optional<StoredFile> original =
                folder.list().stream().filter(save -> save.meta().equals(sent)).findFirst();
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
        return Optional.of(
                automatic ? writeAutosave(StoredFile.prefixOf(name), meta, bytes) : writeBeside(meta, bytes));
    }
}
