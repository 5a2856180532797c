package doppel.cli.sim;

import static java.util.Objects.requireNonNull;

import doppel.cli.config.Valid;
import doppel.cli.game.OpenedGame;
import doppel.cli.game.PilotOptions;
import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.running.Jpeg;
import doppel.server.running.SoloRun;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code doppel sim}. */
@Command(name = "sim", sortOptions = false, description = "Run one player with no network, as fast as possible.")
public final class SimCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private PilotOptions piloting = new PilotOptions();

    @Option(
            names = "--tics",
            paramLabel = "N",
            converter = Valid.Count.class,
            description = "How many tics to run. Default: the script's length.")
    private @Nullable Integer tics;

    @Option(names = "--trace", description = "Print the player's position after each tic, as TSV.")
    private boolean trace;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game at the end.")
    private @Nullable Path save;

    @Option(names = "--record", paramLabel = "DEMO", description = "Record the run as a server demo.")
    private @Nullable Path record;

    private @Nullable DoomWorld traced;

    public SimCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Optional<InputScript> script = piloting.script();
        int count = tics != null ? tics : script.map(InputScript::tics).orElse(0);

        Storage storage = new Storage(new SaveFolder(terminal.home().saves()), Jpeg::encode);
        OpenedGame opened = world.open(terminal, storage.saves(), () -> 0, false);
        SoloRun run = new SoloRun(
                opened.game(), opened.save(), script.map(InputScript::once).orElseGet(() -> piloting.mind(0, false)));
        Optional<DemoRecorder> recorder = Optional.ofNullable(record).map(file -> run.record(file, storage));
        double seconds;
        try {
            seconds = simulate(run, count);
        } finally {
            recorder.ifPresent(DemoRecorder::close);
        }
        if (save != null) {
            SaveFile.write(save, run.save().with(opened.room()), storage.picture(opened.game(), run.world()));
        }
        recorder.flatMap(DemoRecorder::failure).ifPresent(failure -> {
            throw failure;
        });
        if (!trace) {
            report(run, count == 0 ? 0 : Math.round(count / seconds));
        }
    }

    private double simulate(SoloRun run, int count) {
        if (trace) {
            terminal.out().print("tic\tx\ty\tz\n");
        }
        long started = System.nanoTime();
        for (int tic = 0; tic < count; tic++) {
            run.step();
            if (trace) {
                printPosition(run);
            }
        }
        return (System.nanoTime() - started) / 1e9;
    }

    private void printPosition(SoloRun run) {
        if (traced == null || traced.world() != run.world()) {
            traced = new DoomWorld(run.world());
        }
        Thing body = requireNonNull(
                requireNonNull(traced.playerIn(run.seat().reference())).body());
        terminal.out()
                .printf(
                        Locale.ROOT,
                        "%d\t%.3f\t%.3f\t%.3f\n",
                        run.frame(),
                        Fixed.toDouble(body.x()),
                        Fixed.toDouble(body.y()),
                        Fixed.toDouble(body.z()));
    }

    private void report(SoloRun run, long ticsPerSecond) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("tic", run.frame());
        fields.put("hash", HexFormat.of().toHexDigits(run.world().hash()));
        fields.put("map", run.summary().map());
        fields.putAll(run.summary().counts());
        fields.put("ticsPerSecond", ticsPerSecond);
        terminal.result(fields);
    }
}
