package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.InMemory;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.MapFlags;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What MBF21's specification says of maps, and a player's path does not show. */
class Mbf21MapsTest {
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP);

    private static Scene withOptions(TestMap map, String options) {
        return Scene.of(
                InMemory.content(new WadBuilder()
                        .map("MAP01", MapLumps.binary(map.build()))
                        .lump("OPTIONS", options)
                        .read()),
                COOP);
    }

    @ParameterizedTest
    @CsvSource({"4160, MAP16", "4192, MAP31"})
    void aFloorKillsEveryPlayerAndExits(int type, String next) {
        TestMap map = new TestMap()
                .room(128)
                .start(64, 0)
                .thing(2, 64, 100, 0)
                .room(512)
                .special(type);
        WadBuilder wad = new WadBuilder();
        List.of("MAP15", "MAP16", "MAP31").forEach(name -> wad.map(name, MapLumps.binary(map.build())));
        Scene scene = Scene.of(InMemory.content(wad.read()), COOP.withMap("MAP15"));
        scene.join("Bob");

        scene.hold(Controls.FORWARD, 25).until(() -> !scene.match().isPlaying(), 35);

        assertThat(scene.doom().players()).hasSize(2).allMatch(Player::isDead);
        assertThat(scene.match().label(Match.Label.NEXT_MAP)).isEqualTo(next);
    }

    @Test
    void aFloorKillsTheMonstersThatStandOnItButNeitherFliersNorPlayers() {
        Scene scene =
                Scene.of(new TestMap().room(512).special(8192).start(64, 0).room(256));
        Thing cyberdemon = scene.spawn(Types.CYBERDEMON, 300, 150);
        Thing cacodemon = scene.spawn(Types.CACODEMON, 300, -150);
        Thing beside = scene.spawn(Types.DEMON, 520, 0);

        scene.step(1);

        assertThat(cyberdemon.health()).isNotPositive();
        assertThat(List.of(cacodemon.health(), beside.health(), scene.body().health()))
                .containsExactly(400, 150, 100);
    }

    @Test
    void udmfHasBothFlagsButKeepsThemOutOfTheOriginThatTheFirstReleaseBuildsToo() {
        String plain = MapLumps.udmf("doom");
        Content flagged =
                udmf(plain.replaceFirst("(?i)linedef\\s*\\{", "$0 blockplayers = true; blocklandmonsters = true;"));

        Line line = Scene.of(flagged, COOP).doom().level().line(0);

        assertThat(List.of(line.has(Line.BLOCKS_PLAYERS), line.has(Line.BLOCKS_LAND_MONSTERS)))
                .containsOnly(true);
        assertThat(DoomSchema.origin(flagged.map("MAP01")).hash())
                .isEqualTo(DoomSchema.origin(udmf(plain).map("MAP01")).hash());
    }

    private static Content udmf(String text) {
        String start = "thing { x = 32; y = 0; type = 1; }";
        return InMemory.content(new WadBuilder()
                .marker("MAP01")
                .lump("TEXTMAP", text + start)
                .marker("ENDMAP")
                .read());
    }

    @ParameterizedTest
    @CsvSource({"1, 368", "0, 112"})
    void theReservedFlagClearsTheOthersUnlessAnOptionSaysNot(int option, double x) {
        TestMap map = new TestMap().room(128).start(64, 0).room(256).entranceFlags(0x800 | MapFlags.BLOCKS_PLAYERS);

        Scene scene = withOptions(map, "comp_reservedlineflag " + option)
                .hold(Controls.FORWARD, 25)
                .step(100);

        assertThat(Fixed.toDouble(scene.body().x())).isBetween(x - 9, x);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "0, true"})
    void aCorpseSlidesOutOfTheExitUnlessAnOptionSaysNot(int option, boolean playing) {
        Scene scene =
                withOptions(new TestMap().room(128).start(120, 0).room(256).entrance(52, 0), "comp_zombie " + option);
        scene.kill(scene.body());
        scene.body().setMomentum(Fixed.of(8), 0, 0);

        assertThat(scene.step(10).match().isPlaying()).isEqualTo(playing);
    }

    @ParameterizedTest
    @CsvSource({"VANILLA, true", "BOOM, true", "MBF, false", "MBF21, false"})
    void onlyOlderEnginesLetATeleportingMonsterTelefragOnMap30(Complevel level, boolean killed) {
        TestMap map = new TestMap()
                .named("MAP30")
                .room(128)
                .room(256)
                .entrance(126, 1)
                .room(256)
                .tag(1)
                .thing(14, 500, 0, 0)
                .start(500, 0);
        Scene scene = Scene.of(map, COOP.with(DoomOptions.COMPLEVEL, level));

        scene.actors().motion().tryMove(scene.spawn(Types.IMP, 124, 0), Fixed.of(132), 0);

        assertThat(scene.player().isDead()).isEqualTo(killed);
    }

    @ParameterizedTest
    @CsvSource({"8192, AUTO, true", "8192, BOOM, false", "4096, MBF21, false"})
    void onlyALineThatBlocksPlayersNeedsNewClients(int flags, Complevel level, boolean needed) {
        TestMap map = new TestMap().room(128).start(64, 0).room(256).entranceFlags(flags);

        assertThat(Scene.of(map, COOP.with(DoomOptions.COMPLEVEL, level))
                        .copy()
                        .rules()
                        .neededRelease())
                .isEqualTo(needed ? Release.V1_1 : Release.V1_0);
    }
}
