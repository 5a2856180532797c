package doppel.server.running;

import doppel.common.DoppelException;
import doppel.common.archive.Recorders;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a room keeps of each match if it is asked to: a line in a file of results, and a demo. */
public final class MatchRecords implements Change.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(MatchRecords.class);
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final RunningGame running;
    private final String room;
    private final Storage storage;
    private final Executor worker;
    private final Recorders recorders = new Recorders();
    private @Nullable Path results;
    private @Nullable DemoShelf shelf;
    private @Nullable Recording recording;
    private @Nullable World world;
    private CompletableFuture<Boolean> fits = CompletableFuture.completedFuture(true);
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
    private boolean awaitingStart;
    private int frames;

    public MatchRecords(RunningGame running, String room, Storage storage, Executor worker) {
        this.running = running;
        this.room = room;
        this.storage = storage;
        this.worker = worker;
    }

    /** Fails now if the file cannot be written, and not when the first match is over. */
    public void keepResultsIn(Path file) {
        append(file, "");
        results = file;
    }

    public void keepDemosIn(Path folder, long capBytes) {
        shelf = new DemoShelf(folder, capBytes);
    }

    public void report(Map<String, ? extends @Nullable Object> result) {
        Path file = results;
        if (file == null) {
            return;
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(result);
        fields.put("room", room);
        fields.put("time", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
        if (recording != null) {
            fields.put("demo", String.valueOf(recording.recorder().file().getFileName()));
        }
        String line = JsonText.write(fields);
        written = CompletableFuture.runAsync(() -> append(file, line + "\n"), worker)
                .exceptionally(failure -> {
                    LOG.warn(
                            "{}; the result was {}",
                            Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage(),
                            line);
                    return null;
                });
    }

    /** A last line that a crash or an editor left open is ended first, so that it spoils no other. */
    private static void append(Path file, String text) {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
            boolean ended = true;
            if (Files.isRegularFile(file) && Files.size(file) > 0) {
                try (InputStream in = Files.newInputStream(file)) {
                    in.skipNBytes(Files.size(file) - 1);
                    ended = in.read() == '\n';
                }
            }
            Files.writeString(
                    file,
                    (ended || text.isEmpty() ? "" : "\n") + text,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write results to", file, e);
        }
    }

    @Override
    public void changed(Change change) {
        if (recording != null && world == running.world()) {
            recording.changed(change);
        }
    }

    /** Call it after the frame's commit, while its events are in the outbox. */
    public void frame(Moment now) {
        DemoShelf kept = shelf;
        if (kept == null) {
            return;
        }
        boolean newSecond = frames++ % running.game().schema().ticsPerSecond() == 0;
        if (world != running.world()) {
            world = running.world();
            follow(kept);
        } else if (recording != null) {
            recording.frame(now, running.outbox());
        } else if (awaitingStart && newSecond) {
            follow(kept);
        }
        if (recording != null && newSecond && fits.isDone()) {
            watchSize(kept, recording.recorder().file());
        }
    }

    /** A warm-up is not recorded, and the rounds of a match share one demo. */
    private void follow(DemoShelf kept) {
        int round = running.scoreline().round();
        if (recording != null && round > 1) {
            recording.restart(running);
            return;
        }
        end();
        awaitingStart = round == 0;
        if (!awaitingStart) {
            String name = String.join(
                    "-", STAMP.format(Instant.now()), room, running.summary().map());
            try {
                recording = new Recording(
                        recorders.switchTo(Recording.recorderFor(kept.fileFor(name), running)), running, storage);
                fits = CompletableFuture.completedFuture(true);
            } catch (DoppelException e) {
                LOG.warn("{}: this match is not recorded: {}", room, e.getMessage());
            }
        }
    }

    private void watchSize(DemoShelf kept, Path file) {
        if (fits.join()) {
            fits = CompletableFuture.supplyAsync(kept::makeRoom, worker);
        } else {
            LOG.warn("{}: {} ends here, as the demos being made fill all the room that there is for them", room, file);
            end();
        }
    }

    private void end() {
        recording = null;
        recorders.end();
    }

    /** Ends the demo. The future ends once all files are finished. */
    public CompletableFuture<Void> finish() {
        DemoShelf kept = shelf;
        shelf = null;
        recording = null;
        return CompletableFuture.allOf(
                written, recorders.finish().handle((done, logged) -> kept == null || kept.makeRoom()));
    }
}
