package doppel.client.doom.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.game.Setting;
import doppel.common.wire.Bytes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The lines that this player has seen in each map of each game, for the automap. They are the player's own and no part of
 * the world, so they are kept beside the saves, and outlast a load, a new host and a restart.
 */
final class ExploredLines {
    private static final Logger LOG = LoggerFactory.getLogger(ExploredLines.class);
    private static final String ENDING = ".lines";
    private static final int MOST_FILES = 500;

    private final Path folder;
    private @Nullable Path file;
    private BitSet lines = new BitSet();

    ExploredLines(Path folder) {
        this.folder = folder;
    }

    /**
     * The set for the view to add to, until this is next called.
     *
     * @param lineage empty if the server does not tell its games apart, and then nothing is kept
     */
    BitSet enter(String lineage, Setting setting) {
        byte[] key = Bytes.sha256((lineage + " " + setting.map()).getBytes(UTF_8));
        Path next = lineage.isEmpty() ? null : folder.resolve(HexFormat.of().formatHex(key, 0, 12) + ENDING);
        if (next == null || !next.equals(file)) {
            store();
            file = next;
            lines = next == null ? new BitSet() : read(next);
        }
        return lines;
    }

    private static BitSet read(Path file) {
        try {
            return BitSet.valueOf(Files.readAllBytes(file));
        } catch (IOException unexplored) {
            return new BitSet();
        }
    }

    void store() {
        if (file == null || lines.isEmpty()) {
            return;
        }
        try {
            AtomicFile.write(file, lines.toByteArray());
        } catch (DoppelException e) {
            LOG.warn("the automap was not kept: {}", e.getMessage());
        }
        File[] kept = folder.toFile().listFiles((in, name) -> name.endsWith(ENDING));
        if (kept != null && kept.length > MOST_FILES) {
            Arrays.stream(kept)
                    .min(Comparator.comparingLong(File::lastModified))
                    .ifPresent(File::delete);
        }
    }
}
