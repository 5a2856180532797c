package doppel.cli.files;

import doppel.cli.config.Valid;
import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.tools.inspect.DemoTime;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick a moment of a demo. */
public final class MomentOptions {
    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = Valid.Time.class,
            description = "In a demo: a time such as 1:30, start or end.")
    private @Nullable String at;

    @Option(names = "--tic", paramLabel = "N", description = "In a demo: a tic, as info counts them.")
    private @Nullable Integer tic;

    /** Refuses a moment that the file does not have. */
    public void requireIn(Meta file) {
        frameIn(file, "start");
    }

    /** @param usual the time to take if neither option is given */
    public int frameIn(Meta demo, String usual) {
        if (at != null && tic != null) {
            throw new UsageException("give --at or --tic, not both");
        }
        if (demo.kind() == Meta.Kind.SAVE
                && !(tic == null ? at == null || at.matches("(?i)start|end") : tic == demo.lastTic())) {
            throw new DoppelException(
                    "a save has one moment, tic " + demo.lastTic() + "; --at and --tic are for demos");
        }
        return tic != null ? DemoTime.checked(tic, demo) : DemoTime.frameAt(at != null ? at : usual, demo);
    }
}
