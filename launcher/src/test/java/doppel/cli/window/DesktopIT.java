package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.math.Angles;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The window on desktops that are not the plainest. */
class DesktopIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"400x300, 400x300", "1600x900, 480x360"})
    void onAScaledDesktopWithAStaleWaylandTheWindowOpensAtItsSizeOrAsLargeAsFits(String asked, String opened)
            throws Exception {
        String xprop = Needs.program("xprop").toString();
        VirtualDisplay display = new VirtualDisplay(480, 360);
        new ProcessBuilder(
                        xprop,
                        "-display",
                        display.name(),
                        "-root",
                        "-f",
                        "RESOURCE_MANAGER",
                        "8s",
                        "-set",
                        "RESOURCE_MANAGER",
                        "Xft.dpi: 144")
                .start()
                .waitFor();
        Files.writeString(home.resolve("settings.txt"), "iwad = builtin\nframe-cap = 20\nwindow-size = " + asked);
        ProcessBuilder command = GameWindow.command(home);
        command.environment().putAll(Map.of("WAYLAND_DISPLAY", "wayland-gone", "XDG_SESSION_TYPE", "wayland"));
        try (GameWindow window = new GameWindow(home, command, display)) {
            window.awaitTitle("Main menu");
            assertThat(display.xdotool("search", "--onlyvisible", "--name", "Doppel", "getwindowgeometry"))
                    .contains("Position: 0,0", "Geometry: " + opened);
        }
    }

    /** As it is when the game is started from a terminal. Maps start a player at a multiple of 45 degrees. */
    @Test
    void aPointerOutsideTheWindowDoesNotTurnTheViewAsItIsCaptured() throws Exception {
        VirtualDisplay display = new VirtualDisplay(640, 480);
        display.xdotool("mousemove", "630", "470");
        ProcessBuilder command = GameWindow.command(home, "host", "--iwad=builtin", "--bind=127.0.0.1", "--port=0");
        try (GameWindow window = new GameWindow(home, command, display);
                Witness witness = new Witness(window.awaitTitle("MAP01").address())) {
            Driver player = new Driver(window, witness, "Player");
            int x = player.body().x();
            int y = player.body().y();
            window.eventually("a step").until(() -> {
                window.hold("w", 0.1);
                return player.body().x() != x || player.body().y() != y;
            });
            player.awaitStandstill();
            assertThat(Angles.toDegrees(player.body().angle()) % 45).isZero();
        }
    }

    /** OpenAL's back end that writes a file loses its device when that is a pipe whose reader leaves. */
    @Test
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void musicComesBackAfterTheSoundDeviceWasLost() throws Exception {
        Path pipe = home.resolve("speaker");
        new ProcessBuilder(Needs.program("mkfifo").toString(), pipe.toString())
                .start()
                .waitFor();
        Path config = Files.writeString(
                home.resolve("alsoft.conf"), "sample-type = int16\ndither = false\n[wave]\nfile = " + pipe);
        ProcessBuilder command = GameWindow.command(home);
        command.environment().putAll(Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", config.toString()));
        try (GameWindow window = new GameWindow(home, command)) {
            listenUntilLoud(pipe);
            window.eventually("the loss").until(() -> window.errors().contains("sound device was lost"));
            listenUntilLoud(pipe);
        }
    }

    /** What was still in the pipe, and a file's header, are far less than this. */
    private static void listenUntilLoud(Path pipe) throws IOException {
        try (InputStream speaker = new FileInputStream(pipe.toFile())) {
            byte[] block = new byte[4096];
            for (int loudBytes = 0; loudBytes < 100_000; ) {
                int count = speaker.read(block);
                assertThat(count).as("the device is still open").isPositive();
                for (int index = 0; index < count; index++) {
                    loudBytes += block[index] == 0 ? 0 : 1;
                }
            }
        }
    }
}
