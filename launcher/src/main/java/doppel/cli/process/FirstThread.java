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
        return isMac()
                && !Boolean.getBoolean(RESTARTED)
                && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        == null;
    }

    /** Runs the program again with this process's options and streams, and returns its exit status. */
    public static int restart(Terminal terminal, Class<?> main, String... arguments) {
        try {
            Process process = new ProcessBuilder(command(main.getName(), List.of(arguments)))
                    .inheritIO()
                    .start();
            terminal.onStop(process::destroy);
            return process.onExit().join().exitValue();
        } catch (IOException e) {
            return terminal.fail(new DoppelException(
                    "cannot start Java again (" + e.getMessage() + "); run java with " + FLAG + " instead", e));
        }
    }

    /** The command line of another process like this one, which may have a window of its own on any system. */
    public static List<String> command(String mainClass, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        if (isMac()) {
            command.addAll(List.of(FLAG, "-D" + RESTARTED + "=true"));
        }
        // Without -jar the manifest is not read, so its leave to load native libraries is given here.
        command.add("--enable-native-access=ALL-UNNAMED");
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        command.addAll(arguments);
        return command;
    }

    private static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }
}
