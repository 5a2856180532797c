package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.DoppelException;
import doppel.common.Needs;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.Match.Phase;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From exits to the next map. The order of maps is that of the Unofficial Doom Specs. */
class FlowTest {
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP).with(DoomOptions.NO_MONSTERS, true);
    private static final int EXIT = 52;
    private static final int SECRET_EXIT = 124;

    private static Scene freedoom(String map) {
        String iwad = map.startsWith("MAP") ? "freedoom2.wad" : "freedoom1.wad";
        return Scene.of(Library.openExactly(Needs.iwad(iwad)), COOP.withMap(map));
    }

    private static Scene exit(Scene scene, int special) {
        scene.actors().specials().trigger(special, 0);
        return scene;
    }

    private static Scene press(Scene scene) {
        return scene.step(40).tap(Controls.BUTTONS, Controls.USE);
    }

    @Test
    void weaponsAndHealthCarryOverButNotKeysOrPowers() {
        TestMap map = new TestMap().room(1024).start(64, 0).thing(5, 200, 0, 0).thing(2025, 250, 0, 0);
        Scene scene = Scene.of(map.line(400, 256, 400, -256, EXIT, 0)).arm(Weapon.CHAINGUN);
        scene.body().setHealth(42);
        scene.player().setArmor(77, 2);
        scene.hold(Controls.FORWARD, 50).until(() -> !scene.match().isPlaying(), 100);
        assertThat(scene.player().has(DoorKey.BLUE_CARD) && scene.player().has(Power.RADIATION_SUIT))
                .isTrue();

        Player player = press(scene.hold(Controls.FORWARD, 0)).player();

        assertThat(scene.match().map()).isEqualTo("MAP02");
        assertThat(List.of(player.health(), player.armor(), player.ammo(Ammo.BULLETS), player.keys()))
                .containsExactly(42, 77, 200, 0);
        assertThat(player.weapon()).isEqualTo(Weapon.CHAINGUN);
        assertThat(player.has(Power.RADIATION_SUIT)).isFalse();
    }

    @Test
    void anAbsentPlayersInventoryWaitsThroughSeveralMapsAndTheDeadBeginAfresh() {
        Scene scene = Scene.of(Content.builtin(), COOP).arm(Weapon.BFG);
        Player away = scene.join("Bob");
        away.body().setHealth(42);
        away.setAmmo(Ammo.CELLS, 123);
        scene.leave(away);
        scene.kill(scene.body());

        press(exit(press(exit(scene, EXIT)), EXIT));

        assertThat(scene.match().map()).isEqualTo("MAP03");
        assertThat(scene.player().has(Weapon.BFG)).isFalse();
        Player back = scene.join("Bob");
        assertThat(List.of(back.health(), back.ammo(Ammo.CELLS))).containsExactly(42, 123);
    }

    @Test
    void theTallyWaitsForEveryoneButNotForEver() {
        Scene scene = Scene.of(Content.builtin(), COOP);
        scene.join("Bob");

        assertThat(press(exit(scene, EXIT)).step(35).match().phase()).isEqualTo(Phase.TALLY);
        scene.until(() -> scene.match().isPlaying(), 12 * 35);

        assertThat(scene.match().map()).isEqualTo("MAP02");
    }

    @Test
    void aButtonHeldFromTheGameDoesNotSkipTheTallyButLeavingDoes() {
        Scene scene = Scene.of(Content.builtin(), COOP)
                .hold(Controls.BUTTONS, Controls.FIRE)
                .step(1);

        assertThat(exit(scene, EXIT).step(200).match().phase()).isEqualTo(Phase.TALLY);
        scene.leave(scene.player());

        assertThat(scene.step(1).match().map()).isEqualTo("MAP02");
    }

    @ParameterizedTest
    @CsvSource({
        "MAP01, false, false, MAP02, true",
        "MAP06, false, true,  MAP07, true",
        "MAP15, true,  true,  MAP31, true",
        "MAP31, false, false, MAP16, true",
        "MAP30, false, true,  MAP01, false",
        "E1M3,  true,  false, E1M9,  true",
        "E1M9,  false, false, E1M4,  true",
        "E1M8,  false, true,  E2M1,  false",
        "E4M8,  false, true,  E1M1,  false"
    })
    void theCampaignLeadsOn(String map, boolean secret, boolean story, String next, boolean carries) {
        Scene scene = freedoom(map);
        scene.player().setArmor(50, 1);
        exit(scene, secret ? SECRET_EXIT : EXIT);
        if (scene.match().phase() == Phase.TALLY) {
            press(scene);
        }

        assertThat(scene.match().phase() == Phase.STORY).isEqualTo(story);
        assertThat(scene.match().label(Label.STORY).length() > 100).isEqualTo(story);
        if (story && !carries) {
            assertThat(press(scene).match().label(Label.STORY))
                    .as("the ending follows the story")
                    .isEmpty();
            assertThat(scene.match().label(Label.END_PICTURE)).isNotEmpty();
        }
        assertThat((story ? press(scene) : scene).match().map()).isEqualTo(next);
        assertThat(scene.player().armor()).isEqualTo(carries ? 50 : 0);
    }

    @Test
    void deathmatchFollowsItsRotationAtTheTimeLimitAndCanForbidExits() {
        DoomOptions options =
                DoomOptions.of(Mode.DEATHMATCH).with(DoomOptions.TIME_LIMIT, 1).with(DoomOptions.NO_EXIT, true);
        Scene scene = Scene.of(
                Content.builtin(),
                options.with(DoomOptions.NO_MONSTERS, true).with(DoomOptions.ROTATION, List.of("map03", "map02")));
        List<String> played = new ArrayList<>();

        for (int round = 0; round < 3; round++) {
            played.add(scene.match().map());
            assertThat(exit(scene, EXIT).until(() -> !scene.match().isPlaying(), 3000))
                    .isEqualTo(60 * 35);
            press(scene);
        }

        assertThat(played).containsExactly("MAP03", "MAP02", "MAP03");
    }

    @Test
    void aRotationThatNamesAMapTwiceIsPlayedThrough() {
        List<String> rotation = List.of("MAP01", "MAP02", "MAP01", "MAP03");
        Scene scene = Scene.of(Content.builtin(), COOP.with(DoomOptions.ROTATION, rotation));
        List<String> played = new ArrayList<>();

        for (int round = 0; round < 6; round++) {
            played.add(scene.match().map());
            press(exit(scene, EXIT));
        }
        assertThat(played).containsExactly("MAP01", "MAP02", "MAP01", "MAP03", "MAP01", "MAP02");
    }

    @Test
    void aMapThatFailsToLoadIsTriedOnceAndPassedOver() {
        List<String> tried = new ArrayList<>();
        Function<String, MapData> maps = name -> {
            tried.add(name);
            if (name.equals("MAP02")) {
                throw new DoppelException("the map's lines cross each other too often");
            }
            return BuiltinMaps.read(name);
        };
        Scene scene = Scene.of(new DoomGame(Content.builtin(), maps, COOP));
        scene.player().setArmor(50, 1);

        press(exit(scene, EXIT)).step(1);

        assertThat(tried).containsOnlyOnce("MAP02");
        assertThat(scene.match().map()).isEqualTo("MAP03");
        assertThat(scene.player().armor()).isEqualTo(50);
    }

    @Test
    void theBuiltInWorldEndsWithItsStoryAndBeginsAgain() {
        Scene scene = press(exit(Scene.of(Content.builtin(), COOP.withMap("MAP04")), EXIT));

        assertThat(scene.match().phase()).isEqualTo(Phase.STORY);
        assertThat(scene.match().label(Label.STORY)).isEqualTo(BuiltinMaps.ENDING);
        assertThat(press(scene).match().map()).isEqualTo("MAP01");
    }

    @Test
    void aSaveKeepsItsOptionsAndPlaysOnWithoutItsWad() {
        Scene saved = Scene.of(
                Library.openExactly(Needs.iwad("freedoom1.wad")),
                DoomOptions.of(Mode.COOP).withMap("E1M1").withSkill(5));
        Scene loaded =
                saved.hold(Controls.FORWARD, 50).copyFor(new DoomGame(Content.builtin(), DoomOptions.of(Mode.TEAM)));

        assertThat(loaded.step(200).doom().world().hash())
                .isEqualTo(saved.step(200).doom().world().hash());
        press(exit(loaded, EXIT));

        assertThat(loaded.match().map()).isEqualTo("MAP01");
        assertThat(loaded.match().skill()).isEqualTo(5);
        assertThat(loaded.match().mode()).isEqualTo(Mode.COOP);
    }
}
