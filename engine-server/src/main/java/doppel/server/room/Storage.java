package doppel.server.room;

import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.state.World;
import doppel.server.game.Game;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a room keeps its saves, and how it makes their pictures.
 *
 * @param jpeg null to save with no picture
 */
public record Storage(SaveFolder saves, @Nullable JpegEncoder jpeg) {
    private static final int PICTURE_WIDTH = 320;
    private static final int PICTURE_HEIGHT = 240;

    /** Encodes pixels given as 0xRRGGBB, row by row. */
    public interface JpegEncoder {
        byte[] encode(int[] pixels, int width, int height);
    }

    /** A save's file, with the game's own sketch as its picture. This is slow, so keep it off a room's thread. */
    public byte[] encode(Game game, SavedGame save) {
        return SaveFile.encode(save, picture(game, save.world()));
    }

    public Optional<byte[]> picture(Game game, World world) {
        return jpeg == null ? Optional.empty() : picture(game, world, jpeg);
    }

    public static Optional<byte[]> picture(Game game, World world, JpegEncoder encoder) {
        return game.sketch(world, PICTURE_WIDTH, PICTURE_HEIGHT)
                .map(pixels -> encoder.encode(pixels, PICTURE_WIDTH, PICTURE_HEIGHT));
    }
}
