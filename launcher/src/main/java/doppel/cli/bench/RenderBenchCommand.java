package doppel.cli.bench;

import static java.util.Objects.requireNonNullElse;

import doppel.bench.RenderBench;
import doppel.bench.Workbench;
import doppel.cli.process.Terminal;
import doppel.common.doom.content.Content;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code doppel bench render}. */
@Command(
        name = "render",
        sortOptions = false,
        description = "Time a walk through a map, beside dsda-doom's OpenGL renderer if that is installed.")
public final class RenderBenchCommand implements Runnable {
    private static final String USUAL_MAP = "MAP15";

    private final Terminal terminal;

    @Option(
            names = "--iwad",
            paramLabel = "FILE",
            description = "The base game. Default: Freedoom Phase 2, or one that fits the files.")
    private @Nullable String iwad;

    @Option(names = "--file", paramLabel = "FILE", description = "A WAD to add. May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to walk. Default: MAP15, or the first of the files.")
    private @Nullable String map;

    @Option(
            names = "--inputs",
            paramLabel = "FILE",
            description = "The walk. Freedoom's MAP15 and MAP12 have their own; other maps get a turn on the spot.")
    private @Nullable Path inputs;

    @Option(names = "--monsters", negatable = true, description = "Have monsters. Default: only with --file.")
    private @Nullable Boolean monsters;

    @Option(names = "--no-peer", description = "Do not run dsda-doom.")
    private boolean noPeer;

    public RenderBenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Content content =
                terminal.home().library().open(iwad == null && files.isEmpty() ? Workbench.IWAD : iwad, files);
        content.warnings().forEach(terminal::warn);
        String usualMap = files.isEmpty() && content.hasMap(USUAL_MAP) ? USUAL_MAP : content.firstMap();
        boolean withMonsters = requireNonNullElse(monsters, !files.isEmpty());
        terminal.result(RenderBench.run(
                content, requireNonNullElse(map, usualMap), withMonsters, inputs, !noPeer, terminal::warn));
    }
}
