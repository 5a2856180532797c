package doppel.common.doom.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.game.ContentFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    @TempDir
    Path root;

    private Library library() {
        return Library.of(root.resolve("cache"), List.of(root.resolve("games")));
    }

    private Path install(String name, String map) {
        return WadBuilder.iwad()
                .lump("TITLE", name)
                .map(map, MapLumps.ofSample())
                .writeTo(root.resolve("games/" + name));
    }

    private Path pwad(String path, String map) {
        return new WadBuilder().map(map, MapLumps.ofSample()).writeTo(root.resolve(path));
    }

    @Test
    void foldersAreThoseThatDoomEnginesSearch() throws IOException {
        List<Path> expected = new ArrayList<>();
        for (String folder : List.of(
                "dir",
                "path1",
                "path2",
                "home/.local/share/games/doom",
                "xdg/games/doom",
                "disk/steamapps/common/Doom 2/base",
                "home/GOG Games/Final DOOM/TNT",
                "my steam/steamapps/common/Final Doom/base",
                "my games/DOOM 2/doom2")) {
            expected.add(Files.createDirectories(root.resolve(folder)));
        }
        String steamList = "\"path\"\t\"" + root.resolve("disk").toString().replace("\\", "\\\\") + "\"";
        WadBuilder.write(root.resolve("home/.steam/steam/steamapps/libraryfolders.vdf"), steamList.getBytes(UTF_8));
        Map<String, String> environment = Map.of(
                "DOOMWADDIR", root + "/dir",
                "DOOMWADPATH", root + "/path1" + File.pathSeparator + root + "/path2",
                "XDG_DATA_DIRS", root + "/xdg");

        assertThat(SearchFolders.of(
                        environment, root + "/home", List.of(root + "/my steam", root + "/my games/DOOM 2")))
                .containsSubsequence(expected);
    }

    @Test
    void aPwadAloneGetsAnIwadOfItsFamily() {
        Path one = install("FREEDOOM1.WAD", "E1M1");
        Path two = install("freedoom2.wad", "MAP01");
        Path episodic = pwad("a.wad", "E2M4");
        Path numbered = pwad("b.wad", "MAP09");

        assertThat(library().open(null, List.of()).paths()).containsExactly(two);
        assertThat(library().open(null, List.of(episodic)).paths()).containsExactly(one, episodic);
        assertThat(library().open(null, List.of(numbered)).paths()).containsExactly(two, numbered);
        assertThat(library().open(null, List.of(one)).paths()).containsExactly(one);
    }

    @Test
    void aFreeGameThatWasDownloadedIsInstalledAndNoOtherDownloadIs() {
        install("doom2-0123abcd.wad", "MAP01");
        pwad("games/freedm-0123abcd.wad", "MAP01");
        Path one = install("freedoom1-0123abcd.wad", "E1M1");
        Path two = install("freedoom2-0123abcd.wad", "MAP01");
        Path episodic = pwad("a.wad", "E2M4");

        assertThat(library().installed())
                .containsExactly(new Iwad(two, "Freedoom: Phase 2"), new Iwad(one, "Freedoom: Phase 1"));
        assertThat(library().open(null, List.of(episodic)).paths()).containsExactly(one, episodic);
        assertThat(library().open("freedoom1.wad", List.of()).paths()).containsExactly(one);
        assertThat(library().open("FREEDOOM2", List.of()).paths()).containsExactly(two);
        assertThatThrownBy(() -> library().open("doom2.wad", List.of())).hasMessageContaining("cannot read doom2.wad");
    }

    @Test
    void aDownloadIsPassedOnUnderTheNameThatItCameWith() {
        // The SHA-256 of "abc" starts with ba7816bf.
        Path fetched = WadBuilder.write(root.resolve("mod-ba7816bf.deh"), "abc".getBytes(UTF_8));
        Path dated = WadBuilder.write(root.resolve("mod-20241231.deh"), "abc".getBytes(UTF_8));

        assertThat(library().open(Library.BUILTIN, List.of(fetched, dated)).files())
                .extracting(ContentFile::name)
                .containsExactly("mod.deh", "mod-20241231.deh");
    }

    @Test
    void withinAFamilyTheIwadThatHasTheArtWins() {
        install("doom2.wad", "MAP01");
        String flat = MapLumps.sample().sectors().get(0).floorFlat();
        Path tnt = WadBuilder.iwad().marker("F_START").lump(flat, "art").writeTo(root.resolve("games/tnt.wad"));
        assertThat(library().open(null, List.of(pwad("a.wad", "MAP01"))).paths())
                .startsWith(tnt);
    }

    @Test
    void withNoIwadTheBuiltInWorldCarriesAPwad() {
        Content content = library().open(null, List.of(pwad("a.wad", "MAP09")));
        assertThat(content.isBuiltin()).isTrue();
        assertThat(content.mapNames()).containsExactly("MAP09");
    }

    @Test
    void namesAreFoundInAnyCaseAndAPwadIsNoIwad() {
        Path iwad = install("DOOM2.WAD", "MAP01");
        Path mine = pwad("my maps/Mine.WAD", "MAP01");

        assertThat(library()
                        .open("doom2", List.of(root.resolve("my maps/mine.wad")))
                        .paths())
                .containsExactly(iwad, mine);
        assertThatThrownBy(() -> library().open(mine.toString(), List.of()))
                .hasMessageContainingAll("not an IWAD", "--file");
    }

    @Test
    void aFileIsKnownByItsSha256UntilItChanges() throws IOException {
        Path patch = WadBuilder.write(root.resolve("a.deh"), "abc".getBytes(UTF_8));
        FileTime written = Files.getLastModifiedTime(patch);
        ContentFile abc =
                new ContentFile("a.deh", 3, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", false);
        assertThat(library().open(null, List.of(patch)).files()).containsExactly(abc);

        Files.setLastModifiedTime(Files.writeString(patch, "abd"), written);
        assertThat(library().open(null, List.of(patch)).files())
                .as("from the cache")
                .containsExactly(abc);

        Files.setLastModifiedTime(patch, FileTime.fromMillis(1000));
        assertThat(library().locate(abc)).isEmpty();
    }

    @Test
    void aSavesFilesAreFoundWhereverTheyWereOpenedAndAfterARename() throws IOException {
        Path iwad = install("doom2.wad", "MAP01");
        Path far = pwad("far/away/mine.wad", "MAP02");
        List<ContentFile> files = library().open(null, List.of(far)).files();
        assertThat(library().find(files, "").content().paths()).containsExactly(iwad, far);

        Path renamed = Files.move(far, far.resolveSibling("other.bin"));
        assertThat(library().find(files, "").content().paths()).containsExactly(iwad, renamed);
    }

    @Test
    void aClientFindsAServersFilesUnderOtherNames() throws IOException {
        Path iwad = WadBuilder.iwad().writeTo(root.resolve("server/doom2.wad"));
        List<ContentFile> files =
                Library.openExactly(iwad, pwad("server/a.wad", "MAP02")).files();
        pwad("games/a.wad", "MAP03");
        Path twin = pwad("games/maps/TWIN.WAD", "MAP02");
        Path base = Files.move(iwad, root.resolve("games/base.dat"));

        Library.Found found = library().find(files, "");
        assertThat(found.content().paths()).containsExactly(base, twin);
        assertThat(found.notes()).isEmpty();
    }

    @Test
    void aMissingIwadIsReplacedByItsKinOrTheBuiltInWorldWithANote() {
        List<ContentFile> wanted = List.of(
                new ContentFile("DOOM.WAD", 9, "0".repeat(64), true),
                new ContentFile("a.wad", 9, "1".repeat(64), false));
        assertThat(library().find(wanted, "").content().isBuiltin()).isTrue();

        install("freedoom2.wad", "MAP01");
        Path kin = install("freedoom1.wad", "E1M1");
        Library.Found found = library().find(wanted, "");

        assertThat(found.content().paths()).containsExactly(kin);
        assertThat(found.missing()).isEqualTo(wanted);
        assertThat(found.notes().get(0)).contains("DOOM.WAD", "the art differs", "Freedoom: Phase 1");
        assertThat(found.notes().get(1)).contains("a.wad");
        assertThat(library()
                        .find(List.of(new ContentFile("x", 9, "0", true)), "E1M1")
                        .content()
                        .paths())
                .containsExactly(kin);
    }
}
