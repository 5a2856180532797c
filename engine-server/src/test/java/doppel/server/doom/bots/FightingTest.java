package doppel.server.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.server.doom.DoomGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightingTest {
    private static final int SHOTGUN = 2001;
    private static final int MEDIKIT = 2012;

    private final TestMap map = new TestMap().room(1024).start(128, 0);

    @Test
    void takesAMomentAndThenKillsWhatItSees() {
        Piloted bot = new Piloted(Bots.fight(1), map);
        Thing imp = bot.scene.spawn(Types.IMP, 500, 0);
        assertThat(bot.within(2, bot::isFiring)).isTrue();
        assertThat(bot.scene.doom().tic())
                .as("tics to react, a fifth of a second or more")
                .isGreaterThanOrEqualTo(7);
        assertThat(bot.within(15, () -> imp.health() <= 0)).isTrue();
        assertThat(bot.scene.player().isDead()).isFalse();
    }

    @Test
    void strafesBothWaysAndMissesSometimes() {
        Piloted bot = new Piloted(Bots.fight(1), map, DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true));
        bot.scene.spawn(Types.BARON, 700, 0);
        assertThat(bot.within(10, () -> bot.isFiring() && bot.command(Controls.SIDE) > 20))
                .isTrue();
        assertThat(bot.within(10, () -> bot.isFiring() && bot.command(Controls.SIDE) < -20))
                .isTrue();
        Player player = bot.scene.player();
        assertThat(bot.within(60, () -> player.score(Player.Score.SHOTS) >= 40)).isTrue();
        assertThat(player.score(Player.Score.HITS)).isBetween(10, 38);
    }

    @Test
    void aimsBetterAtAHigherSkill() {
        assertThat(hitsOfSixty(4)).isGreaterThan(hitsOfSixty(1) + 5);
    }

    private int hitsOfSixty(int skill) {
        Piloted bot = new Piloted(
                Bots.fight(1), map, DoomOptions.of(Mode.COOP).withSkill(skill).with(DoomOptions.GOD, true));
        Player player = bot.scene.arm(Weapon.PISTOL).player();
        bot.scene.spawn(Types.IMP, 700, 0).setHealth(10_000);
        assertThat(bot.within(90, () -> player.score(Player.Score.SHOTS) >= 60)).isTrue();
        return player.score(Player.Score.HITS);
    }

    @Test
    void doesNotShootThroughAWall() {
        Piloted bot = new Piloted(Bots.fight(1), map.wall(400, -256, 400, 256));
        bot.scene.spawn(Types.IMP, 500, 0);
        assertThat(bot.within(10, bot::isFiring)).isFalse();
    }

    @Test
    void fetchesAWeaponAndHealthWhenHurt() {
        Piloted bot = new Piloted(Bots.fight(1), map.thing(SHOTGUN, 900, 200, 0).thing(MEDIKIT, 40, -200, 0));
        assertThat(bot.within(4, () -> bot.scene.player().has(Weapon.SHOTGUN))).isTrue();
        bot.scene.body().setHealth(20);
        assertThat(bot.within(8, () -> bot.scene.player().health() == 45)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"60, CHAINGUN", "600, ROCKET_LAUNCHER"})
    void choosesAWeaponForTheDistance(int distance, Weapon expected) {
        Piloted bot = new Piloted(Bots.fight(1), map, DoomOptions.of(Mode.COOP).with(DoomOptions.GOD, true));
        bot.scene.arm(Weapon.CHAINGUN).arm(Weapon.ROCKET_LAUNCHER).arm(Weapon.PISTOL);
        bot.scene.spawn(Types.BARON, 128 + distance, 0);
        assertThat(bot.within(2, () -> bot.command(Controls.WEAPON) != 0)).isTrue();
        assertThat(bot.command(Controls.WEAPON)).isEqualTo(Controls.select(expected));
    }

    @Test
    void aimsUpWhereThereIsNoAutoaim() {
        TestMap ledge = new TestMap()
                .room(512)
                .ceiling(512)
                .start(128, 0)
                .room(48)
                .floor(160)
                .ceiling(512);
        Piloted bot = new Piloted(
                Bots.fight(1),
                ledge,
                DoomOptions.of(Mode.COOP).with(DoomOptions.FREE_AIM, true).with(DoomOptions.GOD, true));
        Thing zombie = bot.scene.spawn(Types.ZOMBIE, 536, 0);
        assertThat(bot.within(15, () -> zombie.health() <= 0)).isTrue();
    }

    @Test
    void respawns() {
        Piloted bot = new Piloted(Bots.fight(1), map);
        bot.scene.kill(bot.scene.body());
        assertThat(bot.scene.player().isDead()).isTrue();
        assertThat(bot.within(4, () -> !bot.scene.player().isDead())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"COOP, false, false", "DEATHMATCH, false, true", "TEAM, false, true", "TEAM, true, false"})
    void shootsAtAPlayerOnlyIfTheyAreAnEnemy(Mode mode, boolean sameTeam, boolean shoots) {
        Piloted bot = new Piloted(Bots.fight(1), map, DoomOptions.of(mode));
        Player other = bot.scene.join("Bob");
        if (sameTeam) {
            other.setTeam(bot.scene.player().team());
        }
        assertThat(bot.within(15, bot::isFiring)).isEqualTo(shoots);
    }

    @Test
    void theSeedDecidesAMatch() {
        Arena first = deathmatch(1);
        assertThat(first.total(Player.Score.FRAGS)).isPositive();
        assertThat(deathmatch(1).doom.world().hash())
                .isEqualTo(first.doom.world().hash())
                .isNotEqualTo(deathmatch(2).doom.world().hash());
    }

    private static Arena deathmatch(long seed) {
        DoomOptions options = DoomOptions.of(Mode.DEATHMATCH).with(DoomOptions.NO_MONSTERS, true);
        Arena arena = new Arena(new DoomGame(Content.builtin(), options), Arena.fighters(4, seed));
        arena.run(40);
        return arena;
    }
}
