package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All state is in the tables: new rules on a copy of a world have the future of the rules that wrote it. */
class ResumeTest {
    private static final int COPIES = 12;
    private static final int TICS_APART = 40;
    private static final int TICS_AFTER = 250;

    @Test
    void aMenagerieResumesFromAnyTic() {
        TestMap map = new TestMap().width(1024).room(2048).ceiling(256).start(64, 0);
        DoomOptions options = DoomOptions.of(Mode.COOP).withSkill(5).with(DoomOptions.ITEMS_RESPAWN, true);
        Scene scene = Scene.of(map, options);
        IntStream.rangeClosed(Types.ZOMBIE, Types.SS_GUARD)
                .filter(type -> scene.doom().definitions().thing(type).isMonster())
                .forEach(type -> scene.spawn(type, 500 + type / 3 * 170, type % 3 * 300 - 300));
        IntStream.range(0, 20).forEach(index -> scene.spawn(Types.BARREL, 300, index * 40 - 400));
        assertResumes(scene);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAP12", "MAP30"})
    void aRealMapResumesFromAnyTic(String map) {
        Content content = Library.openExactly(Needs.iwad("freedoom2.wad"));
        assertResumes(Scene.of(
                content, DoomOptions.of(Mode.COOP).withMap(map).withSkill(4).with(DoomOptions.WAKE, true)));
    }

    private static void assertResumes(Scene scene) {
        Weapon[] weapons = {Weapon.CHAINGUN, Weapon.ROCKET_LAUNCHER, Weapon.SUPER_SHOTGUN, Weapon.BFG};
        for (int index = 0; index < weapons.length; index++) {
            Player player = scene.join("Player " + index);
            player.setWeapons(-1);
            player.setNextWeapon(weapons[index]);
            Ammo.ALL.forEach(kind -> player.setAmmo(kind, 300));
            scene.hold(player, Controls.BUTTONS, Controls.FIRE | Controls.USE)
                    .hold(player, Controls.FORWARD, 25)
                    .hold(player, Controls.TURN, 100 * index - 150);
        }
        scene.lagBy(5);
        Random random = new Random(1);
        List<Scene> copies = new ArrayList<>();
        for (int count = 0; count < COPIES; count++) {
            copies.add(scene.step(1 + random.nextInt(2 * TICS_APART)).copy());
        }
        scene.step(TICS_AFTER);

        assertThat(scene.match().figure(Match.Figure.LAGGED)).isOne();
        assertThat(scene.doom().players().stream()
                        .mapToInt(player -> player.score(Player.Score.SHOTS))
                        .sum())
                .isGreaterThan(20);
        for (Scene copy : copies) {
            int from = copy.doom().tic();
            assertThat(copy.step(scene.doom().tic() - from).doom().world().hash())
                    .as("from tic %d", from)
                    .isEqualTo(scene.doom().world().hash());
        }
    }

    @Test
    void leavingAndRejoiningBetweenTicsChangesNothing() {
        Scene scene = Scene.of(new TestMap().room(1024).start(64, 0));
        scene.spawn(Types.IMP, 300, 0);
        scene.hold(Controls.BUTTONS, Controls.FIRE).hold(Controls.SIDE, 24).step(50);
        Scene loaded = scene.copy();

        loaded.leave(loaded.player());
        loaded.join("Ann");

        assertThat(loaded.step(100).doom().world().hash())
                .isEqualTo(scene.step(100).doom().world().hash());
    }
}
