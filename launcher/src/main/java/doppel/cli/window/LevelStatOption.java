package doppel.cli.window;

import doppel.cli.process.Terminal;
import doppel.client.doom.launch.Session;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Whether each finished map is noted in a file. */
final class LevelStatOption {
    @Option(
            names = "--levelstat",
            description = "Write each finished map's time, kills, items and secrets to levelstat.txt, here.")
    private boolean wanted;

    Session watching(Session session, Terminal terminal) {
        if (wanted) {
            session.client()
                    .mirror()
                    .addListener(new LevelStats(Path.of("levelstat.txt").toAbsolutePath(), terminal::warn));
        }
        return session;
    }
}
