package doppel.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.DoppelException;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import doppel.server.running.SoloRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save whose tables are well-formed but make no sense plays, or is refused with a reason. */
class NonsenseTest {
    private static final boolean SWEEP = Boolean.getBoolean("doppel.sweep");
    private static final int[] VALUES =
            SWEEP ? new int[] {-2, -1, 7, 100_000, Integer.MAX_VALUE, Integer.MIN_VALUE} : new int[] {-2, 100_000};

    private final DoomGame game = new DoomGame(
            Content.builtin(), DoomOptions.of(Mode.DEATHMATCH).withMap("MAP01").with(DoomOptions.WAKE, true));
    private final SavedGame honest = play(Optional.empty(), 150).save();
    private final Set<String> escaped = new TreeSet<>();
    private int refused;

    private SoloRun play(Optional<SavedGame> save, int tics) {
        SoloRun run = new SoloRun(
                game,
                save,
                InputScript.parse("script", "6 50 0 0 fire\n2 50 24 3 use\n").repeated());
        IntStream.range(0, tics).forEach(tic -> run.step());
        return run;
    }

    private void resume(String what, Consumer<World> edit) {
        World world = honest.world().copy();
        edit.accept(world);
        try {
            game.sketch(
                    play(Optional.of(new SavedGame(world, 0, honest.setting(), "")), 12)
                            .world(),
                    8,
                    8);
        } catch (DoppelException clear) {
            refused++;
        } catch (RuntimeException internal) {
            escaped.add(what + ": " + internal);
        }
    }

    private static IntStream rows(Table table) {
        return IntStream.range(0, table.slots()).filter(table::has);
    }

    @Test
    void anyFieldWithAnyValue() {
        for (Table table : honest.world().tables()) {
            for (Field field : table.layout().fields()) {
                boolean counts = field.type() == FieldType.INTEGER || (SWEEP && field.type() != FieldType.TEXT);
                for (int value : counts && table.count() > 0 ? VALUES : new int[0]) {
                    resume(table.layout().name() + "." + field.name() + " = " + value, world -> {
                        Table edited = world.tables().get(table.index());
                        rows(edited).forEach(slot -> edited.set(slot, field.index(), value));
                    });
                }
            }
        }
        assertThat(escaped).isEmpty();
        assertThat(refused).isPositive();
    }

    @Test
    void anyTableWithRowsMissingOrAdded() {
        for (Table table : honest.world().tables()) {
            String name = table.layout().name();
            int index = table.index();
            resume(
                    name + " emptied",
                    world -> rows(table).forEach(world.tables().get(index)::remove));
            resume(name + " less its first", world -> world.tables().get(index).remove(0));
            resume(name + " with zeros", world -> world.tables().get(index).create());
            resume(name + " with a gap", world -> world.tables().get(index).occupy(table.slots() + 5, 1));
        }
        assertThat(escaped).isEmpty();
        assertThat(refused).isPositive();
    }

    @Test
    void theCommandLineNamesTheFileAndTheRow(@TempDir Path folder) throws IOException {
        Table lines = honest.world().table("lines").orElseThrow();
        lines.set(3, lines.layout().field("to").orElseThrow().index(), 100_000);
        Path file = Files.write(folder.resolve("odd.save.zip"), SaveFile.encode(honest, Optional.empty()));

        assertThat(new Shell(folder).refusal("sim", "--load", file)).contains("odd.save.zip", "100000");
        assertThat(new Shell(folder).refusal("verify", file)).contains("odd.save.zip", "100000");
    }
}
