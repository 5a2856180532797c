package doppel.cli.process;

import doppel.common.DoppelException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * macOS lets only a process's first thread have a window, and Java runs {@code main} there only if it is started with
 * a flag that no jar can set. So a process that lacks the flag starts another that has it.
 */
public final class FirstThread {
    private static final String FLAG = "-XstartOnFirstThread";
    private static final String RESTARTED = "doppel.restarted";

    private FirstThread() {}

    public static boolean needsRestart() {
        // Java's launcher sets this variable when it is given the flag.
        return System.getProperty("os.name").startsWith("Mac")
                && !Boolean.getBoolean(RESTARTED)
                && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        == null;
    }

    /** Runs the program again with this process's options and streams, and returns its exit status. */
    public static int restart(Terminal terminal, Class<?> main, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        // Without -jar the manifest is not read, so its leave to load native libraries is given here.
        command.addAll(List.of(FLAG, "-D" + RESTARTED + "=true", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command).inheritIO().start();
            terminal.onStop(process::destroy);
            return process.onExit().join().exitValue();
        } catch (IOException e) {
            return terminal.fail(new DoppelException(
                    "cannot start Java again (" + e.getMessage() + "); run java with " + FLAG + " instead", e));
        }
    }
}
