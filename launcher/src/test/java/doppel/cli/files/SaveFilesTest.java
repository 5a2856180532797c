package doppel.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFilesTest {
    @TempDir
    Path folder;

    private Path wad;
    private Path save;
    private String uninterrupted;

    @BeforeEach
    void saveOnAnotherMachine() throws IOException {
        MapData map =
                new TestMap().room(512).start(64, 0).thing(3001, 400, 0, 180).build();
        wad = new WadBuilder()
                .map("MAP01", MapLumps.binary(map))
                .writeTo(Files.createDirectory(folder.resolve("theirs")).resolve("imp.wad"));
        save = folder.resolve("mail/imp.save.zip");
        Shell theirs = new Shell(folder.resolve("their home"));
        theirs.run("sim", "--iwad", "builtin", "--file", wad, "--tics", 40, "--save", save);
        uninterrupted = hash(theirs.run("sim", "--iwad", "builtin", "--file", wad, "--tics", 140, "--json"));
    }

    private static String hash(Doppel.Result sim) {
        return sim.json().get("hash").asText();
    }

    private Doppel.Result resume() {
        return new Shell(folder.resolve("home")).run("sim", "--load", save, "--tics", 100, "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"home/wads/Renamed.WAD", "home/wads/a folder/x.bin", "mail/beside.wad"})
    void aSaveFindsItsWadByHash(String place) throws IOException {
        Files.createDirectories(folder.resolve(place).getParent());
        Files.move(wad, folder.resolve(place));

        Doppel.Result resumed = resume();

        assertThat(resumed.err()).doesNotContain("imp.wad");
        assertThat(hash(resumed)).isEqualTo(uninterrupted);
    }

    @Test
    void withoutItsWadASaveGoesOnTheSameAndNamesTheFile() throws IOException {
        Files.delete(wad);

        Doppel.Result resumed = resume();

        assertThat(resumed.err()).contains("imp.wad is not on this machine");
        assertThat(hash(resumed)).isEqualTo(uninterrupted);
    }
}
