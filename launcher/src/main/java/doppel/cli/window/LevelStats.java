package doppel.cli.window;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.mirror.Mirror;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code --levelstat}: a line for each map that is finished, laid out as speedrunners' tools expect. */
final class LevelStats implements Mirror.Listener {
    private final List<String> lines = new ArrayList<>();
    private final Path file;
    private final Consumer<String> warnings;
    private @Nullable DoomWorld playing;
    private long totalSeconds;

    LevelStats(Path file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    /** A save that was made at the tally has been counted before. */
    @Override
    public void baseline(World world) {
        DoomWorld doom = new DoomWorld(world);
        playing = doom.match().isPlaying() ? doom : null;
    }

    @Override
    public void frameApplied() {
        if (playing != null && !playing.match().isPlaying()) {
            lines.add(line(playing));
            playing = null;
            try {
                AtomicFile.write(
                        file,
                        lines.stream()
                                .map(line -> line + System.lineSeparator())
                                .collect(Collectors.joining())
                                .getBytes(StandardCharsets.UTF_8));
            } catch (DoppelException e) {
                warnings.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    /** The total is of each map's whole seconds, as runs are timed. */
    private String line(DoomWorld doom) {
        Match match = doom.match();
        long hundredths = Math.round(match.playedTics() * 100.0 / Definitions.TICS_PER_SECOND);
        totalSeconds += hundredths / 100;
        return String.format(
                Locale.ROOT,
                "%s - %d:%02d.%02d (%d:%02d)  K: %d/%d  I: %d/%d  S: %d/%d%s",
                PlainText.line(match.map()),
                hundredths / 6000,
                hundredths / 100 % 60,
                hundredths % 100,
                totalSeconds / 60,
                totalSeconds % 60,
                match.figure(Match.Figure.KILLS),
                match.figure(Match.Figure.TOTAL_KILLS),
                doom.total(Player.Score.ITEMS),
                match.figure(Match.Figure.TOTAL_ITEMS),
                doom.total(Player.Score.SECRETS),
                match.figure(Match.Figure.TOTAL_SECRETS),
                match.isCheated() ? "  cheated" : "");
    }
}
