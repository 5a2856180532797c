package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.gl.Image;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFile;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.link.Address;
import doppel.common.math.Fixed;
import doppel.common.state.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the main menu to a hosted game, a save, a restart, that save and a demo, with nothing but the keyboard. */
class MenusByKeysIT {
    private static final String MAIN_MENU = "Main menu - Doppel";

    @TempDir
    Path home;

    @Test
    void hostsSavesQuitsLoadsAndPlaysADemo() throws Exception {
        try (GameWindow window = GameWindow.withSound(home)) {
            window.awaitTitle(MAIN_MENU).press("Down Return").awaitTitle("Host a game");
            // With monsters off, so that on a slow machine none has time to push the player between the two saves.
            window.press("Down Down Down Down Down Down Down Right Home");
            Address address = window.press("Return").awaitTitle("MAP01").address();
            assertThat(address.host()).isEqualTo("127.0.0.1");
            window.press("F10");
            try (Witness witness = new Witness(address)) {
                Driver player = new Driver(window, witness, "Player");
                double x = Fixed.toDouble(player.body().x());
                double y = Fixed.toDouble(player.body().y());
                window.eventually("a few steps").until(() -> {
                    window.hold("w", 0.2);
                    return player.distanceTo(x, y) > 64;
                });
                player.awaitStandstill();
            }
            window.press("t").type("hello there").press("Return");
            save(window, "first");
            window.press("F10 Escape End Return").awaitTitle("Quit?").press("Return");
            assertThat(window.awaitExit()).as(window.errors()).isZero();
            window.assertLoadedNoAwt();
            deleteAutomatic(window.files("saves", SaveFile.ENDING));
        }

        try (GameWindow window = new GameWindow(home)) {
            window.awaitTitle(MAIN_MENU).press("Down Down Down Return").awaitTitle("Load -");
            window.press("Return").awaitTitle("MAP01");
            save(window, "second");
            window.press("Escape End Up Return")
                    .awaitTitle("Leave game?")
                    .press("Return")
                    .awaitTitle(MAIN_MENU);
            assertThat(placeIn("second")).isEqualTo(placeIn("first"));
            deleteAutomatic(window.files("demos", DemoRecorder.ENDING));
            try (DemoPlayer demo =
                    DemoPlayer.open(window.files("demos", DemoRecorder.ENDING).get(0), DoomSchema.SCHEMA)) {
                assertThat(demo.marks()).anyMatch(mark -> mark.text().contains("hello there"));
            }
            window.press("Down Down Down Down Return").awaitTitle("Demos");
            window.press("Return").awaitTitle("Demo of MAP01");
            // Paused at its start, and then played on.
            Image start = window.press("h period Left Left Left Left").screenshot();
            window.press("space")
                    .eventually("the recorded walk")
                    .until(() -> Pixels.changeInTheMiddle(start, window.screenshot()) > 0.2);
            assertThat(window.errors()).doesNotContain("Exception");
            window.assertLoadedNoAwt();
        }
    }

    /** Leaves a list with only what the player made. */
    private static void deleteAutomatic(List<Path> files) throws IOException {
        for (Path file : files) {
            if (file.getFileName().toString().startsWith("auto-")) {
                Files.delete(file);
            }
        }
    }

    private Path saveFile(String name) {
        return home.resolve("saves").resolve(name + SaveFile.ENDING);
    }

    private void save(GameWindow window, String name) {
        window.press("Escape Down Return").awaitTitle("Save -").type(name).press("Return");
        window.eventually("the save").until(() -> Files.exists(saveFile(name)));
    }

    private List<Integer> placeIn(String save) {
        World world = SaveFile.read(saveFile(save), DoomSchema.SCHEMA).world();
        Thing body = Witness.bodyOf("Player", new DoomWorld(world)).orElseThrow();
        return List.of(body.x(), body.y(), body.angle());
    }
}
