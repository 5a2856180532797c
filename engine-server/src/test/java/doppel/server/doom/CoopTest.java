package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.MapFlags;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How a game alone and a game with others differ. */
class CoopTest {
    private static final int SKILLS = 7;
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP);

    /** A clip and a shotgun for multiplayer, a barrel that is not for co-op, a chaingun for all, and a spare second start. */
    private final TestMap map = new TestMap()
            .room(1024)
            .start(64, 0)
            .thing(2, 900, 200, 0)
            .thing(2, 64, 100, 0)
            .thing(2007, 300, 200, 0, SKILLS | MapFlags.NOT_SINGLE)
            .thing(2001, 400, 200, 0, SKILLS | MapFlags.NOT_SINGLE)
            .thing(2035, 500, 200, 0, SKILLS | MapFlags.NOT_COOP)
            .thing(2002, 600, 200, 0);

    private static List<Integer> placed(Scene scene) {
        return scene.doom().things().stream()
                .filter(thing -> scene.doom().playerOf(thing) == null)
                .map(Thing::type)
                .toList();
    }

    private static Scene dieAndPressUse(Scene scene) {
        scene.kill(scene.body());
        return scene.step(40).tap(Controls.BUTTONS, Controls.USE);
    }

    @Test
    void othersBringTheThingsForMultiplayerAndClientsOfTheFirstReleaseCanStillJoin() {
        Scene together = Scene.of(map, COOP.withOthers());

        assertThat(placed(Scene.of(map, COOP.alone()))).containsExactly(Types.BARREL, Types.CHAINGUN);
        assertThat(placed(together)).containsExactly(Types.PLAYER, Types.CLIP, Types.SHOTGUN, Types.CHAINGUN);
        assertThat(together.rules().neededRelease()).isEqualTo(Release.V1_0);
    }

    @Test
    void theHostCanDropTheExtraWeaponsOrAllTheExtraThings() {
        Scene unarmed =
                Scene.of(map, COOP.with(DoomOptions.NO_EXTRA_WEAPONS, true).withOthers());
        Scene plain =
                Scene.of(map, COOP.with(DoomOptions.MULTIPLAYER_THINGS, false).withOthers());
        plain.join("Bob");
        plain.go("MAP02");

        assertThat(placed(unarmed)).containsExactly(Types.PLAYER, Types.CLIP, Types.CHAINGUN);
        assertThat(placed(plain)).containsExactly(Types.BARREL, Types.CHAINGUN);
    }

    @Test
    void doomHadNoFlagForNotInCoop() {
        assertThat(placed(Scene.of(
                        map, COOP.with(DoomOptions.COMPLEVEL, Complevel.VANILLA).withOthers())))
                .contains(Types.BARREL);
    }

    @Test
    void theSecondPlayersDollHurtsTheSecondPlayer() {
        Scene scene = Scene.of(map, COOP.withOthers());
        Thing doll = scene.things(Types.PLAYER).get(0);
        Player bob = scene.join("Bob");

        scene.actors().damage().strike(doll, null, null, 30);

        assertThat(List.of(scene.player().health(), bob.health())).containsExactly(100, 70);
    }

    @Test
    void startsFiveToEightAreUsedInOrder() {
        TestMap eight = new TestMap().room(1024);
        List<Integer> types = List.of(1, 2, 3, 4, 4001, 4002, 4003, 4004);
        IntStream.range(0, 8).forEach(index -> eight.thing(types.get(7 - index), 800 - 100 * index, 0, 0));
        Scene scene = Scene.of(eight, COOP.withOthers());

        IntStream.range(1, 8).forEach(number -> scene.join("Player " + number));

        assertThat(scene.doom().players().stream()
                        .map(player -> Fixed.floor(player.body().x())))
                .containsExactly(100, 200, 300, 400, 500, 600, 700, 800);
    }

    @Test
    void aGameThatIsOpenedMidwaySaysOnceWhatTheNextMapWillChange() {
        Scene scene = Scene.of(map, COOP.alone());

        scene.rules().openToOthers();
        scene.join("Bob");

        assertThat(scene.messages()).singleElement().asString().contains("next map");
        assertThat(placed(scene)).containsExactly(Types.BARREL, Types.CHAINGUN);
        scene.go("MAP02");
        assertThat(placed(scene)).containsExactly(Types.PLAYER, Types.CLIP, Types.SHOTGUN, Types.CHAINGUN);
    }

    @Test
    void aLoneDeathRestartsTheMapWithAPistolOnEveryMap() {
        Scene scene = Scene.of(map, COOP.alone());
        scene.go("MAP02");
        scene.arm(Weapon.BFG).kill(scene.things(Types.BARREL).get(0));

        dieAndPressUse(scene);

        assertThat(scene.match().map()).isEqualTo("MAP02");
        assertThat(placed(scene)).containsExactly(Types.BARREL, Types.CHAINGUN);
        assertThat(scene.player().health()).isEqualTo(100);
        assertThat(scene.player().has(Weapon.BFG)).isFalse();
    }

    @Test
    void theMapGoesOnWhereRespawningIsChosenOrSomeoneHasJoinedOrTheWorldIsOfTheFirstRelease() {
        Scene joined = Scene.of(map, COOP.alone());
        joined.leave(joined.join("Bob"));

        for (Scene scene : List.of(
                Scene.of(map, COOP.alone().with(DoomOptions.SOLO_RESPAWN, true)), joined, Scene.of(map, COOP))) {
            dieAndPressUse(scene);

            assertThat(scene.player().health()).isEqualTo(100);
            assertThat(scene.doom().tic()).isEqualTo(41);
        }
    }
}
