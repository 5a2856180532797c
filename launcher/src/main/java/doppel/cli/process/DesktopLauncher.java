package doppel.cli.process;

import doppel.client.finding.RoomLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import org.slf4j.LoggerFactory;

/** The file in a package that a player double-clicks. What it starts has no console. */
public record DesktopLauncher(Path file) {
    private static final String REGISTRY_KEY = "HKCU\\Software\\Classes\\" + RoomLink.SCHEME;
    private static final String DESKTOP_FILE = "doppel.desktop";

    /** The one that started this process, if any did. */
    public static Optional<DesktopLauncher> ofProcess() {
        return Optional.of(System.getProperty("doppel.launcher", ""))
                .filter(name -> !name.isEmpty())
                .map(name -> new DesktopLauncher(Path.of(name)));
    }

    public boolean isWindows() {
        return file.toString().endsWith(".exe");
    }

    /** Windows throws away what a program with no console prints, where other desktops log it. */
    void showFailure(String message) {
        if (isWindows()) {
            // Unlike a label, a text area never takes a server's words for HTML.
            JTextArea text = new JTextArea(message, 5, 50);
            text.setLineWrap(true);
            text.setWrapStyleWord(true);
            text.setEditable(false);
            JOptionPane.showMessageDialog(null, text, "Doppel has stopped", JOptionPane.ERROR_MESSAGE);
        }
    }

    /** Makes this user's desktop open links with it. It is done at each start, since the folder may have moved. */
    public void claimLinks(Home home) {
        try {
            if (isWindows()) {
                SystemTool.run("reg", "add", REGISTRY_KEY, "/f", "/v", "URL Protocol", "/d", "URL:Doppel");
                SystemTool.run(
                        "reg",
                        "add",
                        REGISTRY_KEY + "\\shell\\open\\command",
                        "/f",
                        "/ve",
                        "/d",
                        "\\\"" + file + "\\\" \\\"%1\\\"");
            } else {
                Path applications = Files.createDirectories(home.data().resolveSibling("applications"));
                Files.writeString(applications.resolve(DESKTOP_FILE), desktopEntry());
                SystemTool.run("xdg-mime", "default", DESKTOP_FILE, "x-scheme-handler/" + RoomLink.SCHEME);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(DesktopLauncher.class).warn("links will not open Doppel: {}", e.getMessage());
        }
    }

    /** The Desktop Entry Specification escapes a quoted path twice: as an argument, then as a value. */
    String desktopEntry() {
        String quoted = file.toString()
                .replaceAll("[\"`$\\\\]", "\\\\$0")
                .replace("\\", "\\\\")
                .replace("%", "%%");
        return """
                [Desktop Entry]
                Type=Application
                Name=Doppel
                Categories=Game;ActionGame;
                Exec="%s" %%u
                MimeType=x-scheme-handler/%s;
                """.formatted(quoted, RoomLink.SCHEME);
    }
}
