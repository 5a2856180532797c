package doppel.cli.bench;

import doppel.bench.DemoBench;
import doppel.bench.Workbench;
import doppel.cli.config.Valid;
import doppel.cli.files.ProgressLine;
import doppel.cli.game.OpenedGame;
import doppel.cli.process.Terminal;
import doppel.common.doom.content.Library;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code doppel bench demo}. */
@Command(
        name = "demo",
        sortOptions = false,
        description = "Record a long deathmatch and seek in it; save and load a large map.")
public final class DemoBenchCommand implements Runnable {
    private final Terminal terminal;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            converter = Valid.Positive.class,
            description = "How long the match runs. Default: 60.")
    private int minutes = 60;

    @Option(names = "--iwad", paramLabel = "FILE", description = "The base game. Default: Freedoom Phase 2.")
    private String iwad = Workbench.IWAD;

    @Option(names = "--map", paramLabel = "NAME", description = "The match's map. Default: the first.")
    private @Nullable String map;

    @Option(names = "--keep", paramLabel = "DEMO", description = "Keep the match's demo.")
    private @Nullable Path keep;

    public DemoBenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Library library = terminal.home().library();
        DemoBench bench = new DemoBench(library, iwad, minutes);
        try (ProgressLine progress = new ProgressLine(terminal, "recording")) {
            terminal.result(bench.run(map, keep, share -> show(share, progress), (room, file) -> {
                OpenedGame opened = OpenedGame.of(file, library, terminal::warn);
                room.controls().load(opened.game(), opened.save().orElseThrow());
            }));
        }
    }

    private static void show(double share, ProgressLine progress) {
        if (share < 1) {
            progress.reached(share);
        } else {
            progress.done();
        }
    }
}
