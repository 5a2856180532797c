package doppel.cli.window;

import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.FirstThread;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.screen.FileNames;
import doppel.common.DoppelException;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCutter;
import doppel.common.archive.DemoRecorder;
import doppel.common.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/** Writes the demo viewer's clips: demos among the player's others, and videos in a folder of their own. */
record ClipFiles(Path demos, Path videos) implements ClipWriter {
    /** By name, as that class depends on this package. */
    private static final String MAIN = "doppel.cli.Main";

    private static final String MP4 = ".mp4";
    private static final Pattern PERCENT = Pattern.compile("filming: (\\d+)%");
    private static final int POLL_MILLIS = 200;

    @Override
    public Path writeDemo(Selection clip, Prompts prompts) {
        Path file = unused(demos, clip, DemoRecorder.ENDING);
        try (Demo demo = Demo.open(clip.demo())) {
            DemoCutter.cut(
                    demo,
                    clip.from(),
                    clip.to(),
                    file,
                    ExistingWorlds::pictureOf,
                    share -> prompts.progress("Cutting", share));
        }
        return file;
    }

    private static Path unused(Path folder, Selection clip, String ending) {
        try {
            return FileNames.unused(Files.createDirectories(folder), clip.map(), "_clip" + ending)
                    .toAbsolutePath();
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot make", folder, e);
        }
    }

    /** Runs {@code demo video} in another process, since this one's OpenGL belongs to its window. */
    @Override
    public Path writeVideo(Selection clip, Prompts prompts) {
        Path name = unused(videos, clip, MP4);
        // Whatever a cancelled or failed run leaves goes with this folder.
        Path workshop = name.resolveSibling(".doppel-" + UUID.randomUUID());
        try {
            Path out = Files.createDirectory(workshop).resolve(name.getFileName());
            film(arguments(clip, out), workshop.resolve("log"), prompts);
            // Without ffmpeg it is a folder of pictures.
            Path made = Files.exists(out) ? out : workshop.resolve(PathUtils.getBaseName(out));
            return Files.move(made, name.resolveSibling(made.getFileName()));
        } catch (IOException | InterruptedException e) {
            throw new DoppelException("cannot film the clip: " + e.getMessage(), e);
        } finally {
            FileUtils.deleteQuietly(workshop.toFile());
        }
    }

    private static List<String> arguments(Selection clip, Path out) {
        List<String> arguments = new ArrayList<>(List.of(
                "demo",
                "video",
                clip.demo().toAbsolutePath().toString(),
                "--out=" + out,
                "--from-tic=" + clip.from(),
                "--to-tic=" + clip.to()));
        if (!clip.player().isEmpty()) {
            arguments.add("--player=" + clip.player());
        }
        if (clip.chase()) {
            arguments.add("--chase");
        }
        return arguments;
    }

    private static void film(List<String> arguments, Path log, Prompts prompts)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(FirstThread.command(MAIN, arguments))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                Matcher percent = PERCENT.matcher(lastLine(log));
                prompts.progress("Filming", percent.lookingAt() ? Integer.parseInt(percent.group(1)) / 100.0 : -1);
            }
        } finally {
            // By force, as when asked to stop it would finish a shorter video. Its child is ffmpeg.
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
        if (process.exitValue() != 0) {
            throw new DoppelException("the clip was not filmed: " + lastLine(log));
        }
    }

    private static String lastLine(Path log) throws IOException {
        return TextFile.decode(Files.readAllBytes(log)).lines().reduce("", (earlier, later) -> later);
    }
}
