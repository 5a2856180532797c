package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.AiState;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Muzzle;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What MBF21's specification says of the flags and fields that do not show in where a player ends. */
class Mbf21RulesTest {
    private static final DoomOptions UNHURT = DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true);

    private static Scene scene(String patch) {
        return scene(UNHURT, patch);
    }

    private static Scene scene(DoomOptions options, String patch) {
        return Scene.of(new TestMap().room(4096).start(64, 0), options, PatchText.of(patch));
    }

    /** The zombie never moves, and weighs a shot at every step. Its reluctance is the distance less 192, out of 256. */
    @ParameterizedTest
    @CsvSource({
        "0, 1200, 56",
        "SHORTMRANGE, 1200, 0",
        "SHORTMRANGE, 1088, 56",
        "HIGHERMPROB, 1200, 96",
        "0, 380, 68",
        "RANGEHALF, 380, 162",
        "LONGMELEE, 387, 0",
        "LONGMELEE, 388, 60"
    })
    void flagsSetTheChanceOfAShot(String flag, int distance, int chance) {
        Scene scene = scene("Thing 2; Speed = 0; First moving frame = 2000; Far attack frame = 2001; MBF21 Bits = "
                + flag + "; 2000: 1 2000 Chase; 2001: 1 2000 NULL");
        Thing zombie = scene.spawn(Types.ZOMBIE, 64 + distance, 0);
        scene.step(30);
        int shots = 0;
        for (int trial = 0; trial < 2560; trial++) {
            zombie.mind().setSteps(0);
            zombie.mind().setMood(Mood.SPENT, false);
            scene.actors().animator().jump(zombie, 2000);
            shots += zombie.animation() == 2001 ? 1 : 0;
        }
        assertThat(shots / 10.0).isCloseTo(chance, within(chance == 0 ? 0 : 8.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Thing 2; Mass = 100                                          | true
            Thing 2; MBF21 Bits = DMGIGNORED                             | false
            Thing 2; Infighting group = 0; Thing 12; Infighting group = 0 | false
            Thing 2; Infighting group = 0; Thing 12; Infighting group = 1 | true
            """)
    void aMonsterTurnsOnItsAttackerUnlessToldNotTo(String patch, boolean turns) {
        Scene scene = scene(patch);
        Thing zombie = scene.spawn(Types.ZOMBIE, 500, 0);
        Thing imp = scene.spawn(Types.IMP, 700, 0);
        scene.actors().damage().strike(imp, null, zombie, 1);
        assertThat(imp.mind().target() == zombie).isEqualTo(turns);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "NOTHRESHOLD, true"})
    void onlyOneWithNoThresholdTurnsAgainAtOnce(String flag, boolean turns) {
        Scene scene = scene("Thing 12; MBF21 Bits = " + flag);
        Thing imp = scene.spawn(Types.IMP, 700, 0);
        scene.actors().damage().strike(imp, null, scene.spawn(Types.ZOMBIE, 500, 0), 1);
        scene.actors().damage().strike(imp, null, scene.body(), 1);
        assertThat(imp.mind().target() == scene.body()).isEqualTo(turns);
    }

    /** The specification's own example. */
    @ParameterizedTest
    @CsvSource({"12, 12, true", "16, 21, false", "16, 18, true", "18, 21, true", "15, 15, false"})
    void projectileGroupsDecideWhomAMissileHurts(int shooterType, int victimType, boolean hurts) {
        Scene scene = scene(
                "Thing 12; Projectile group = -1; Thing 16; Projectile group = 2; Thing 18; Projectile group = 1; Thing 21; Projectile group = 2");
        Thing shooter = scene.spawn(shooterType, 3000, 0);
        Thing victim = scene.spawn(victimType, 2850, 0);
        scene.actors().missiles().fireAt(shooter, victim, Types.IMP_FIREBALL, 0, 0);
        scene.step(16);
        assertThat(victim.health() < victim.def().health()).isEqualTo(hurts);
    }

    @ParameterizedTest
    @CsvSource({"0, VOICE", "BOSS, EVERYWHERE", "FULLVOLSOUNDS, EVERYWHERE"})
    void someAreHeardEverywhereWhenTheyWakeAndDie(String flag, Channel channel) {
        Scene scene = scene("Thing 13; Action sound = 0; MBF21 Bits = " + flag);
        Thing demon = scene.spawn(Types.DEMON, 900, 0);
        scene.step(12).kill(demon);
        assertThat(scene.step(12).sounds()).containsExactly("sgtsit", "sgtdth");
        assertThat(scene.soundEvents()).allMatch(sound -> sound.channel() == channel);
    }

    /** Each map's trigger moves a plane of a tagged room or ends the map. */
    @ParameterizedTest
    @CsvSource({
        "MAP07, MAP07BOSS1, 9",
        "MAP07, MAP07BOSS2, 21",
        "E1M8, E1M8BOSS, 16",
        "E2M8, E2M8BOSS, 22",
        "E3M8, E3M8BOSS, 20",
        "E4M6, E4M6BOSS, 22",
        "E4M8, E4M8BOSS, 20"
    })
    void aMapsBossIsWhateverHasItsFlag(String name, String flag, int usualBoss) {
        TestMap map = new TestMap()
                .room(1024)
                .start(64, 0)
                .room(64)
                .floor(32)
                .ceiling(64)
                .tag(666)
                .room(64)
                .floor(8)
                .tag(667)
                .room(64)
                .floor(16)
                .ceiling(256);
        Scene scene = Scene.of(
                map,
                UNHURT.withMap(name),
                PatchText.of("Thing %d; MBF21 Bits = 0; Thing 12; MBF21 Bits = %s; [CODEPTR]; Frame 461 = BossDeath"
                        .formatted(usualBoss, flag)));
        BooleanSupplier triggered = () -> !scene.match().isPlaying()
                || scene.sector(1).floor() != Fixed.of(32)
                || scene.sector(1).ceiling() != Fixed.of(64)
                || scene.sector(2).floor() != Fixed.of(8);

        scene.kill(scene.spawn(usualBoss, 500, 0));
        scene.step(200);
        assertThat(triggered.getAsBoolean()).isFalse();

        scene.kill(scene.spawn(Types.IMP, 800, 0));
        assertThat(scene.until(triggered, 60)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"0, false", "FLEEMELEE, true"})
    void whereMonstersBackAwayTheyDoFromAMeleeWeapon(String flag, boolean flees) {
        Scene scene = scene("Weapon 1; MBF21 Bits = " + flag + "; Thing 2; Reaction time = 999");
        scene.match().setQuirks(Set.of(Quirk.MONSTERS_BACK_AWAY));
        Thing zombie = scene.spawn(Types.ZOMBIE, 150, 0);
        zombie.mind().setHeading(AiState.STUCK);
        scene.step(11);
        assertThat(zombie.x() > Fixed.of(150)).isEqualTo(flees);
    }

    @Test
    void aMapMayForbidInfighting() {
        Scene scene = scene("");
        scene.match().setQuirks(Set.of(Quirk.NO_INFIGHTING));
        Thing imp = scene.spawn(Types.IMP, 700, 0);
        scene.actors().damage().strike(imp, null, scene.spawn(Types.ZOMBIE, 500, 0), 1);
        assertThat(imp.mind().hasTarget()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"BOOM, SHOTGUN", "MBF21, SUPER_SHOTGUN"})
    void withNoPatchTheMapsRulesDecideWhatShellsBringUp(Complevel level, Weapon expected) {
        assertThat(weaponAfterShells(scene(UNHURT.with(DoomOptions.COMPLEVEL, level), "")))
                .isEqualTo(expected);
    }

    @Test
    void fastMonstersGoByFrameFlagsAndFastSpeeds() {
        String patch =
                "Frame 444; MBF21 Bits = SKILL5FAST; Duration = 6; Frame 477; MBF21 Bits = 0; Thing 12; Fast speed = 19";
        Definitions fast = scene(UNHURT.withSkill(5), patch).doom().definitions();
        Definitions usual = scene(patch).doom().definitions();

        assertThat(List.of(
                        fast.frame(444).tics(),
                        fast.frame(477).tics(),
                        fast.frame(478).tics(),
                        fast.thing(12).speed()))
                .containsExactly(3, 2, 1, 19);
        assertThat(List.of(usual.frame(444).tics(), usual.thing(12).speed())).containsExactly(6, 8);
    }

    @Test
    void aRipperSoundsAndDealsTwoToFiveTimesItsDamageEachTic() {
        Scene scene = scene(
                "Thing 32; MBF21 Bits = RIP; Rip sound = 9000; Missile damage = 10; [SOUNDS]; 9000 = TEAR; Thing 16; Mass = 1000000; Speed = 0");
        Thing baron = scene.spawn(Types.BARON, 300, 0);
        Thing ripper = scene.actors().missiles().fire(scene.body(), Types.IMP_FIREBALL, 0, 0, Muzzle.STRAIGHT);
        scene.step(35);

        // At 10 units a tic, its box is in the baron's for 60 units.
        assertThat(scene.sounds()).filteredOn("tear"::equals).hasSize(6);
        assertThat(1000 - baron.health()).isBetween(6 * 20, 6 * 50);
        assertThat(ripper.has(Flags.MISSILE)).isTrue();
    }

    @Test
    void aMissileFasterThanThirtyUnitsATicHitsWhatIsInItsWay() {
        for (int x = 300; x < 400; x += 10) {
            Scene scene = scene("Thing 32; Speed = " + Fixed.of(120));
            Thing imp = scene.spawn(Types.IMP, x, 0);
            scene.actors().missiles().fire(scene.body(), Types.IMP_FIREBALL, 0, 0, Muzzle.STRAIGHT);
            scene.step(12);
            assertThat(imp.health()).as("at %d", x).isLessThan(60);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Weapon 2; Ammo per shot = 1           | SUPER_SHOTGUN
            Weapon 8; Ammo per shot = 5           | SHOTGUN
            Weapon 8; MBF21 Bits = NOAUTOSWITCHTO | SHOTGUN
            Weapon 1; MBF21 Bits = 0              | PISTOL
            """)
    void fourShellsBringUpTheLastWeaponThatTheyLoad(String patch, Weapon expected) {
        assertThat(weaponAfterShells(scene(patch))).isEqualTo(expected);
    }

    private static Weapon weaponAfterShells(Scene scene) {
        scene.player().setWeapons(scene.player().weapons() | Weapon.SHOTGUN.bit() | Weapon.SUPER_SHOTGUN.bit());
        scene.spawn(scene.doom().definitions().placedAs(2008).number(), 70, 0);
        return scene.tap(Controls.FORWARD, 25).step(60).player().weapon();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [CODEPTR]; Frame 14 = FireShotgun2                              | 198
            [CODEPTR]; Frame 14 = FireShotgun2; Weapon 1; Ammo per shot = 7 | 193
            [CODEPTR]; Frame 14 = Punch; Weapon 1; Ammo per shot = 7        | 200
            14: 6 15 ConsumeAmmo 999                                        | 0
            14: 6 15 ConsumeAmmo -3                                         | 203
            """)
    void aShotCostsWhatTheWeaponOrElseItsActionSays(String patch, int left) {
        Scene scene = scene(patch)
                .arm(Weapon.PISTOL)
                .tap(Controls.BUTTONS, Controls.FIRE)
                .step(10);
        assertThat(scene.player().ammo(Ammo.BULLETS)).isEqualTo(left);
    }

    @Test
    void aWeaponThatIsReadyBeforeItIsRaisedJumpsIntoPlace() {
        Scene scene = scene("12: 1 10 Raise").step(3);
        assertThat(scene.player().weaponDropAt(scene.doom().tic())).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, WEAPON", "1, EVERYWHERE"})
    void aWeaponSoundMayBeHeardEverywhere(int loud, Channel channel) {
        Scene scene = scene("14: 6 15 WeaponSound 512 " + loud)
                .arm(Weapon.PISTOL)
                .tap(Controls.BUTTONS, Controls.FIRE)
                .step(10);
        assertThat(scene.sounds()).containsExactly("fre012");
        assertThat(scene.soundEvents().get(0).channel()).isEqualTo(channel);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void aFlashMayLeaveTheBodyDark(int hidden, boolean lit) {
        Scene scene =
                scene("13: 4 14 GunFlashTo 30 " + hidden).arm(Weapon.PISTOL).tap(Controls.BUTTONS, Controls.FIRE);
        assertThat(scene.player().flashFrameAt(scene.doom().tic())).isEqualTo(30);
        assertThat(scene.body().animation() == Player.FIRING_FRAME).isEqualTo(lit);
    }

    @Test
    void aWeaponsMissileIsToldWhatWasAimedAt() {
        Scene scene = scene("13: 4 14 WeaponProjectile 32").arm(Weapon.PISTOL);
        Thing barrel = scene.spawn(Types.BARREL, 600, 0);
        scene.tap(Controls.BUTTONS, Controls.FIRE);
        assertThat(scene.things(Types.IMP_FIREBALL).get(0).mind().tracer()).isEqualTo(barrel);
    }

    @Test
    void aPuffRunsTheActionsThatAPatchGivesIt() {
        Scene scene = scene("94: 4 95 RadiusDamage 500 64").arm(Weapon.PISTOL);
        Thing barrel = scene.spawn(Types.BARREL, 600, 0);
        scene.tap(Controls.BUTTONS, Controls.FIRE).step(10);
        assertThat(barrel.health()).isLessThan(-100);
    }

    @ParameterizedTest
    @CsvSource({
        "MonsterBulletAttack, 0 0 1 3 5",
        "MonsterMeleeAttack, 3 8 0 0",
        "FindTracer, 0 10",
        "WeaponBulletAttack, 0 0 1 5 3",
        "WeaponMeleeAttack, 2 10 65536 0 0"
    })
    void argumentsThatAreLeftOutHaveTheirDefaults(String pointer, String defaults) {
        FrameDef frame = scene("2000: 1 0 " + pointer).doom().definitions().frame(2000);
        assertThat(IntStream.range(0, frame.action().argCount()).mapToObj(index -> "" + frame.arg(index)))
                .containsExactly(defaults.split(" "));
    }
}
