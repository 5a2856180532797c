package doppel.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import java.io.BufferedReader;
import java.io.Console;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A command's streams and environment. Results go to standard output; all else goes to standard error. */
public final class Terminal {
    private static final int MESSAGE_CHARACTERS = 2000;
    private static final int STOP_SECONDS = 60;

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Charset charset;
    private final Home home;

    /** Lets the log catch up, so that a result comes after the lines that led to it. */
    private final Runnable awaitLog;

    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final List<Runnable> stoppers = new CopyOnWriteArrayList<>();
    private volatile Map<String, String> environment = System.getenv();
    private volatile boolean failed;
    private volatile boolean json;
    private volatile boolean verbose;

    public Terminal(InputStream in, OutputStream out, OutputStream err, Home home) {
        this(in, out, err, home, UTF_8, () -> {});
    }

    private Terminal(
            InputStream in, OutputStream out, OutputStream err, Home home, Charset charset, Runnable awaitLog) {
        this.awaitLog = awaitLog;
        this.in = in;
        this.charset = charset;
        this.out = new PrintWriter(new OutputStreamWriter(out, charset));
        this.err = new PrintWriter(new OutputStreamWriter(err, charset), true);
        this.home = home;
    }

    public static Terminal ofProcess() {
        // Pipes and files get UTF-8 everywhere. A console on Windows has a code page of its own.
        Console console = System.getProperty("os.name").startsWith("Windows") ? System.console() : null;
        Charset charset = console == null ? UTF_8 : console.charset();
        QueuedOutput results = QueuedOutput.start(System.out, "stdout");
        QueuedOutput log = QueuedOutput.start(System.err, "stderr");
        // The game's threads write the log, so it never waits. Results do, until the process is told to stop.
        log.stopWaiting();
        // The log goes to System.err, which would otherwise turn other scripts into question marks in a C locale.
        System.setErr(new PrintStream(log, true, charset));
        Terminal terminal = new Terminal(System.in, results, System.err, Home.ofProcess(), charset, log::drain);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> terminal.stopAndWait(results), "stopping"));
        return terminal;
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** For a command that runs inside another program. */
    public Terminal withEnvironment(Map<String, String> variables) {
        environment = Map.copyOf(variables);
        return this;
    }

    public void useJson() {
        json = true;
    }

    public boolean isJson() {
        return json;
    }

    public void beVerbose() {
        verbose = true;
    }

    public Home home() {
        return home;
    }

    public BufferedReader in() {
        return new BufferedReader(new InputStreamReader(in, charset));
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** Prints a result: the text for people, or with {@code --json} the fields as one object. */
    public synchronized void result(String text, Map<String, ?> fields) {
        awaitLog.run();
        out.println(json ? JsonText.writeAscii(fields) : text);
        out.flush();
    }

    /** Prints a result whose fields are their own best text. */
    public void result(Map<String, ?> fields) {
        result(
                fields.entrySet().stream()
                        .map(field -> field.getKey() + " " + field.getValue())
                        .collect(Collectors.joining("\n")),
                fields);
    }

    public void warn(String message) {
        err.println("warning: " + PlainText.line(message, MESSAGE_CHARACTERS));
    }

    public void error(String message) {
        err.println("doppel: " + PlainText.line(message, MESSAGE_CHARACTERS));
    }

    /** Reports a loss that the command goes on after, and that its exit status must not hide. */
    public void failAtExit(String message) {
        error(message);
        failed = true;
    }

    /** Reports a failure, and returns the exit status for it. */
    public int fail(Throwable failure) {
        error(explain(failure));
        if (verbose) {
            failure.printStackTrace(err);
        }
        DesktopLauncher.ofProcess()
                .ifPresent(launcher -> launcher.showFailure(PlainText.line(explain(failure), MESSAGE_CHARACTERS)));
        return failure instanceof UsageException ? 2 : 1;
    }

    /** A failure's cause, and what to do, in one line. */
    public static String explain(Throwable failure) {
        List<Throwable> causes =
                Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
        if (causes.stream().anyMatch(Terminal::isMissingGraphics)) {
            return "this package has no graphics or sound; use doppel.jar for that command";
        }
        for (Throwable cause : causes) {
            if (cause instanceof DoppelException) {
                return String.valueOf(cause.getMessage());
            }
            if (cause instanceof OutOfMemoryError) {
                return "out of memory; allow more with -Xmx in JAVA_TOOL_OPTIONS";
            }
        }
        return "internal error: " + failure + "; please report it, with the output of --verbose";
    }

    private static boolean isMissingGraphics(Throwable cause) {
        return cause instanceof NoClassDefFoundError
                && String.valueOf(cause.getMessage()).matches("org/(lwjgl|joml).*");
    }

    /** Makes SIGTERM and Ctrl-C ask the command to finish, and the process end with the command's own status. */
    public void onStop(Runnable stopper) {
        stoppers.add(stopper);
    }

    /** Asks the running command to finish, as a signal does. */
    public void stop() {
        stoppers.forEach(Runnable::run);
    }

    private void stopAndWait(QueuedOutput results) {
        results.stopWaiting();
        boolean stopping = !status.isDone() && !stoppers.isEmpty();
        if (stopping) {
            stop();
            status.completeOnTimeout(1, STOP_SECONDS, TimeUnit.SECONDS).join();
        }
        results.drain();
        awaitLog.run();
        if (stopping) {
            Runtime.getRuntime().halt(status.join());
        }
    }

    /** That of a command which has returned this code. */
    public int exitStatus(int code) {
        return failed && code == 0 ? 1 : code;
    }

    @SuppressWarnings("SystemExitOutsideMain") // The status must be set first, for a signal's hook that is waiting.
    public void exit(int code) {
        status.complete(exitStatus(code));
        System.exit(status.join());
    }
}
