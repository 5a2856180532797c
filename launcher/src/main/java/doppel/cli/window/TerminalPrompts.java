package doppel.cli.window;

import doppel.cli.process.Terminal;
import doppel.client.doom.launch.Browser;

/** Stands in for the window's questions where there is no window yet. It agrees to nothing: consent is given by flags. */
final class TerminalPrompts implements Browser.Prompts {
    private final Terminal terminal;
    private String shown = "";

    TerminalPrompts(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public boolean confirm(String title, String question) {
        terminal.warn(
                question + " To agree, add " + (title.equals("Download") ? "--download" : "--accept-certificate"));
        return false;
    }

    @Override
    public void progress(String what, double fraction) {
        String line = what + ": " + ((int) (fraction * 10)) * 10 + "%";
        if (!line.equals(shown)) {
            shown = line;
            terminal.err().println(line);
        }
    }
}
