package doppel.cli.serve;

import doppel.cli.process.Terminal;
import doppel.server.admin.Console;
import doppel.server.admin.Reply;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletionException;

/** Takes a server's console commands from standard input, one at a time, and prints one reply for each. */
public final class StandardConsole {
    private final Console console;
    private final Terminal terminal;

    private final Runnable afterQuit;

    private StandardConsole(Console console, Terminal terminal, Runnable afterQuit) {
        this.afterQuit = afterQuit;
        this.console = console;
        this.terminal = terminal;
    }

    /** Says where the server listens, and starts reading. The server goes on when the input ends. */
    public static StandardConsole start(Console console, Listening listening, Terminal terminal, Runnable afterQuit) {
        listening.announce(terminal);
        StandardConsole started = new StandardConsole(console, terminal, afterQuit);
        Thread reader = new Thread(started::read, "console");
        reader.setDaemon(true);
        reader.start();
        return started;
    }

    private void read() {
        try (BufferedReader in = terminal.in()) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (!line.isBlank()) {
                    answer(line.replace("\uFEFF", ""));
                }
            }
        } catch (IOException e) {
            terminal.warn("the console is closed: " + e.getMessage());
        }
    }

    private synchronized void answer(String line) {
        try {
            Reply reply = console.run(line).join();
            terminal.result(reply.text(), reply.fields());
            if (reply.fields().containsKey("quit")) {
                afterQuit.run();
            }
        } catch (CompletionException e) {
            String cause = Terminal.explain(e.getCause() == null ? e : e.getCause());
            terminal.result("error: " + cause, Map.of("error", cause));
        }
    }

    /** Waits for a reply that is being made, such as the one to {@code quit}. */
    synchronized void finish() {
        terminal.out().flush();
    }
}
