package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.gl.Image;
import doppel.client.playback.DemoPlayer;
import doppel.common.Needs;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.wad.WadReader;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.link.Address;
import doppel.common.math.Fixed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two people at two windows, in Freedoom's MAP01. They start in a hall that leads east, past a cage, to a door. */
class TwoWindowsIT {
    private static final int HALL_Y = -160;
    private static final int CAGE_X = 352;
    private static final int CAGE_Y = 224;
    private static final int DOOR_X = 712;

    @TempDir
    Path folder;

    @Test
    void theGuestSeesTheHostKillAMonsterAndOpenADoor() throws Exception {
        String iwad = Needs.iwad("freedoom2.wad").toString();
        Path demo = folder.resolve("guest.demo.zip");
        String map = withStartsNearTheAction(Path.of(iwad)).toString();
        String[] hosting = {
            "host",
            "--iwad",
            iwad,
            "--file",
            map,
            "--skill",
            "1",
            "--god",
            "--bind",
            "127.0.0.1",
            "--port",
            "0",
            "--no-lan"
        };
        int victim;
        try (GameWindow host = new GameWindow(folder.resolve("host"), hosting)) {
            Address address = host.awaitTitle("MAP01").address();
            String[] joining = {
                "join", address.toString(), "--file", map, "--name", "Guest", "--record", demo.toString()
            };
            try (GameWindow guest = new GameWindow(folder.resolve("guest"), joining);
                    Witness witness = new Witness(address)) {
                guest.whileWaiting(witness::catchUp);
                guest.awaitTitle("MAP01");
                Driver hostsPlayer = new Driver(host, witness, "Player");
                Driver guestsPlayer = new Driver(guest, witness, "Guest");

                victim = killTheCagedMonster(host, hostsPlayer, witness);
                hostsPlayer.walkTo(DOOR_X - 36, HALL_Y + 40, 24);
                hostsPlayer.face(DOOR_X + 100, HALL_Y + 40);
                guestsPlayer.walkTo(DOOR_X - 150, HALL_Y - 30, 30);
                guestsPlayer.face(DOOR_X, HALL_Y - 20);
                Image shut = guest.screenshot();
                assertThat(Pixels.changeInTheMiddle(shut, guest.screenshot())).isLessThan(0.1);

                openTheDoorAndPause(host, witness);
                guest.eventually("the open door in the guest's window")
                        .until(() -> Pixels.changeInTheMiddle(shut, guest.screenshot()) > 0.4);
                host.press("F6");
                guest.eventually("a copy of the save")
                        .until(() -> !copies(guest).isEmpty());
                Image thumbnail = Meta.screenshot(copies(guest).get(0))
                        .flatMap(Image::decode)
                        .orElseThrow();
                Image guestsView = guest.screenshot();
                assertThat(Pixels.changeInTheMiddle(thumbnail, guestsView))
                        .isLessThan(Pixels.changeInTheMiddle(thumbnail, host.screenshot()));

                host.press("Escape End Return Return");
                assertThat(host.awaitExit()).isZero();
                guest.awaitTitle("Disconnected");
                guest.press("Down Return").awaitTitle("MAP01");
                guest.eventually("the save going on in a recorded game")
                        .until(() -> !guest.files("demos", ".demo.zip").isEmpty());
                host.assertLoadedNoAwt();
                guest.assertLoadedNoAwt();
            }
        }
        try (DemoPlayer replay = DemoPlayer.open(demo, DoomSchema.SCHEMA)) {
            replay.seek(replay.meta().lastTic());
            DoomWorld guestsWorld = new DoomWorld(replay.mirror().world());
            assertThat(guestsWorld.things().find(victim).has(Flags.CORPSE)).isTrue();
            assertThat(doorGap(guestsWorld)).isGreaterThan(64);
            assertThat(replay.camera()).isPresent();
        }
    }

    /** A copy of the map in which only the starts have moved, since walking takes real time. */
    private Path withStartsNearTheAction(Path iwad) throws IOException {
        Wad game = WadReader.read("freedoom2.wad", ByteBuffer.wrap(Files.readAllBytes(iwad)));
        Map<String, byte[]> lumps = new LinkedHashMap<>();
        game.lumps().stream()
                .dropWhile(lump -> !lump.name().equals("THINGS"))
                .takeWhile(lump -> !lump.name().equals("MAP02"))
                .forEach(lump -> lumps.put(lump.name(), lump.bytes()));
        ShortBuffer things = ByteBuffer.wrap(lumps.get("THINGS"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        // A thing is x, y, angle, type and flags; the players' starts are types 1 and 2.
        for (int at = 0; at < things.limit(); at += 5) {
            switch (things.get(at + 3)) {
                case 1 -> things.put(at, new short[] {CAGE_X, 0});
                case 2 -> things.put(at, new short[] {DOOR_X - 220, HALL_Y - 30});
                default -> {}
            }
        }
        return new WadBuilder().map("MAP01", lumps).writeTo(folder.resolve("near.wad"));
    }

    private static List<Path> copies(GameWindow guest) {
        return guest.files("saves", "quicksave" + SaveFile.ENDING);
    }

    private static int killTheCagedMonster(GameWindow window, Driver player, Witness witness) {
        Thing monster = witness.doom().things().stream()
                .filter(thing -> thing.has(Flags.COUNTKILL))
                .min(Comparator.comparingLong(
                        thing -> Fixed.distance(thing.x() - Fixed.of(CAGE_X), thing.y() - Fixed.of(CAGE_Y))))
                .orElseThrow();

        window.eventually("a kill").pollInterval(Duration.ofMillis(200)).until(() -> {
            player.turnTowards(Fixed.toDouble(monster.x()), Fixed.toDouble(monster.y()));
            window.click();
            witness.catchUp();
            return monster.has(Flags.CORPSE);
        });
        player.walkTo(CAGE_X + 100, HALL_Y + 20, 40);
        return monster.reference();
    }

    /** The door shuts by itself, so the game is paused to look at it; on a slow machine that may take a second try. */
    private static void openTheDoorAndPause(GameWindow host, Witness witness) {
        assertThat(doorGap(witness.doom())).isZero();
        host.eventually("the door held open").until(() -> {
            host.eventually("a shut door").until(() -> doorGap(witness.doom()) == 0);
            host.press("e").eventually("the door opening").until(() -> doorGap(witness.doom()) > 64);
            host.press("p").eventually("a pause").until(witness::isPaused);
            boolean open = doorGap(witness.doom()) > 64;
            if (!open) {
                host.press("p");
            }
            return open;
        });
    }

    private static int doorGap(DoomWorld doom) {
        Sector door = doom.level().sectorAt(Fixed.of(DOOR_X), Fixed.of(HALL_Y));
        return Fixed.floor(door.ceiling() - door.floor());
    }
}
