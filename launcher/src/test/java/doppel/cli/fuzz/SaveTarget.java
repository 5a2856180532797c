package doppel.cli.fuzz;

import doppel.common.archive.SaveFile;
import doppel.server.doom.DoomGame;
import java.util.List;
import java.util.Optional;

/** A save, read and resumed. */
final class SaveTarget implements Target {
    private final Scratch scratch = new Scratch();
    private final DoomGame game = SmallGame.of(SmallGame.wad().read());

    @Override
    public List<byte[]> seeds() {
        byte[] save = SaveFile.encode(SmallGame.play(game, Optional.empty()).save(), Optional.empty());
        return List.of(save, Unzipped.of(save));
    }

    @Override
    public void read(byte[] input) {
        scratch.with(SaveFile.ENDING, Unzipped.zip(input), file -> {
            SaveFile.verify(file);
            SmallGame.play(game, Optional.of(SaveFile.read(file, game.schema())));
        });
    }
}
