package doppel.cli.window;

import doppel.cli.game.OwnGames;
import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.SessionFiles;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.launch.StoredGames;
import doppel.common.DoppelException;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.StoredFile;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.game.ContentFile;
import doppel.common.state.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Lists the saves and demos in their folders. One that cannot be read is named in a warning, and left out. */
record StoredFiles(SaveFolder saveFolder, Path demoFolder, Consumer<String> warn) implements StoredGames {
    @Override
    public List<GameFiles> saves() {
        return games(saveFolder.path(), SaveFile.ENDING).stream()
                .map(saves -> describe(
                        saves.stream().sorted(StoredFile.BY_PROGRESS.reversed()).toList()))
                .toList();
    }

    @Override
    public List<GameFiles> demos() {
        return games(demoFolder, DemoRecorder.ENDING).stream()
                .map(StoredFiles::describe)
                .toList();
    }

    private List<List<StoredFile>> games(Path folder, String ending) {
        return OwnGames.byGame(
                StoredFile.list(folder, ending, unreadable -> warn.accept(String.valueOf(unreadable.getMessage()))));
    }

    private static GameFiles describe(List<StoredFile> files) {
        Meta newest = files.get(0).meta();
        return new GameFiles(
                newest.setting().content().stream().map(ContentFile::name).toList(),
                newest.room(),
                SessionFiles.isCampaign(newest) && !OwnGames.isVisit(files),
                files.stream().map(StoredFiles::describe).toList());
    }

    private static StoredGame describe(StoredFile stored) {
        Meta meta = stored.meta();
        return new StoredGame(
                stored.file(),
                stored.name(),
                meta.setting().map(),
                meta.setting().mode(),
                meta.players(),
                stored.date(),
                meta.length(),
                meta.identity().lineage());
    }

    @Override
    public int skill(Path file) {
        return new DoomWorld(worldIn(file)).match().options().value(DoomOptions.SKILL);
    }

    private static World worldIn(Path file) {
        if (Meta.of(file).kind() == Meta.Kind.SAVE) {
            return SaveFile.read(file, DoomSchema.SCHEMA).world();
        }
        try (Demo demo = Demo.open(file)) {
            return new DemoCursor(demo, DoomSchema.SCHEMA).mirror().world();
        }
    }

    @Override
    public Optional<byte[]> screenshot(Path file) {
        return Meta.screenshot(file);
    }

    @Override
    public void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot delete", file, e);
        }
    }
}
