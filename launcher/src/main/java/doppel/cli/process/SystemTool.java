package doppel.cli.process;

import java.io.IOException;

/** Runs one of the system's own programs to its end, quietly. */
final class SystemTool {
    private SystemTool() {}

    static void run(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " failed");
        }
    }
}
