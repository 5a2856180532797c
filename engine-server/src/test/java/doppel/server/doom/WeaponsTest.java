package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Damage and rates are those of George Bell's "DOOM Weapon Damage Information"; tics are those of Doom's frames. */
class WeaponsTest {
    private static final int MINUTE = 60 * 35;

    private static TestMap range() {
        return new TestMap().width(1024).room(2048).ceiling(512).start(64, 0);
    }

    /** A wide target that never moves or strikes back, and that a blast hurts. */
    private static Thing dummy(Scene scene, int x, int y) {
        Thing dummy = scene.spawn(Types.BARREL, x, y);
        dummy.setSize(Fixed.of(32), Fixed.of(100));
        dummy.setHealth(100_000);
        scene.actors().motion().refresh(dummy);
        return dummy;
    }

    @ParameterizedTest
    @CsvSource({
        "FIST,            17, , 0",
        "CHAINSAW,         4, , 0",
        "PISTOL,          14, BULLETS, 1",
        "CHAINGUN,         4, BULLETS, 1",
        "SHOTGUN,         37, SHELLS,  1",
        "SUPER_SHOTGUN,   51, SHELLS,  2",
        "ROCKET_LAUNCHER, 20, ROCKETS, 1",
        "PLASMA_RIFLE,     3, CELLS,   1",
        "BFG,             40, CELLS,  40"
    })
    void firesAtItsRateForItsAmmunition(Weapon weapon, int ticsApart, Ammo kind, int rounds) {
        Scene scene = Scene.of(range()).arm(weapon).hold(Controls.BUTTONS, Controls.FIRE);
        Player player = scene.player();

        scene.until(() -> player.score(Score.SHOTS) == 1, 35);

        assertThat(scene.until(() -> player.score(Score.SHOTS) == 5, 300)).isEqualTo(4 * ticsApart);
        for (Ammo each : Ammo.ALL) {
            assertThat(player.maxAmmo(each) - player.ammo(each)).isEqualTo(each == kind ? 5 * rounds : 0);
        }
    }

    @ParameterizedTest
    @CsvSource({"FIST, 2, 10", "CHAINSAW, 2, 10", "PISTOL, 5, 3", "CHAINGUN, 5, 3", "PLASMA_RIFLE, 5, 8"})
    void dealsADieTimesAFactor(Weapon weapon, int factor, int sides) {
        Scene scene = Scene.of(range()).arm(weapon).hold(Controls.BUTTONS, Controls.FIRE);

        assertThat(Wounds.of(scene, dummy(scene, 114, 0), weapon == Weapon.FIST ? MINUTE : 780, scene.body()))
                .containsOnly(Wounds.multiples(factor, 1, sides));
    }

    @Test
    void berserkMakesTheFistTenTimesAsStrong() {
        Scene scene = Scene.of(range().thing(2023, 64, 0, 0))
                .tap(Controls.FORWARD, 25)
                .step(40);
        scene.hold(Controls.BUTTONS, Controls.FIRE);

        assertThat(Wounds.of(scene, dummy(scene, 114, 0), MINUTE)).containsOnly(Wounds.multiples(20, 1, 10));
    }

    @ParameterizedTest
    @CsvSource({"SHOTGUN, 35, 105, 70", "SUPER_SHOTGUN, 100, 300, 200", "ROCKET_LAUNCHER, 130, 288, 212"})
    void dealsItsMeanDamage(Weapon weapon, int min, int max, int mean) {
        Scene scene = Scene.of(range(), DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true));
        scene.arm(weapon).hold(Controls.BUTTONS, Controls.FIRE);

        List<Integer> wounds = Wounds.of(scene, dummy(scene, 180, 0), 980, scene.body());

