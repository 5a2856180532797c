package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.Finale;
import doppel.common.doom.content.Library;
import doppel.common.doom.content.MapInfo;
import doppel.common.doom.content.WadReport;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.game.ContentFile;
import doppel.common.math.Fixed;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Campaigns as their files describe them, played to their ends. */
class CampaignFilesTest {
    @TempDir
    Path folder;

    private static WadBuilder maps(String... names) {
        WadBuilder wad = new WadBuilder();
        Arrays.stream(names).forEach(name -> wad.map(name, MapLumps.ofSample()));
        return wad;
    }

    private Content open(String file, WadBuilder wad) {
        return Library.of(null, List.of()).open(Library.BUILTIN, List.of(wad.writeTo(folder.resolve(file))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        ; Hexen's form
        defaultmap
          sky1 SKY3 0
        map 1 "Gate"
          cluster 1
          next MAP03
          secretnext MAP02
          music d_own
          par 45
        map MAP03 "End"
          cluster 2
          next EndPic, "LAST"
        clusterdef 1
          exittext
          "Onward"
        """, """
        gameinfo { titlepage = "A" }
        defaultmap { sky1 = "SKY3", 0 }
        map MAP01 "Gate" { cluster = 1 lobby next = "MAP03" secretnext = "MAP02" music = "$MUSIC_OWN" par = 45 }
        map MAP03 "End" { cluster = 2 next = endgame { pic = "LAST" } }
        cluster 1 { exittext = "Onward" }
        """})
    void mapinfoGivesNamesOrderSkyAndMusic(String text) {
        Content content = open("a.wad", maps("MAP01", "MAP02", "MAP03", "MAP04").lump("MAPINFO", text));
        MapInfo first = content.mapInfo("MAP01");

        assertThat(List.of(
                        first.title(),
                        first.next(),
                        first.secretNext(),
                        first.sky(),
                        first.music(),
                        first.story().text()))
                .containsExactly("MAP01: Gate", "MAP03", "MAP02", "SKY3", "D_OWN", "Onward");
        assertThat(first.parSeconds()).isEqualTo(45);
        assertThat(content.mapInfo("MAP03").next()).isEmpty();
        assertThat(content.mapInfo("MAP03").endPicture()).isEqualTo("LAST");
        assertThat(content.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "nerve.wad, MAP04, true, MAP09",
        "NERVE.WAD, MAP09, false, MAP05",
        "nerve.wad, MAP08, false, ''",
        "other.wad, MAP08, false, MAP09",
        "a.wad, MAP02, true, MAP33",
        "a.wad, MAP33, false, MAP03",
        "sigil.wad, E5M6, true, E5M9",
        "sigil.wad, E5M9, false, E5M7",
        "sigil.wad, E5M8, false, ''",
        "a.wad, E6M9, false, E6M4"
    })
    void idsLaterCampaignsLeadWhereTheyShould(String file, String map, boolean secret, String next) {
        Content content =
                open(file, maps("MAP02 MAP03 MAP04 MAP05 MAP08 MAP09 MAP33 E5M6 E5M7 E5M8 E5M9 E6M4 E6M9".split(" ")));

        assertThat(content.mapInfo(map).next(secret)).isEqualTo(next);
    }

    @Test
    void endgameFalseGoesOn() {
        Content content = open("a.wad", maps("MAP30", "MAP31").lump("UMAPINFO", "map MAP30 { endgame = false }"));

        assertThat(content.mapInfo("MAP30").next()).isEqualTo("MAP31");
    }

    @ParameterizedTest
    @CsvSource({
        "endpic = LAST, LAST, PICTURE",
        "endcast = true intertext = Done, BOSSBACK, CAST",
        "endbunny = true, PFUB2, BUNNY"
    })
    void anEndingIsShownWithOrWithoutAStory(String setting, String picture, Finale finale) {
        MapData exit =
                new TestMap().room(128).start(64, 0).room(256).entrance(52, 0).build();
        Content content = open(
                "a.wad",
                new WadBuilder()
                        .map("MAP01", MapLumps.binary(exit))
                        .lump("UMAPINFO", "map MAP01 { nointermission = true " + setting + " }"));
        Scene scene = Scene.of(content, DoomOptions.of(Mode.COOP)).hold(Controls.FORWARD, 50);

        scene.until(
                () -> scene.match().phase() == Match.Phase.STORY
                        && scene.match().label(Match.Label.STORY).isEmpty(),
                400);

        assertThat(scene.match().label(Match.Label.END_PICTURE)).isEqualTo(picture);
        assertThat(Finale.named(scene.match().finale())).isEqualTo(finale);
    }

    @Test
    void aMusicChangerGivesItsSectorASong() {
        MapData map = MapLumps.sample();
        List<MapData.ThingData> things =
                List.of(map.things().get(0), new MapData.ThingData(Fixed.of(300), 0, 0, 14_102, 7));
        MapData changing = new MapData("MAP01", map.vertices(), map.lines(), map.sides(), map.sectors(), things);
        Content content = open(
                "a.wad",
                new WadBuilder()
                        .map("MAP01", MapLumps.binary(changing))
                        .lump("MUSINFO", "MAP01\n1 d_a\n2 d_b\nMAP02\n2 d_c"));
        Scene scene = Scene.of(content, DoomOptions.of(Mode.COOP));

        assertThat(List.of(scene.sector(0).music(), scene.sector(1).music())).containsExactly("", "D_B");
    }

    @Test
    void theNextMapIsReadFromAFileThatWasOverwritten() {
        Content content = open(
                "a.wad", new WadBuilder().lump("PADDING", new byte[100_000]).map("MAP01", MapLumps.ofSample()));
        Scene scene = Scene.of(content, DoomOptions.of(Mode.COOP));

        MapData edited = new TestMap().room(256).floor(-8).start(64, 0).build();
        new WadBuilder().map("MAP01", MapLumps.binary(edited)).writeTo(folder.resolve("a.wad"));

        assertThat(content.map("MAP01").sectors()).hasSize(2);
        scene.go("MAP01");
        assertThat(scene.sector(0).floor()).isEqualTo(Fixed.of(-8));

        new WadBuilder().marker("AGAIN").map("MAP01", MapLumps.ofSample()).writeTo(folder.resolve("a.wad"));
        scene.go("MAP01");
        assertThat(scene.sector(0).floor()).isZero();
    }

    @Test
    void aGameThatCallsItselfAPwadIsNeverOffered() {
        byte[] game =
                WadBuilder.iwad().lump("COLORMAP", "-").lump("DMENUPIC", "-").bytes();
        game[0] = 'P';
        List<Path> files = List.of(
                maps("MAP01").writeTo(folder.resolve("own.wad")),
                WadBuilder.write(folder.resolve("renamed.wad"), game),
                maps("MAP02").writeTo(folder.resolve("nerve.wad")));

        assertThat(Library.of(null, List.of()).open(Library.BUILTIN, files).files())
                .extracting(ContentFile::base)
                .containsExactly(false, true, true);
    }

    @Test
    void whatIsNotPlayedIsNamedByMap() {
        MapData map =
                new TestMap().room(256).start(64, 0).room(64).entrance(2048, 0).build();
        List<MapData.ThingData> things = List.of(map.things().get(0), new MapData.ThingData(0, 0, 0, 15_000, 7));
        MapData modded = new MapData("A", map.vertices(), map.lines(), map.sides(), map.sectors(), things);
        WadBuilder wad = maps("LOADACS")
                .map("ARENA", MapLumps.binary(modded))
                .lump("DECORATE", "actor Big : DoomImp 15000\n{}")
                .lump("SKYDEFS", "{}");

        WadReport report = WadReport.of(Library.of(null, List.of()), wad.writeTo(folder.resolve("a.wad")));

        assertThat(report.maps()).extracting(WadReport.MapSummary::name).containsExactly("ARENA");
        assertThat(report.warnings())
                .contains(
                        "a.wad: it has ID24's SKYDEFS, which Doppel ignores",
                        "ARENA: play ignores ID24's line specials 2048",
                        "ARENA: play ignores the things made by DECORATE, of the types 15000");
    }
}
