package doppel.cli;

import static java.util.Objects.requireNonNull;

import doppel.cli.process.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = {"Print the script that completes commands in Bash and Zsh.", "Use: source <(doppel completion)"})
public final class CompletionCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    public CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        CommandLine root = requireNonNull(spec).root().commandLine();
        terminal.out().print(AutoComplete.bash(root.getCommandName(), root));
    }
}
