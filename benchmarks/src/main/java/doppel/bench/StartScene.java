package doppel.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** From the start of a server's process until it listens, with the class-data archive that the start scripts give it. */
record StartScene(Workbench bench) {
    private static final int LATER_STARTS = 5;

    void run() {
        Path archive = bench.folder.resolve("classes.jsa");
        double first;
        try (Workbench.Served server = bench.serve(List.of(Child.ARCHIVE_PROPERTY + archive), "--map", "MAP12")) {
            first = server.startSeconds();
            server.process().awaitOwnChildren();
        }
        boolean archived = Files.exists(archive);
        List<String> java = archived ? List.of(Child.ARCHIVE_FLAG + archive) : List.of();
        List<Double> seconds = new ArrayList<>();
        List<Double> cpuSeconds = new ArrayList<>();
        for (int start = 0; start < LATER_STARTS; start++) {
            try (Workbench.Served server = bench.serve(java, "--map", "MAP12")) {
                seconds.add(server.startSeconds());
                cpuSeconds.add(server.process().cpuSeconds());
            }
        }
        archive.toFile().delete();
        bench.report(
                "start to listening on MAP12",
                "firstSeconds",
                first,
                "laterSeconds",
                median(seconds),
                "laterCpuSeconds",
                median(cpuSeconds),
                "archive",
                archived);
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
