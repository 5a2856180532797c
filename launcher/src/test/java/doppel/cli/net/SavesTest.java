package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SaveWriter;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Faults;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.server.game.RoomSettings;
import doppel.server.room.Saving;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
    @TempDir
    Path folder;

    private Testbed resumed(Path file) {
        Dots dots = new Dots(0);
        return new Testbed(dots, dots, RoomSettings.DEFAULT, Optional.of(SaveFile.read(file, Dots.SCHEMA)), folder, 2);
    }

    private static List<Integer> body(World world, Testbed.Guest guest) {
        Dots.Dot dot = Dots.dotOf(world, guest.seat()).orElseThrow();
        return List.of(dot.x(), dot.y(), dot.steps());
    }

    private static Testbed.Guest walker(Testbed bed, String name) {
        Testbed.Guest guest = bed.join(name, Faults.lag(50, 10));
        guest.client().steerWith((world, seat) -> () -> new int[] {3, 1});
        bed.run(1);
        guest.client().steerWith((world, seat) -> () -> new int[2]);
        bed.run(0.5);
        return guest;
    }

    @Test
    void aGuestsCopyGivesEachTheirOwnBodyInAnyOrder() {
        Testbed bed = Testbed.ofDots(50, RoomSettings.DEFAULT, folder.resolve("host"));
        Testbed.Guest ann = walker(bed, "Ann");
        Testbed.Guest bob = walker(bed, "Bob");
        SaveFolder bobs = new SaveFolder(folder.resolve("guest"));
        bob.client()
                .onSaveCopy(copy -> new SaveWriter(bobs).keep(copy, Optional.of(new byte[] {1, 2, 3}), meta -> true));
        long hash = bed.room.world().hash();
        bed.room.saves().save("together").join();
        bed.run(1);

        Path copy = bobs.find("together");
        assertThat(SaveFile.read(copy).world().hash()).isEqualTo(hash);
        assertThat(Meta.screenshot(copy)).contains(new byte[] {1, 2, 3});
        assertThat(Meta.of(copy).players()).containsExactly("Ann", "Bob");
        Testbed next = resumed(copy);
        Testbed.Guest impostor = next.connect(Login.of("Ann", PlayerKey.generate()), Faults.NONE);
        next.awaitPlay(impostor);
        Testbed.Guest bobAgain = next.join("Bob", Faults.NONE);
        Testbed.Guest annAgain = next.join("Ann", Faults.NONE);

        assertThat(body(annAgain.world(), annAgain)).isEqualTo(body(bed.room.world(), ann));
        assertThat(body(bobAgain.world(), bobAgain)).isEqualTo(body(bed.room.world(), bob));
        assertThat(body(impostor.world(), impostor).get(2)).isZero();
    }

    @Test
    void aLoadInMidGameNeedsNoReconnecting() {
        Testbed bed = Testbed.ofDots(50, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = walker(bed, "Ann");
        List<Integer> saved = body(bed.room.world(), ann);
        Saving.Saved save = bed.room.saves().save("early").join();
        Testbed.Guest bob = walker(bed, "Bob");
        ann.client().steerWith((world, seat) -> () -> new int[] {5, 5});
        bed.run(1);
        ann.client().steerWith((world, seat) -> () -> new int[2]);

        bed.room.controls().load(bed.room.game(), SaveFile.read(save.file(), Dots.SCHEMA));

        bed.assertConverges(List.of(ann, bob));
        assertThat(body(ann.world(), ann)).isEqualTo(saved);
        assertThat(ann.client().mirror().moment().frame()).isGreaterThan(save.frame() + 70);
    }

    @Test
    void theHostCanHandABodyToSomeoneWhoLostTheirKey() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = walker(bed, "Ann");
        List<Integer> left = body(bed.room.world(), ann);
        ann.client().close();
        Testbed.Guest anew = bed.join("Anew", Faults.NONE);

        bed.room.controls().giveBody("Ann", "Anew");

        bed.assertConverges(List.of(anew));
        assertThat(body(anew.world(), anew)).isEqualTo(left);
        assertThat(Seat.in(bed.room.world()).count()).isEqualTo(1);
    }

    @Test
    void aKnownNameWithAnotherKeyGetsNoBodyUnaskedButIsToldHow() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = walker(bed, "Ann");
        List<Integer> left = body(bed.room.world(), ann);
        assertThat(ann.chat()).containsExactly("Ann joined");
        ann.client().close();
        bed.run(1);

        Testbed.Guest anew = bed.connect(Login.of("Ann", PlayerKey.generate()), Faults.NONE);
        bed.assertConverges(List.of(anew));
        assertThat(body(anew.world(), anew)).isNotEqualTo(left);
        assertThat(anew.chat()).last().asString().contains("an earlier Ann", "ask the host");

        bed.room.controls().giveBody("Ann", "Ann");
        bed.assertConverges(List.of(anew));
        assertThat(body(anew.world(), anew)).isEqualTo(left);
    }

    @Test
    void copiesCanBeTurnedOff() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT.withSaving(false, 0), folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        List<Packet.SaveCopy> copies = new ArrayList<>();
        ann.client().onSaveCopy(copies::add);

        bed.room.saves().save("secret").join();
        bed.run(2);

        assertThat(ann.chat()).contains("Saved as secret");
        assertThat(copies).isEmpty();
    }

    @Test
    void anAutosaveIsNewsOnlyToThoseWhoGetACopy() {
        for (boolean copies : List.of(true, false)) {
            Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT.withSaving(copies, 300), folder.resolve("" + copies));
            Testbed.Guest ann = bed.join("Ann", Faults.NONE);
            bed.run(1);

            bed.room.saves().autosaveIfPlayed();
            bed.room.saves().finish();
            bed.run(2);

            assertThat(bed.room.saves().folder().list()).hasSize(1);
            assertThat(ann.chat().contains("Saved as auto-1")).isEqualTo(copies);
        }
    }

    @Test
    void aCopyStillOnItsWayArrivesWhenTheServerQuits() {
        Testbed bed = Testbed.ofDots(2000, RoomSettings.DEFAULT.withRate(1000), folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        List<Packet.SaveCopy> copies = new ArrayList<>();
        ann.client().onSaveCopy(copies::add);
        bed.room.saves().save("last").join();

        bed.server.close("the host has quit", false);
        bed.run(0.1);

        assertThat(copies).extracting(Packet.SaveCopy::name).containsExactly("last");
        assertThat(ann.client().state()).isEqualTo(ConnectionState.DISCONNECTED);
        assertThat(ann.client().reason()).isEqualTo("the host has quit");
    }

    @Test
    void aCopyNeverReplacesASaveOfAnotherGame() throws IOException {
        SaveFolder own = new SaveFolder(folder.resolve("own"));
        Path mine = Testbed.ofDots(5, RoomSettings.DEFAULT, own.path())
                .room
                .saves()
                .save("quick")
                .join()
                .file();
        byte[] before = Files.readAllBytes(mine);
        Path theirs = Testbed.ofDots(5, RoomSettings.DEFAULT, folder)
                .room
                .saves()
                .save("quick")
                .join()
                .file();

        Path kept = new SaveWriter(own)
                .keep(new Packet.SaveCopy("quick", Files.readAllBytes(theirs)), Optional.empty(), meta -> true)
                .orElseThrow();

        assertThat(mine).hasBinaryContent(before);
        assertThat(kept).hasFileName("quick-2.save.zip");
    }

    @Test
    void autosavesRotate() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT.withSaving(true, 1), folder);
        bed.join("Ann", Faults.NONE);
        bed.run(6);

        assertThat(bed.saves.list())
                .extracting(save -> save.file().getFileName().toString())
                .containsExactlyInAnyOrder("auto-1.save.zip", "auto-2.save.zip", "auto-3.save.zip");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../out", "a/b", "a\\b", "..", "", "nul", "c:x", "two\nlines"})
    void aNameCannotLeaveItsFolder(String name) {
        Testbed bed = Testbed.ofDots(1, RoomSettings.DEFAULT, folder);

        assertThatThrownBy(() -> bed.room.saves().save(name).join()).hasMessageContaining("cannot be a save's name");
    }
}
