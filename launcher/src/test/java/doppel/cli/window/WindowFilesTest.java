package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.game.AutomaticDemos;
import doppel.cli.net.Dots;
import doppel.cli.net.Testbed;
import doppel.cli.process.Home;
import doppel.client.doom.DoomClient;
import doppel.client.doom.launch.SessionFiles;
import doppel.client.doom.launch.WindowSession;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.StoredFile;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Setting;
import doppel.common.link.Faults;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a window keeps by itself: automatic demos and a guest's copies of saves. */
class WindowFilesTest {
    private static final Setting FIRST_MAP = new Setting("MAP01", "coop", List.of());

    @TempDir
    Path folder;

    private Path record(AutomaticDemos demos, String lineage, int minute) {
        GameIdentity game = new GameIdentity(lineage, 0);
        Path file = demos.next(game);
        try (DemoRecorder recorder = new DemoRecorder(file, Meta.Kind.SERVER_DEMO, game)) {
            recorder.begin(new World(Dots.SCHEMA), FIRST_MAP, Moment.START, 0);
        }
        assertThat(file.toFile().setLastModified(60_000L * minute)).isTrue();
        return file;
    }

    @Test
    void automaticDemosRotateWithinAGameAndSpareOneThatIsTakenOver() {
        AutomaticDemos demos = new AutomaticDemos(folder);
        Path watched = record(demos, "campaign", 1);
        for (int minute = 2; minute < 10; minute++) {
            record(demos, "test", minute);
        }
        assertThat(folder.toFile().list()).hasSize(1 + 5);

        demos.spare(watched);
        for (int minute = 10; minute < 45; minute++) {
            record(demos, "game " + minute, minute);
        }
        assertThat(Meta.of(watched).identity().lineage()).isEqualTo("campaign");
        assertThat(folder.toFile().list()).hasSize(1 + 30 + 1);
    }

    private List<StoredFile> copiesOf(Mode mode, boolean asked) {
        Game doom = new DoomGame(Content.builtin(), DoomOptions.of(mode));
        Testbed bed = new Testbed(
                doom,
                new DoomClient(Home.at(folder).library()),
                RoomSettings.DEFAULT,
                Optional.empty(),
                folder.resolve("host"),
                1);
        SaveFolder own = new SaveFolder(folder.resolve(mode.label() + asked));
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        try (WindowSession session =
                new WindowSession(ann.client(), new SessionFiles(own, false, folder), Optional::empty, () -> {})) {
            session.keepEveryCopyIf(() -> asked);
            bed.room.saves().save("half").join();
            bed.run(4);
        }
        return own.list();
    }

    @Test
    void aGuestKeepsCopiesOfACampaignAndOfAMatchOnlyIfAsked() {
        assertThat(copiesOf(Mode.COOP, false)).hasSize(1);
        assertThat(copiesOf(Mode.DEATHMATCH, false)).isEmpty();
        assertThat(copiesOf(Mode.DEATHMATCH, true)).hasSize(1);
    }
}
