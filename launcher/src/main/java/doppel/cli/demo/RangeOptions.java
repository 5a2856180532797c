package doppel.cli.demo;

import doppel.cli.config.Valid;
import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.tools.inspect.DemoTime;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that pick a part of a demo. By default it is all of it. */
final class RangeOptions {
    /** From one frame number to another, with both. */
    record Range(int from, int to) {}

    @Option(
            names = "--from",
            paramLabel = "TIME",
            converter = Valid.Time.class,
            description = "Where to start, such as 1:30. Default: the start.")
    private @Nullable String from;

    @Option(
            names = "--to",
            paramLabel = "TIME",
            converter = Valid.Time.class,
            description = "Where to stop. Default: the end.")
    private @Nullable String to;

    @Option(names = "--from-tic", paramLabel = "N", description = "Where to start, as info counts tics.")
    private @Nullable Integer fromTic;

    @Option(names = "--to-tic", paramLabel = "N", description = "Where to stop, as info counts tics.")
    private @Nullable Integer toTic;

    Range in(Meta demo) {
        Range range = new Range(frame("--from", from, fromTic, "start", demo), frame("--to", to, toTic, "end", demo));
        if (range.to() < range.from()) {
            throw new DoppelException(
                    "the range ends (tic " + range.to() + ") before it starts (tic " + range.from() + ")");
        }
        return range;
    }

    private static int frame(String option, @Nullable String time, @Nullable Integer tic, String usual, Meta demo) {
        if (time != null && tic != null) {
            throw new UsageException("give " + option + " or " + option + "-tic, not both");
        }
        return tic != null ? DemoTime.checked(tic, demo) : DemoTime.frameAt(time != null ? time : usual, demo);
    }
}
