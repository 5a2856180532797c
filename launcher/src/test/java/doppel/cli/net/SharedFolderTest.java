package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.connection.Login;
import doppel.common.archive.AtomicFile;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SaveLabel;
import doppel.common.archive.SaveWriter;
import doppel.common.archive.SavedGame;
import doppel.common.archive.StoredFile;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Faults;
import doppel.common.wire.Packet;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.room.SaveSearch;
import doppel.server.running.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unrelated games in one folder of saves. */
class SharedFolderTest {
    private static final RoomSettings EVERY_SECOND = RoomSettings.DEFAULT.withSaving(true, 1);

    @TempDir
    Path folder;

    private int copies;

    private Testbed played(double seconds) {
        Testbed bed = Testbed.ofDots(5, EVERY_SECOND, folder);
        bed.join("Ann", Faults.NONE);
        bed.run(seconds);
        return bed;
    }

    private List<StoredFile> savesOf(Testbed bed) {
        return bed.saves.list().stream()
                .filter(save -> save.isOf(bed.room.identity()))
                .toList();
    }

    private static Path meant(Testbed bed, String name) {
        return new SaveSearch(bed.saves, "main", List.of(bed.room.notes().code()))
                .duringGame(bed.room.identity(), name);
    }

    private Testbed resumed(SavedGame save, RoomSettings settings) {
        Dots dots = new Dots(0);
        return new Testbed(dots, dots, settings, Optional.of(new SaveFolder(folder).resumed(save)), folder, 2);
    }

    @Test
    void autosavesRotateOnlyWithinTheirGame() {
        Testbed campaign = played(4);
        List<StoredFile> before = savesOf(campaign);
        Testbed test = played(8);

        assertThat(savesOf(campaign)).hasSize(3).isEqualTo(before);
        assertThat(savesOf(test)).hasSize(3);
    }

    @Test
    void botsThatPlayForASpectatorReplaceNothing() {
        Testbed campaign = played(4);
        List<StoredFile> before = savesOf(campaign);
        Testbed bed = resumed(SaveFile.read(meant(campaign, "latest"), Dots.SCHEMA), EVERY_SECOND.withBots(2));
        int tic = bed.room.world().tic();
        bed.awaitPlay(bed.connect(new Login("Eye", PlayerKey.generate(), "", "", true, ""), Faults.NONE));
        bed.run(6);
        bed.server.close("the server is shutting down", true);

        assertThat(bed.room.world().tic()).isGreaterThan(tic);
        assertThat(bed.saves.list()).isEqualTo(before);
    }

    @Test
    void aRoomIsSavedWhenItsLastPlayerLeaves() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT.withSaving(true, 300), folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        bed.run(2);
        ann.client().close();
        bed.run(1);

