package doppel.server.running;

import doppel.common.archive.GameIdentity;
import doppel.common.archive.SaveFolder;
import doppel.common.state.World;
import doppel.server.game.Game;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where a room keeps its saves, and how it makes their pictures.
 *
 * @param jpeg null to save with no picture
 * @param clock dates the saves
 * @param ids random numbers, which tell new games and their hosts apart
 * @param guest whether its games are other hosts', which this machine has taken over
 */
public record Storage(
        SaveFolder saves, @Nullable JpegEncoder jpeg, InstantSource clock, LongSupplier ids, boolean guest) {
    private static final Logger LOG = LoggerFactory.getLogger(Storage.class);
    private static final int PICTURE_WIDTH = 320;
    private static final int PICTURE_HEIGHT = 240;

    /** Encodes pixels given as 0xRRGGBB, row by row. */
    public interface JpegEncoder {
        byte[] encode(int[] pixels, int width, int height);
    }

    public Storage(SaveFolder saves, @Nullable JpegEncoder jpeg) {
        this(saves, jpeg, InstantSource.system(), GameIdentity::randomId, false);
    }

    public Storage asGuest() {
        return new Storage(saves, jpeg, clock, ids, true);
    }

    /** The game's own sketch of a world. This is slow, so keep it off a room's thread. */
    public Optional<byte[]> picture(Game game, World world) {
        return jpeg == null ? Optional.empty() : picture(game, world, jpeg);
    }

    public static Optional<byte[]> picture(Game game, World world, JpegEncoder encoder) {
        try {
            return game.sketch(world, PICTURE_WIDTH, PICTURE_HEIGHT)
                    .map(pixels -> encoder.encode(pixels, PICTURE_WIDTH, PICTURE_HEIGHT));
        } catch (RuntimeException | LinkageError e) {
            // Some builds of Java lack the library that encodes a JPEG.
            LOG.warn("no picture could be made, so the file has none: {}", e.toString());
            return Optional.empty();
        }
    }
}
