package doppel.cli.window;

import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.launch.StoredGames;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.StoredFile;
import doppel.common.doom.world.DoomSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Lists the saves and demos in their folders. One that cannot be read is named in a warning, and left out. */
record StoredFiles(SaveFolder saveFolder, Path demoFolder, Consumer<String> warn) implements StoredGames {
    @Override
    public List<StoredGame> saves() {
        return describe(
                StoredFile.list(saveFolder.path(), SaveFile.ENDING, e -> {}).stream()
                        .map(StoredFile::file)
                        .toList(),
                SaveFile.ENDING);
    }

    @Override
    public List<StoredGame> demos() {
        return describe(
                StoredFile.list(demoFolder, DemoRecorder.ENDING, e -> {}).stream()
                        .map(StoredFile::file)
                        .toList(),
                DemoRecorder.ENDING);
    }

    private List<StoredGame> describe(List<Path> files, String ending) {
        List<StoredGame> games = new ArrayList<>();
        for (Path file : files) {
            try {
                Meta meta = Meta.of(file);
                String name = String.valueOf(file.getFileName());
                if (meta.game().equals(DoomSchema.SCHEMA.game())) {
                    games.add(new StoredGame(
                            file,
                            name.substring(0, name.length() - ending.length()),
                            meta.setting().map(),
                            meta.setting().mode(),
                            meta.players(),
                            meta.created(),
                            meta.length()));
                }
            } catch (DoppelException unreadable) {
                warn.accept(String.valueOf(unreadable.getMessage()));
            }
        }
        return games;
    }

    @Override
    public Optional<byte[]> screenshot(Path file) {
        return Meta.screenshot(file);
    }
}
