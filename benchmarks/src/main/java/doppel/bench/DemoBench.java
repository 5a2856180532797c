package doppel.bench;

import static doppel.bench.Gauges.rounded;

import doppel.client.playback.DemoPlayer;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.Progress;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ObituaryEvent;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.room.Saving;
import doppel.server.running.Jpeg;
import doppel.server.running.SoloRun;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * Records a long match, seeks in it, saves and loads. Each time is given by the clock and as CPU time, which a busy
 * machine does not stretch.
 */
public final class DemoBench {
    private static final String SAVE_MAP = "MAP12";
    private static final int PLAYERS = 8;
    private static final int MOST_SEEKS = 500;
    private static final int SEEKS_PER_MINUTE = 50;
    private static final int SEEKS_PER_STEP_BACK = 5;
    private static final int SAVES = 20;
    private static final int HEAP_SAMPLES = 5;
    private static final Duration SLICE = Duration.ofSeconds(12);
    private static final int SLICES_PER_MINUTE = 5;

    private final Map<String, Object> figures = new LinkedHashMap<>();
    private final Library library;
    private final Content content;
    private final int minutes;

    public DemoBench(Library library, String iwad, int minutes) {
        this.library = library;
        this.content = library.open(iwad, List.of());
        this.minutes = minutes;
    }

    /**
     * @param map where the match is played; null for the first
     * @param keep where its demo stays, if anywhere
     * @param recording is told how much of the match has been played
     * @param load loads a save into a room as the command does, which is what is timed
     */
    public Map<String, Object> run(
            @Nullable String map, @Nullable Path keep, Progress recording, BiConsumer<Room, Path> load) {
        try (ScratchFolder scratch = ScratchFolder.create()) {
            Path folder = scratch.path();
            Path demo = keep == null ? folder.resolve("match" + DemoRecorder.ENDING) : keep;
            record(map == null ? content.firstMap() : map, demo, recording);
            seek(demo);
            saveAndLoad(new SaveFolder(folder), load);
        }
        return figures;
    }

    private void record(String played, Path demo, Progress progress) {
        RecordedMatch match = new RecordedMatch(library, content, played, PLAYERS, demo);
        List<Double> heap = new ArrayList<>();
        long slices = (long) minutes * SLICES_PER_MINUTE;
        for (long slice = 1; slice <= slices; slice++) {
            match.play(SLICE);
            progress.reached((double) slice / slices);
            if (slice % (slices / HEAP_SAMPLES) == 0) {
                heap.add(rounded(Gauges.liveBytes() / 1e6));
            }
        }
        long started = System.nanoTime();
        match.finish();
        figures.put("map", played);
        figures.put("playerCount", PLAYERS);
        figures.put("minutes", minutes);
        figures.put("finishMillis", rounded((System.nanoTime() - started) / 1e6));
        figures.put("demoMegabytes", rounded(demo.toFile().length() / 1e6));
        figures.put("heapMegabytesAtEachFifth", heap);
    }

    private void seek(Path demo) {
        try (DemoPlayer player = DemoPlayer.open(demo, DoomSchema.SCHEMA)) {
            Meta meta = player.meta();
            figures.put(
                    "deaths",
                    player.marks().stream()
                            .filter(mark -> mark.kind().equals(ObituaryEvent.LAYOUT.name()))
                            .count());
            SplittableRandom random = new SplittableRandom(1);
            int seeks = (int) Math.min(MOST_SEEKS, (long) minutes * SEEKS_PER_MINUTE);
            time("seek", seeks, () -> player.seek(random.nextInt(meta.firstTic(), meta.lastTic() + 1)), () -> {});
            player.seek(meta.lastTic());
            time("stepBack", seeks / SEEKS_PER_STEP_BACK, () -> player.step(-1), () -> {});
        }
    }

    private void saveAndLoad(SaveFolder saves, BiConsumer<Room, Path> load) {
        String saved = content.hasMap(SAVE_MAP) ? SAVE_MAP : content.firstMap();
        DoomGame game = new DoomGame(
                content,
                DoomOptions.of(Mode.COOP)
                        .withMap(saved)
                        .with(DoomOptions.WAKE, true)
                        .with(DoomOptions.GOD, true));
        SoloRun fight = new SoloRun(game, Optional.empty(), Bots.fight(1));
        IntStream.range(0, 10 * DoomSchema.SCHEMA.ticsPerSecond()).forEach(tic -> fight.step());

        Storage storage = new Storage(saves, Jpeg::encode);
        Queue<Runnable> worker = new ArrayDeque<>();
        Room room = new Room(game, Optional.of(fight.save()), RoomSettings.DEFAULT, storage, worker::add);
        List<CompletableFuture<Saving.Saved>> written = new ArrayList<>();
        figures.put("saveMap", saved);
        time("saveHold", SAVES, () -> written.add(room.saves().save("bench")), () -> runAll(worker));
        Path file = written.get(SAVES - 1).join().file();
        figures.put("saveKilobytes", rounded(file.toFile().length() / 1e3));
        time("load", SAVES, () -> load.accept(room, file), worker::clear);
    }

    private static void runAll(Queue<Runnable> tasks) {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }

    /** Every round counts, also the first, in which the code is cold. */
    private void time(String name, int rounds, Runnable timed, Runnable afterwards) {
        Histogram clock = new Histogram(3);
        Histogram cpu = new Histogram(3);
        for (int round = 0; round < rounds; round++) {
            long cpuBefore = Gauges.threadCpuNanos();
            long before = System.nanoTime();
            timed.run();
            clock.recordValue(System.nanoTime() - before);
            cpu.recordValue(Gauges.threadCpuNanos() - cpuBefore);
            afterwards.run();
        }
        figures.put(name + "Millis", percentiles(clock));
        figures.put(name + "CpuMillis", percentiles(cpu));
    }

    private static Map<String, Double> percentiles(Histogram nanos) {
        return new TreeMap<>(Map.of(
                "p50",
                rounded(nanos.getValueAtPercentile(50) / 1e6),
                "p99",
                rounded(nanos.getValueAtPercentile(99) / 1e6)));
    }
}
