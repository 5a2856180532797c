package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The maps whose progress hangs on a boss, as the Unofficial Doom Specs list them, on Freedoom's own. */
class BossesTest {
    private static Scene on(String map) {
        Content content = Library.openExactly(Needs.iwad(map.startsWith("MAP") ? "freedoom2.wad" : "freedoom1.wad"));
        return Scene.of(
                content, DoomOptions.of(Mode.COOP).withMap(map).withSkill(4).with(DoomOptions.GOD, true));
    }

    /** Kills all of a type, the last only after checking that the others were not enough. */
    private static <T> void killAll(Scene scene, int type, Supplier<T> watched) {
        List<Thing> bosses = scene.things(type);
        assertThat(bosses).isNotEmpty();
        T before = watched.get();
        bosses.stream().skip(1).forEach(scene::kill);
        scene.step(200);
        assertThat(watched.get()).isEqualTo(before);
        scene.kill(bosses.get(0));
        scene.step(200);
        assertThat(watched.get()).isNotEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"E1M8,  16, 666, FLOOR,   -1", "MAP07,  9, 666, FLOOR,   -1", "MAP07, 21, 667, FLOOR,    1"})
    void theLastBossMovesTheTaggedSectors(String map, int type, int tag, Plane plane, int direction) {
        Scene scene = on(map);
        Supplier<Long> height = () -> scene.doom().level().sectorsTagged(tag).stream()
                .mapToLong(sector -> sector.height(plane, scene.doom().tic()))
                .sum();
        long before = height.get();

        killAll(scene, type, height);

        assertThat(Long.signum(height.get() - before)).isEqualTo(direction);
    }

    /** Freedoom's own three of these have no sector tagged 666. Keens work on any map, and a cyberdemon does not. */
    @ParameterizedTest
    @CsvSource({"E4M6, 16, 64, 124", "E4M8, 7, 0, 64", "MAP32, 72, 64, 124", "MAP05, 72, 64, 124", "E4M5, 16, 64, 64"})
    void theLastBossOpensTheWayOnAMapOfThatName(String name, int number, int floor, int ceiling) {
        TestMap map = new TestMap()
                .named(name)
                .room(1024)
                .start(64, 0)
                .thing(number, 400, 0, 0)
                .thing(number, 800, 0, 0);
        Scene scene = Scene.of(map.room(64).floor(64).ceiling(64).tag(666).room(64));
        scene.kill(scene.doom().things().get(0));
        Sector gate = scene.step(200).sector(1);
        assertThat(List.of(gate.floor(), gate.ceiling())).containsOnly(Fixed.of(64));

        scene.kill(scene.doom().things().get(1));
        scene.step(250);

        assertThat(List.of(gate.floor(), gate.ceiling())).containsExactly(Fixed.of(floor), Fixed.of(ceiling));
    }

    @ParameterizedTest
    @CsvSource({"E2M8, 22", "E3M8, 20", "MAP30, 26"})
    void theLastBossEndsTheMap(String map, int type) {
        Scene scene = on(map);

        killAll(scene, type, () -> scene.match().isPlaying());

        assertThat(scene.match().figure(Match.Figure.ENDS_EPISODE)).isOne();
    }

    @Test
    void theSpawnerSpitsEvery150TicsAndCubesHatchOnEachSpotInTurn() {
        TestMap map =
                new TestMap().width(1024).room(2048).ceiling(256).start(64, 0).thing(89, 1900, 0, 180);
        map.thing(87, 1200, 300, 0).thing(87, 1200, -300, 0);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true));
        Supplier<List<EffectEvent>> fires = () -> scene.effects().stream()
                .filter(effect -> effect.type() == Types.SPAWN_FIRE)
                .toList();

        scene.until(() -> fires.get().size() == 1, 400);

        assertThat(scene.rules().summary().counts()).containsEntry("monsters", 1);
        assertThat(scene.until(() -> fires.get().size() == 3, 400)).isBetween(297, 303);
        assertThat(fires.get()).extracting(fire -> Fixed.floor(fire.y())).containsExactly(300, -300, 300);
    }
}