        assertThat(savesOf(bed)).extracting(StoredFile::identity).containsExactly(bed.room.identity());
    }

    @Test
    void aGameIsSavedBeforeAnotherIsLoadedInItsPlace() {
        Path other = played(0.5).room.saves().save("other").join().file();
        Testbed bed = played(0.2);
        GameIdentity left = bed.room.identity();
        bed.room.controls().load(bed.room.game(), SaveFile.read(other, Dots.SCHEMA));

        assertThat(bed.saves.list()).extracting(StoredFile::identity).contains(left);
    }

    @Test
    void aStrangersCopyUnderARoomsCodeIsNotThatRoomsSave() {
        Testbed bed = played(0.5);
        Path own = bed.room.saves().save("own").join().file();
        SavedGame forged = SaveFile.read(own).with(new GameIdentity("strange", 9999));
        new SaveWriter(bed.saves)
                .keep(
                        new Packet.SaveCopy("auto-1", SaveFile.encode(forged, Optional.empty())),
                        Optional.empty(),
                        meta -> true);

        assertThat(new SaveSearch(bed.saves, "main", List.of(bed.room.notes().code())).own())
                .contains(own);
    }

    @Test
    void eachGameHasItsOwnQuicksave() throws IOException {
        Testbed solo = played(0.5);
        Path solos = solo.room.saves().save("quicksave").join().file();
        byte[] before = Files.readAllBytes(solos);
        Testbed coop = played(0.5);

        assertThatThrownBy(() -> meant(coop, "quicksave")).hasMessage("this game has no quicksave yet");
        Path coops = coop.room.saves().save("quicksave").join().file();
        assertThat(coop.room.saves().save("quicksave").join().file()).isEqualTo(coops);
        assertThat(solos).hasBinaryContent(before);
        assertThat(List.of(meant(solo, "quicksave"), meant(coop, "quicksave"))).containsExactly(solos, coops);
    }

    @Test
    void aNameHoldsTheNewSaveAndTheOtherGameStillFindsItsOwn() throws IOException {
        Testbed first = played(0.5);
        byte[] before =
                Files.readAllBytes(first.room.saves().save("boss").join().file());
        Testbed second = played(0.5);
        Path named = second.room.saves().save("boss").join().file();

        assertThat(named).isEqualTo(folder.resolve("boss.save.zip")).isEqualTo(meant(first, "boss.save.zip"));
        assertThat(meant(first, "boss")).hasFileName("boss-2.save.zip").hasBinaryContent(before);
    }

    @Test
    void aSaveThatIsNamedLikeAnAutosaveIsNotRotated() throws IOException {
        Testbed bed = played(0.5);
        Path named = bed.room.saves().save("auto-1").join().file();
        byte[] before = Files.readAllBytes(named);
        bed.run(6);

        assertThat(named).hasBinaryContent(before);
    }

    @Test
    void aSaveCalledLatestHidesNoNewerOne() {
        Testbed bed = played(0.5);
        bed.room.saves().save("latest").join();
        bed.run(0.2);
        Path newer = bed.room.saves().save("newer").join().file();

        assertThat(meant(bed, "latest")).isEqualTo(newer);
    }

    @Test
    void whatIsPlayedFromAnEarlySaveIsNewerThanWhatWasGivenUp() {
        Testbed first = played(0.5);
        Path early = first.room.saves().save("early").join().file();
        first.run(20);
        Testbed second = resumed(SaveFile.read(early, Dots.SCHEMA), EVERY_SECOND);
        second.join("Ann", Faults.NONE);
        second.run(1.5);

        assertThat(Meta.of(meant(second, "latest")).lastTic())
                .isLessThan(first.room.status().frame() / 2);
    }

    @Test
    void theDiskRuleSparesNamedSavesAndTheNewestOfEachGame() {
        SavedGame save =
                SaveFile.read(played(0.5).room.saves().save("named").join().file());
        SaveWriter writer = new SaveWriter(new SaveFolder(folder));
        for (int number = 0; number < 52 * 3; number++) {
            SavedGame next = save.with(new GameIdentity("game" + number / 3, number % 3));
            Meta meta = SaveFile.metaOf(next, SaveLabel.NONE, Instant.EPOCH.plusSeconds(number));
            byte[] bytes = SaveFile.encode(next, meta, Optional.empty());
            if (number < 50 * 3) {
                AtomicFile.write(folder.resolve("auto-old-" + number + ".save.zip"), bytes);
            } else {
                writer.writeAutosave("auto", meta, bytes);
            }
        }

        List<StoredFile> left = writer.folder().list();
        assertThat(left)
                .filteredOn(file -> file.identity().lineage().startsWith("game"))
                .hasSize(52 + 100);
        assertThat(left)
                .extracting(StoredFile::name)
                .contains("named", "auto-old-2", "auto-old-5")
                .doesNotContain("auto-old-0", "auto-old-4");
    }

    @Test
    void aPictureThatCannotBeMadeCostsNoSave() {
        Storage storage = new Storage(new SaveFolder(folder), (pixels, width, height) -> {
            throw new UnsatisfiedLinkError("no javajpeg");
        });
        Game doom = new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP));
        Room room = new Room(doom, Optional.empty(), RoomSettings.DEFAULT, storage, Runnable::run);

        assertThat(SaveFile.read(room.saves().save("plain").join().file())
                        .setting()
                        .map())
                .isEqualTo("MAP01");
    }

    @Test
    void aClientsDemoKnowsItsGame() {
        Testbed bed = Testbed.ofDots(5, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = bed.connect(Testbed.login("Ann"), Faults.NONE);
        ann.client().startRecording(folder.resolve("ann.demo.zip"));
        bed.run(1);
        ann.client().finishRecording().join();

        assertThat(Meta.of(folder.resolve("ann.demo.zip")).identity().isSameGame(bed.room.identity()))
                .isTrue();
    }

    private Path keepCopy(SavedGame save, String lineage, String name) {
        byte[] file = SaveFile.encode(save.with(new GameIdentity(lineage, ++copies)), Optional.empty());
        return new SaveWriter(new SaveFolder(folder.resolve("guest")))
                .keep(new Packet.SaveCopy(name, file), Optional.empty(), meta -> true)
                .orElseThrow();
    }

    @Test
    void aServerCannotFillAGuestsDiskWithCopiesThatAreNeverRemoved() throws IOException {
        SavedGame save =
                SaveFile.read(played(0.2).room.saves().save("own").join().file());
        Path first = keepCopy(save, "night", "save0");
        for (int number = 1; number < 50; number++) {
            keepCopy(save, "night", "save" + number);
        }
        assertThatThrownBy(() -> keepCopy(save, "night", "more")).hasMessageContaining("limit of 50 copies");
        assertThat(keepCopy(save, "night", "save0")).isEqualTo(first);
        keepCopy(save, "night", "auto-1");

        Path other = keepCopy(save, "other", "boss");
        for (int number = 52; number < 500; number++) {
            Files.copy(other, other.resolveSibling("kept" + number + SaveFile.ENDING));
        }
        assertThatThrownBy(() -> keepCopy(save, "third", "boss")).hasMessageContaining("limit of 500 copies");
        assertThatThrownBy(() -> keepCopy(save, "third", "auto-1")).hasMessageContaining("limit of 500 copies");
        keepCopy(save, "night", "auto-2");
        assertThat(first.toFile().getParentFile().list()).hasSize(501);
    }

    @Test
    void otherHostsAutosavesDoNotReplaceTheLastThatWasMadeHere() {
        SavedGame save =
                SaveFile.read(played(0.2).room.saves().save("own").join().file());
        SaveFolder shared = new SaveFolder(folder.resolve("guest"));
        SaveFile.write(shared.fileOf("auto-1"), save.with(new GameIdentity("night", 0)), Optional.empty());

        for (int copy = 0; copy < 4; copy++) {
            keepCopy(save, "night", "auto-1");
        }

        assertThat(shared.list())
                .extracting(kept -> kept.identity().playedTics())
                .containsExactlyInAnyOrder(0L, 3L, 4L);
    }

    @Test
    void aLoadedSaveWithNoIdBecomesAGameWhoseAutosavesRotate() {
        Testbed bed = played(0.2);
        SavedGame save = SaveFile.read(bed.room.saves().save("own").join().file());
        bed.room.controls().load(bed.room.game(), save.with(GameIdentity.UNKNOWN));
        bed.run(6);

        assertThat(savesOf(bed)).hasSize(3);
    }
}
