package doppel.cli.game;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.DiskRule;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.OutputFile;
import doppel.common.archive.StoredFile;
import doppel.server.room.Room;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The demos that a window's own games and those that are taken over get unasked, so that any can be rewound. */
public final class AutomaticDemos {
    private static final Logger LOG = LoggerFactory.getLogger(AutomaticDemos.class);

    /** Leaves room for the one that is about to start. */
    private static final DiskRule EARLIER_IN_A_GAME = new DiskRule(4, Long.MAX_VALUE);

    private final Path folder;
    private final Set<Path> opened = ConcurrentHashMap.newKeySet();

    public AutomaticDemos(Path folder) {
        this.folder = folder;
    }

    /** Keeps a demo that is being watched, as it may be taken over. */
    public void spare(Path demo) {
        opened.add(demo.toAbsolutePath().normalize());
    }

    /** For a room that is taken over: records it if its last host did. */
    public void carryOn(Room room, boolean wasRecorded) {
        if (wasRecorded) {
            Path file = room.broadcast().recordEachGame(this::next).file();
            LOG.info("the recording of room {} goes on in {}", room.settings().name(), file);
        }
    }

    /** Removes those that are past the limits, and returns a free name for this game's next. */
    public Path next(GameIdentity game) {
        EARLIER_IN_A_GAME.apply(
                removable().stream().filter(demo -> demo.isOf(game)).toList());
        DiskRule.AUTOMATIC_DEMOS.apply(removable());
        return OutputFile.firstFree(OutputFile.numbered(folder.resolve("auto" + DemoRecorder.ENDING), 1));
    }

    private List<StoredFile> removable() {
        return StoredFile.list(folder, DemoRecorder.ENDING, unreadable -> {}).stream()
                .filter(demo -> demo.name().matches("auto-\\d+")
                        && !opened.contains(demo.file().toAbsolutePath().normalize()))
                .toList();
    }
}
