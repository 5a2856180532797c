package doppel.cli.game;

import doppel.client.doom.launch.SessionFiles;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.StoredFile;
import doppel.common.doom.world.DoomSchema;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the games that a player would want to go on with from those that they only visited. */
public final class OwnGames {
    /** By then a player has stayed for about a quarter of an hour, or three maps. */
    private static final int SAVES_OF_A_STAY = 3;

    private OwnGames() {}

    /**
     * Whether a game was another host's match, or a short stay on a server that is open to all.
     *
     * @param saves all of one game
     */
    public static boolean isVisit(List<StoredFile> saves) {
        return saves.stream().allMatch(save -> {
            Meta meta = save.meta();
            boolean open = meta.room().dedicated() && !meta.room().hadPassword();
            return meta.label().guest()
                    && (!SessionFiles.isCampaign(meta)
                            || (open && save.isAutomatic() && saves.size() < SAVES_OF_A_STAY));
        });
    }

    /** The files of Doom, in their order, with those of one game together. */
    public static List<List<StoredFile>> byGame(List<StoredFile> files) {
        Function<StoredFile, String> game = file -> file.identity().lineage().isEmpty()
                ? file.file().toString()
                : file.identity().lineage();
        return List.copyOf(files.stream()
                .filter(file -> file.meta().game().equals(DoomSchema.GAME))
                .collect(Collectors.groupingBy(game, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** What {@code latest} means to a player: the newest save of Doom, and that of a visit only if there is no other. */
    public static Optional<Path> latest(SaveFolder folder) {
        List<List<StoredFile>> games = byGame(folder.list());
        return Stream.concat(games.stream().filter(saves -> !isVisit(saves)), games.stream())
                .findFirst()
                .map(saves -> Collections.max(saves, StoredFile.BY_PROGRESS).file());
    }
}
