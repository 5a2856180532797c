package doppel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.archive.SaveFile;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.content.WadReport;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.server.doom.DoomGame;
import doppel.server.running.SoloRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every community map wakes, runs, is saved half-way, and ends as it would have without the save. */
class CommunityMapsTest {
    private static final boolean SWEEP = Boolean.getBoolean("doppel.sweep");
    private static final int TICS = SWEEP ? 350 : 40;

    @TempDir
    Path folder;

    @Test
    void everyMapRunsAndResumes() throws IOException {
        Library library = Library.of(null, List.of(Needs.iwad("freedoom2.wad").getParent()));
        List<Path> files;
        try (Stream<Path> all = Files.list(Needs.corpus())) {
            files = all.filter(file -> file.toString().matches("(?i).*\\.(wad|zip|pk3)"))
                    .sorted()
                    .toList();
        }
        assertThat(files).isNotEmpty();
        for (int i = 0; i < files.size(); i += SWEEP ? 1 : 4) {
            Content content = library.open(null, List.of(files.get(i)));
            for (WadReport.MapSummary map : WadReport.of(library, files.get(i)).maps()) {
                if (SWEEP || map.name().equals(content.firstMap())) {
                    runAndResume(content, map.name(), TICS);
                }
            }
        }
    }

    /** MBF21, DEHEXTRA, ID24 and multiplayer packs. A file with no map plays the IWAD's first. */
    @Test
    void everyModernFileRunsAndResumes() throws IOException {
        Library library = Library.of(null, List.of(Needs.iwad("freedoom2.wad").getParent()));
        List<Path> files;
        try (Stream<Path> all = Files.list(Needs.folder("DOPPEL_MODERN_CORPUS"))) {
            files = all.filter(file -> file.toString().matches("(?i).*\\.(wad|zip|pk3|deh|bex)"))
                    .sorted()
                    .toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Content content = library.open(null, List.of(file));
            runAndResume(content, content.firstMap(), 350);
            assertThat(WadReport.of(library, file).warnings())
                    .as("%s", file)
                    .noneMatch(warning -> warning.matches(".*(MBF21|has Z?MAPINFO|MUSINFO|Hexen format|namespace).*"));
        }
    }

    private void runAndResume(Content content, String map, int tics) throws IOException {
        DoomGame game =
                new DoomGame(content, DoomOptions.of(Mode.COOP).withMap(map).with(DoomOptions.WAKE, true));
        SoloRun straight = run(new SoloRun(game, Optional.empty(), Bots.idle()), tics / 2);
        Path save = Files.write(folder.resolve("half.save.zip"), SaveFile.encode(straight.save(), Optional.empty()));
        SoloRun resumed = new SoloRun(game, Optional.of(SaveFile.read(save, game.schema())), Bots.idle());

        assertThat(run(resumed, tics / 2).world().hash())
                .as("%s of %s", map, content.paths())
                .isEqualTo(run(straight, tics / 2).world().hash());
    }

    private static SoloRun run(SoloRun run, int tics) {
        for (int tic = 0; tic < tics; tic++) {
            run.step();
        }
        return run;
    }
}
