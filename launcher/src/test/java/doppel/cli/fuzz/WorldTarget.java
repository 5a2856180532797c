package doppel.cli.fuzz;

import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * A well-formed save whose values are nonsense, resumed. Damage to a file's bytes seldom gets this far. The input is a
 * series of edits: a byte each for the table, the row and the field, and then the value.
 */
final class WorldTarget implements Target {
    private static final int EDIT_BYTES = 3 + Integer.BYTES;

    private final Scratch scratch = new Scratch();
    private final DoomGame game = SmallGame.of(SmallGame.wad().read());
    private final SavedGame honest = SmallGame.play(game, Optional.empty()).save();

    /** For each table, an edit that changes nothing. */
    @Override
    public List<byte[]> seeds() {
        return honest.world().tables().stream()
                .filter(table -> table.has(0) && table.layout().fields().get(0).type() != FieldType.TEXT)
                .map(table -> ByteBuffer.allocate(EDIT_BYTES)
                        .put(0, (byte) table.index())
                        .putInt(3, table.get(0, 0))
                        .array())
                .toList();
    }

    @Override
    public void read(byte[] input) {
        World world = honest.world().copy();
        for (ByteBuffer edits = ByteBuffer.wrap(input); edits.remaining() >= EDIT_BYTES; ) {
            Table table = pick(world.tables(), edits.get());
            int slot = Math.floorMod(edits.get(), Math.max(1, table.slots()));
            Field field = pick(table.layout().fields(), edits.get());
            int value = edits.getInt();
            if (table.has(slot)) {
                boolean text = field.type() == FieldType.TEXT;
                table.set(slot, field.index(), text ? world.texts().intern(Integer.toString(value)) : value);
            }
        }
        SavedGame save = new SavedGame(world, honest.frame(), honest.setting(), honest.identity(), honest.room());
        scratch.with(
                SaveFile.ENDING,
                SaveFile.encode(save, Optional.empty()),
                file -> SmallGame.play(game, Optional.of(SaveFile.read(file, game.schema()))));
    }

    private static <T> T pick(List<T> list, byte choice) {
        return list.get(Math.floorMod(choice, list.size()));
    }
}
