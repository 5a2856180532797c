package doppel.cli.files;

import doppel.cli.process.Terminal;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.state.Audience;
import doppel.tools.inspect.WorldDump;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code doppel dump}. */
@Command(
        name = "dump",
        description = "Print the world in a save, or at a moment of a demo (by default its end), as JSON.")
public final class DumpCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A save or a demo.")
    private Path file = Path.of("");

    @Mixin
    private MomentOptions moment = new MomentOptions();

    public DumpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Meta meta = Meta.of(file);
        if (meta.kind() == Meta.Kind.SAVE) {
            WorldDump.write(SaveFile.read(file).world(), moment.frameIn(meta, "end"), Audience.SERVER, terminal.out());
        } else {
            try (Demo demo = Demo.open(file)) {
                DemoCursor cursor = new DemoCursor(demo, demo.schema());
                cursor.seek(moment.frameIn(demo.meta(), "end"));
                Audience clearance = meta.kind() == Meta.Kind.SERVER_DEMO ? Audience.SERVER : Audience.OWNER;
                WorldDump.write(cursor.mirror().world(), cursor.position(), clearance, terminal.out());
            }
        }
        terminal.out().println();
        return 0;
    }
}
