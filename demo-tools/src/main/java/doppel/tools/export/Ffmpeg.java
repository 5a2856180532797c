package doppel.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.InstalledPrograms;
import doppel.common.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ffmpeg program. */
public record Ffmpeg(Path program) {
    private static final int COMPLAINT_CHARACTERS = 300;

    /** The one on the PATH, if there is one. */
    public static Optional<Ffmpeg> installed() {
        return InstalledPrograms.find("ffmpeg").map(Ffmpeg::new);
    }

    /** One run of the program. */
    record Run(Process process, Path log) {
        /** Ends its input, waits for it, and fails with its own words if it did. */
        void await() throws IOException {
            try {
                process.getOutputStream().close();
            } catch (IOException gone) {
                // Its log says why.
            }
            int status = process.onExit().join().exitValue();
            if (status != 0) {
                String said = PlainText.line(new String(Files.readAllBytes(log), UTF_8), COMPLAINT_CHARACTERS);
                throw new DoppelException("ffmpeg failed (" + (said.isEmpty() ? "exit status " + status : said)
                        + "); --png writes pictures and a WAV without it");
            }
        }
    }

    /**
     * Runs in a folder of its own, so that no file name of the user's is ever read as an option or an address.
     *
     * @param arguments separated by spaces
     */
    Run start(Path folder, String arguments) {
        List<String> command =
                new ArrayList<>(List.of(program.toAbsolutePath().toString(), "-loglevel", "error", "-y"));
        command.addAll(List.of(arguments.split(" ")));
        Path log = folder.resolve("ffmpeg.log");
        try {
            return new Run(
                    new ProcessBuilder(command)
                            .directory(folder.toFile())
                            .redirectErrorStream(true)
                            .redirectOutput(log.toFile())
                            .start(),
                    log);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot run", program, e);
        }
    }
}
