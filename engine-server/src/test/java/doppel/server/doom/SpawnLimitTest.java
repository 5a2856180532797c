package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Limits;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Patches whose things make more of themselves, by each action that can. */
class SpawnLimitTest {
    private static final String ZOMBIES_SPAWN_ZOMBIES = "Thing 2; Initial frame = 2000; 2000: 1 2000 SpawnObject 2";

    private static Scene breeding(String patch) {
        Scene scene = Scene.of(
                new TestMap().room(4096).start(64, 0),
                DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true),
                PatchText.of(patch));
        scene.spawn(Types.ZOMBIE, 2000, 0);
        scene.until(() -> !scene.logged().isEmpty(), 200);
        return scene;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ZOMBIES_SPAWN_ZOMBIES,
                "Thing 2; Initial frame = 2000; 2000: 1 2000 Spawn; Frame 2000; Unknown 1 = 2",
                "Thing 2; Initial frame = 799; 799: 1 799 BrainExplode"
            })
    void growthStopsAtTheLimitAndIsLoggedOnce(String patch) {
        Scene scene = breeding(patch).step(5);

        assertThat(scene.doom().things().count()).isEqualTo(Limits.SPAWNED_THINGS + 1);
        assertThat(scene.logged()).singleElement().asString().contains("limit of 10000 spawned things");
    }

    @Test
    void aLoadedGameHasTheSameRoomLeft() {
        Scene scene = breeding(ZOMBIES_SPAWN_ZOMBIES);
        scene.actors().population().remove(scene.spawn(Types.IMP, 500, 0));
        scene.things(Types.ZOMBIE).subList(0, 10).forEach(scene.actors().population()::remove);
        Scene loaded = scene.copy().step(3);

        assertThat(loaded.doom().things().count()).isEqualTo(Limits.SPAWNED_THINGS);
        assertThat(loaded.doom().world().hash())
                .isEqualTo(scene.step(3).doom().world().hash());
    }

    @Test
    void monstersStillFireOnAFullMap() {
        Scene scene = breeding(ZOMBIES_SPAWN_ZOMBIES);
        scene.spawn(Types.IMP, 300, 0);

        scene.until(() -> !scene.things(Types.IMP_FIREBALL).isEmpty(), 350);

        assertThat(scene.things(Types.IMP_FIREBALL)).isNotEmpty();
    }
}
