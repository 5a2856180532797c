package doppel.cli.demo;

import doppel.cli.files.ProgressLine;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.archive.Demo;
import doppel.common.archive.Meta;
import doppel.common.archive.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo repair}. */
@Command(name = "repair", description = "Make a clean ZIP of the readable part of a demo that was cut off or damaged.")
public final class RepairCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "The demo.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DEMO",
            description = "The demo to write. Default: in its place, keeping the old file as DEMO.damaged.")
    private @Nullable Path out;

    public RepairCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (isSave()) {
            throw new DoppelException(file + " is a save, and only a demo can be repaired");
        }
        if (out != null) {
            repair(Outputs.apartFrom(file, out));
            Outputs.report(terminal, out);
        } else if (isWhole()) {
            terminal.result(file + " is whole, and was left as it is", Outputs.fields(file, Meta.of(file)));
        } else {
            repairInPlace();
            Outputs.report(terminal, file);
        }
    }

    private boolean isSave() {
        try {
            return Meta.of(file).kind() == Meta.Kind.SAVE;
        } catch (DoppelException damaged) {
            return false;
        }
    }

    private boolean isWhole() {
        try (Demo demo = Demo.open(file)) {
            if (!demo.needsRepair()) {
                demo.verify(Progress.NONE);
            }
            return !demo.needsRepair();
        } catch (DoppelException damaged) {
            return false;
        }
    }

    /** What lies beyond the damage may yet be of use to someone, so the old file is kept. */
    private void repairInPlace() {
        Path kept = file.resolveSibling(file.getFileName() + ".damaged");
        for (int number = 2; Files.exists(kept); number++) {
            kept = file.resolveSibling(file.getFileName() + ".damaged-" + number);
        }
        Path draft = kept.resolveSibling(kept.getFileName() + ".tmp");
        repair(draft);
        try {
            Files.move(file, kept);
            Files.move(draft, file);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot replace", file, e);
        }
    }

    private void repair(Path target) {
        try (ProgressLine progress = new ProgressLine(terminal, "repairing")) {
            Demo.repair(file, target, progress);
            progress.done();
        }
    }
}
