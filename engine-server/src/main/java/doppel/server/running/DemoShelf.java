package doppel.server.running;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A folder of matches' demos that stays under a size. Only files with the names that it gives are ever deleted. */
record DemoShelf(Path folder, long capBytes) {
    private static final Logger LOG = LoggerFactory.getLogger(DemoShelf.class);
    private static final Pattern OWN =
            Pattern.compile("match-\\d{8}-\\d{6}-\\d{3}-.*" + Pattern.quote(DemoRecorder.ENDING));

    /** A file that was written this lately may be that of a room which is empty or paused. */
    private static final long BUSY_MILLIS = 3_600_000;

    /** @param name starts with the time, and may hold a map's name from anyone's file */
    Path fileFor(String name) {
        return folder.resolve("match-" + name.replaceAll("[^\\w-]", "_") + DemoRecorder.ENDING);
    }

    /** Deletes the oldest demos until the rest fit, and says whether they do. It is slow, so keep it off a room's thread. */
    boolean makeRoom() {
        File[] found =
                folder.toFile().listFiles(file -> OWN.matcher(file.getName()).matches());
        List<File> demos =
                Arrays.stream(found == null ? new File[0] : found).sorted().toList();
        long bytes = demos.stream().mapToLong(File::length).sum();
        for (File demo : demos) {
            long length = demo.length();
            if (bytes > capBytes && isFinished(demo) && demo.delete()) {
                LOG.info("deleted {}, to keep the demos under {} MiB", demo, capBytes >> 20);
                bytes -= length;
            }
        }
        return bytes <= capBytes;
    }

    private static boolean isFinished(File demo) {
        try {
            if (Meta.of(demo.toPath()).complete()) {
                return true;
            }
        } catch (DoppelException unreadable) {
            // It has only just been begun, or a crash has left it so.
        }
        return System.currentTimeMillis() - demo.lastModified() > BUSY_MILLIS;
    }
}