        assertThat(wounds)
                .hasSizeGreaterThan(15)
                .allSatisfy(wound -> assertThat(wound).isBetween(min, max));
        assertThat(wounds.stream().mapToInt(wound -> wound).average().orElseThrow())
                .isBetween(mean * 0.9, mean * 1.1);
    }

    @Test
    void theBfgSpraysFortyRaysSixteenTicsAfterItsBall() {
        Scene scene = Scene.of(range()).arm(Weapon.BFG);
        Thing target = dummy(scene, 114, 0);
        scene.tap(Controls.BUTTONS, Controls.FIRE).until(() -> target.health() < 100_000, 60);
        assertThat(100_000 - target.health()).isIn((Object[]) Wounds.multiples(100, 1, 8));
        target.setMomentum(0, 0, 0);
        scene.move(target, 114, 0);

        assertThat(Wounds.of(scene, target, 16))
                .singleElement()
                .satisfies(spray -> assertThat(spray).isBetween(1960, 3400));
        assertThat(scene.effects())
                .filteredOn(effect -> effect.type() == Types.BFG_FLARE)
                .hasSize(40);
        assertThat(scene.player().score(Score.HITS)).isOne();
    }

    @Test
    void aPistolsFirstShotFliesTrueAndTheNextStrayUpTo5Point6Degrees() {
        Scene scene = Scene.of(range())
                .arm(Weapon.PISTOL)
                .hold(Controls.BUTTONS, Controls.FIRE)
                .step(MINUTE);

        List<Double> degrees = scene.effects().stream()
                .map(puff -> Math.abs(Math.toDegrees(Math.atan2(puff.y(), puff.x() - Fixed.of(64)))))
                .toList();

        assertThat(degrees.get(0)).isLessThan(0.1);
        assertThat(Collections.max(degrees)).isBetween(4.0, 5.7);
    }

    @Test
    void aBlastLosesOneForEachUnitAndSparesTheGreatBossesAndTheSheltered() {
        Scene scene = Scene.of(range().wall(900, -40, 1100, -40));
        Thing barrel = scene.spawn(Types.BARREL, 1000, 0);
        List<Thing> others = List.of(
                dummy(scene, 1100, 0),
                dummy(scene, 1000, -80),
                scene.spawn(Types.CYBERDEMON, 1000, 60),
                dummy(scene, 830, 0));
        List<Integer> before = others.stream().map(Thing::health).toList();

        scene.kill(barrel);
        scene.step(16);

        assertThat(IntStream.range(0, 4)
                        .map(index -> before.get(index) - others.get(index).health()))
                .containsExactly(128 - (100 - 32), 0, 0, 0);
    }

    @Test
    void barrelsSetEachOtherOffAndTheShooterIsCredited() {
        Scene scene =
                Scene.of(range().thing(2035, 400, 0, 0).thing(2035, 400, 60, 0).thing(3004, 420, 150, 0));

        scene.arm(Weapon.SUPER_SHOTGUN).tap(Controls.BUTTONS, Controls.FIRE).step(100);

        assertThat(scene.things(Types.BARREL)).isEmpty();
        assertThat(scene.match().figure(Match.Figure.KILLS)).isOne();
    }

    @Test
    void knockbackIsAnEighthOfTheDamageForAMassOf100() {
        Scene scene = Scene.of(range());
        Thing imp = scene.spawn(Types.IMP, 400, 0);
        Thing demon = scene.spawn(Types.DEMON, 600, 0);

        List.of(imp, demon).forEach(thing -> scene.actors().damage().strike(thing, scene.body(), scene.body(), 40));

        assertThat(Fixed.toDouble(imp.momentumX())).isBetween(4.99, 5.0);
        assertThat(Fixed.toDouble(demon.momentumX())).isBetween(1.24, 1.25);
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 1", "true, 0, 0", "true, 18, 1"})
    void autoaimFindsATargetOnALedgeAndFreeAimNeedsTheLook(boolean freeAim, int degreesUp, int hits) {
        TestMap map = new TestMap()
                .room(400)
                .ceiling(400)
                .start(64, 0)
                .room(200)
                .floor(100)
                .ceiling(400);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.COOP).with(DoomOptions.FREE_AIM, freeAim))
                .arm(Weapon.PISTOL);
        dummy(scene, 450, 0);

        scene.tap(Controls.PITCH, degreesUp * 65_536 / 360)
                .tap(Controls.BUTTONS, Controls.FIRE)
                .step(10);

        assertThat(scene.player().score(Score.HITS)).isEqualTo(hits);
    }

    @Test
    void aShotAtTheFloorLeavesItsPuffThereAndTheSkyTakesNone() {
        Scene scene = Scene.of(range().ceilingFlat(Sector.SKY_FLAT)).arm(Weapon.PISTOL);

        scene.tap(Controls.PITCH, -4096).tap(Controls.BUTTONS, Controls.FIRE).step(30);
        scene.tap(Controls.PITCH, 8192).tap(Controls.BUTTONS, Controls.FIRE).step(30);

        double reach = 36 / Math.tan(Math.toRadians(22.5));
        assertThat(scene.effects())
                .singleElement()
                .satisfies(puff -> assertThat(Fixed.toDouble(puff.x()) - 64).isBetween(reach - 6, reach));
    }

    @Test
    void aChangeOfWeaponTakes30TicsAndAnEmptyOneGivesWay() {
        Scene scene = Scene.of(range()).arm(Weapon.SHOTGUN);
        Player player = scene.player();
        player.setAmmo(Ammo.SHELLS, 1);

        scene.hold(Controls.BUTTONS, Controls.FIRE).until(() -> player.weaponDrop() > 0, 60);

        assertThat(scene.until(() -> player.weaponDrop() == 0, 60)).isEqualTo(30);
        assertThat(player.weapon()).isEqualTo(Weapon.PISTOL);
    }

    @Test
    void aRocketLauncherThatComesUpUnderAHeldButtonWaits() {
        Scene scene = Scene.of(range()).arm(Weapon.ROCKET_LAUNCHER).arm(Weapon.PISTOL);

        scene.hold(Controls.BUTTONS, Controls.FIRE).step(5);
        scene.tap(Controls.WEAPON, Controls.select(Weapon.ROCKET_LAUNCHER)).step(100);

        assertThat(scene.player().weapon()).isEqualTo(Weapon.ROCKET_LAUNCHER);
        assertThat(scene.sounds()).doesNotContain("rlaunc");
    }

    @Test
    void shotsHitsAndDamageAreCounted() {
        Scene scene = Scene.of(range()).arm(Weapon.SHOTGUN);
        scene.tap(Controls.BUTTONS, Controls.FIRE).step(50);
        scene.spawn(Types.ZOMBIE, 120, 0).setAngle(0);

        scene.tap(Controls.BUTTONS, Controls.FIRE).step(10);

        assertThat(Stream.of(Score.SHOTS, Score.HITS, Score.DAMAGE).map(scene.player()::score))
                .containsExactly(2, 1, 20);
    }

    /** The runner crosses the line of fire at about 13 units a tic, and the bullet leaves when they are this far past it. */
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "0, 6, 0", "6, 6, 1", "7, 7, 1", "6, 0, 0", "14, 14, 1", "20, 14, 1", "20, 20, 0"})
    void aBulletIsJudgedWhereTheShooterSawTheTargetUpTo400MillisecondsAgo(int lagTics, int ticsPast, int hits) {
        Scene scene = Scene.of(range(), DoomOptions.of(Mode.DEATHMATCH)).lagBy(lagTics);
        Player runner = scene.join("Bob");
        scene.arm(Weapon.PISTOL).move(scene.body(), 64, 0);
        scene.move(runner.body(), 600, 400);
        scene.hold(runner, Controls.SIDE, 40);
        Scene rehearsal = scene.copy();
        int crossing =
                rehearsal.until(() -> rehearsal.doom().players().get(1).body().y() < Fixed.of(6), 100);

        scene.step(crossing + ticsPast - 5).tap(Controls.BUTTONS, Controls.FIRE).step(10);

        assertThat(scene.player().score(Score.HITS)).isEqualTo(hits);
    }
}
