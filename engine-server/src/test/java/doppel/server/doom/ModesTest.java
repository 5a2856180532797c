package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Players among each other: joining, dying, scoring, watching and being away. */
class ModesTest {
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP);

    private static TestMap hall() {
        return new TestMap().room(1024).start(64, 0);
    }

    private static void shoot(Scene scene, Player attacker, Player victim, int amount) {
        scene.actors().damage().strike(victim.body(), attacker.body(), attacker.body(), amount);
    }

    private static void assertApart(List<Thing> bodies) {
        for (Thing one : bodies) {
            assertThat(bodies.stream()
                            .filter(other -> Math.abs(one.x() - other.x()) < Fixed.of(32)
                                    && Math.abs(one.y() - other.y()) < Fixed.of(32)))
                    .containsExactly(one);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"coop", "deathmatch"})
    void w6EveryoneSpawnsOnAMapWithNoDeathmatchStartsAndCanWalk(String mode) {
        Content content = Library.openExactly(Needs.iwad("freedoom2.wad"));
        Scene scene = Scene.of(
                content, DoomOptions.of(Mode.named(mode)).withMap("MAP12").with(DoomOptions.NO_MONSTERS, true));
        assertThat(scene.doom().starts().stream().map(Start::number)).doesNotContain(Start.DEATHMATCH);

        IntStream.range(1, 64).forEach(index -> scene.join("Player " + index));

        assertEveryoneCanWalk(scene, 64);
    }

    @Test
    void w6MorePlayersThanFloorShareAStartAndWalkOutOfEachOther() {
        Scene scene = Scene.of(new TestMap()
                .width(64)
                .room(128)
                .start(32, 0)
                .room(64)
                .ceiling(0)
                .room(512));

        IntStream.range(1, 12).forEach(index -> scene.join("Player " + index));

        assertThat(scene.things(Types.PLAYER))
                .hasSize(12)
                .allMatch(body -> body.x() < Fixed.of(128) && body.health() == 100);
        Player last = scene.doom().players().get(11);
        scene.hold(last, Controls.SIDE, 24).step(5);
        assertThat(last.body().y()).isNegative();
    }

    @Test
    void aCrusherFlattensACorpseAndKillsAPlayer() {
        Scene scene = Scene.of(new TestMap()
                .room(256)
                .tag(1)
                .start(64, 0)
                .thing(3004, 200, 0, 0)
                .room(64));
        Thing zombie = scene.things(Types.ZOMBIE).get(0);
        scene.kill(zombie);
        scene.actors().specials().trigger(73, 1);

        scene.until(() -> zombie.radius() == 0 && scene.player().isDead(), 1000);

        assertThat(scene.messages()).containsExactly("Ann ran out of headroom.");
        assertThat(scene.step(100).things(Types.CLIP)).isEmpty();
        List<Thing> found = new ArrayList<>();
        scene.actors().space().grid().collect(zombie.x() + Fixed.of(10), zombie.y(), Fixed.ONE, found);
        assertThat(found.size()).as("things where the corpse was wide").isZero();
    }

    private static void assertEveryoneCanWalk(Scene scene, int count) {
        List<Player> players = scene.doom().players().stream().toList();
        List<Long> places = players.stream().map(ModesTest::placeOf).toList();
        Set<Player> moved = new HashSet<>();
        for (int direction = 0; direction < 4; direction++) {
            for (Player player : players) {
                scene.hold(player, Controls.FORWARD, direction == 0 ? 25 : direction == 2 ? -25 : 0);
                scene.hold(player, Controls.SIDE, direction == 1 ? 24 : direction == 3 ? -24 : 0);
            }
            scene.step(10);
            players.stream()
                    .filter(player -> placeOf(player) != places.get(player.slot()))
                    .forEach(moved::add);
        }
        assertThat(moved).hasSize(count).noneMatch(Player::isDead);
    }

    private static long placeOf(Player player) {
        return ((long) player.body().x() << 32) + player.body().y();
    }

    @Test
    void extraPlayersStandApartAndBeforeAnyTrigger() {
        Scene scene = Scene.of(hall().line(300, 256, 300, -256, 2, 1));

        IntStream.range(1, 80).forEach(index -> scene.join("Player " + index));

        assertApart(scene.things(Types.PLAYER));
        assertThat(scene.things(Types.PLAYER)).hasSize(80).allMatch(body -> body.x() <= Fixed.of(300));
    }

    @Test
    void deathmatchUsesItsOwnStartsAndThingsAndNeedsNoKeys() {
        TestMap map = hall().thing(11, 500, 0, 0)
                .thing(11, 900, 0, 0)
                .thing(5, 300, 0, 0)
                .thing(2006, 300, 100, 0, 7 | 16);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.DEATHMATCH));
        scene.join("Bob");

        assertThat(scene.things(Types.PLAYER)).extracting(Thing::x).containsOnly(Fixed.of(500), Fixed.of(900));
        assertThat(scene.things(Types.PLAYER))
                .extracting(Thing::colour)
                .containsExactly(PlayerColour.GREEN, PlayerColour.INDIGO);
        assertThat(scene.doom().things().stream().map(thing -> thing.def().editorNumber()))
                .contains(2006)
                .doesNotContain(5);
        assertThat(DoorKey.ALL).allMatch(scene.player()::has);
        assertThat(Scene.of(map).doom().things().stream()
                        .map(thing -> thing.def().editorNumber()))
                .contains(5)
                .doesNotContain(2006);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, true"})
    void alliesHurtEachOtherOnlyWithFriendlyFireAndOtherwiseBulletsPassThem(boolean friendlyFire, boolean hurt) {
        Scene scene = Scene.of(hall(), COOP.with(DoomOptions.FRIENDLY_FIRE, friendlyFire));
        Player ally = scene.join("Bob");
        scene.move(ally.body(), 200, 0);
        Thing barrel = scene.spawn(Types.BARREL, 600, 0);

        scene.step(20).tap(Controls.BUTTONS, Controls.FIRE).step(10);

        assertThat(ally.health() < 100).isEqualTo(hurt);
        assertThat(barrel.health() == 20).isEqualTo(hurt);
    }

    @Test
    void oneWhoAsksToDieIsNotBlamedForTheirAim() {
        Scene scene = Scene.of(hall(), DoomOptions.of(Mode.DEATHMATCH)).ask("Ann", "kill", "");
        assertThat(scene.messages()).containsExactly("Ann gave up.");
    }

    @Test
    void fragsAreWonFromOpponentsAndLostToOneselfAndNamesStayText() {
        Scene scene = Scene.of(hall(), DoomOptions.of(Mode.DEATHMATCH));
        Player other = scene.join("$1 %k \\");

        shoot(scene, scene.player(), other, 100);
        assertThat(scene.player().score(Score.FRAGS)).isOne();
        shoot(scene, scene.player(), scene.player(), 100);

        assertThat(scene.player().score(Score.FRAGS)).isZero();
        assertThat(other.score(Score.DEATHS)).isOne();
        assertThat(scene.messages())
                .containsExactly("Ann picked $1 %k \\ off with a pistol.", "Ann stood too close to their own work.");
    }

    @Test
    void aTeleportKillsAnOpponentOnTheSpot() {
        TestMap map = hall().line(100, 256, 100, -256, 97, 1).room(256).tag(1).thing(14, 1100, 0, 0);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.DEATHMATCH));
        Player other = scene.join("Bob");
        scene.move(other.body(), 1100, 0);

        scene.hold(Controls.FORWARD, 50).until(other::isDead, 35);

        assertThat(scene.messages()).containsExactly("Ann arrived where Bob was standing.");
    }

    @Test
    void teamsStayEvenAndPlayToTheirJointFragLimit() {
        Scene scene = Scene.of(hall(), DoomOptions.of(Mode.TEAM).with(DoomOptions.FRAG_LIMIT, 2));
        List<Player> players =
                Stream.of("Ann", "Bob", "Cat", "Dan").map(scene::join).toList();
        assertThat(players).map(Player::team).containsExactly(Team.RED, Team.BLUE, Team.RED, Team.BLUE);
        assertThat(players.get(1).body().colour()).isEqualTo(PlayerColour.BLUE);

        shoot(scene, players.get(0), players.get(2), 100);
        shoot(scene, players.get(0), players.get(1), 100);
        assertThat(scene.step(1).match().isPlaying()).isTrue();
        shoot(scene, players.get(2), players.get(3), 100);

        assertThat(scene.step(1).match().phase()).isEqualTo(Match.Phase.TALLY);
        assertThat(scene.match().score(Team.RED)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLonePlayerWhoDiesRespawnsInTheSameWorldAndLeavesACorpse(boolean keepInventory) {
        Scene scene = Scene.of(hall().thing(3004, 900, 0, 0), COOP.with(DoomOptions.KEEP_INVENTORY, keepInventory));
        scene.arm(Weapon.SHOTGUN).move(scene.body(), 500, 0);
        Thing zombie = scene.things(Types.ZOMBIE).get(0);
        scene.actors().damage().strike(scene.body(), null, zombie, 100);
        scene.kill(zombie);

        assertThat(scene.hold(Controls.BUTTONS, Controls.USE)
                        .until(() -> !scene.player().isDead(), 100))
                .isEqualTo(35);

        assertThat(scene.messages()).containsExactly("Ann fell to the Trooper.");
        assertThat(scene.player().health()).isEqualTo(100);
        assertThat(scene.player().has(Weapon.SHOTGUN)).isEqualTo(keepInventory);
        assertThat(scene.things(Types.PLAYER)).extracting(Thing::x).containsExactly(Fixed.of(64), Fixed.of(500));
        assertThat(zombie.has(Flags.CORPSE)).isTrue();
        assertThat(scene.step(60 * 35).things(Types.PLAYER)).containsExactly(scene.body());
    }

    @Test
    void amongSixtyFourPlayersACorpseLastsAQuarterOfAMinute() {
        Scene scene = Scene.of(hall(), COOP);
        for (int number = 1; number < 64; number++) {
            scene.join("guest" + number);
        }
        scene.kill(scene.body());
        scene.hold(Controls.BUTTONS, Controls.USE).until(() -> !scene.player().isDead(), 100);

        assertThat(scene.step(14 * 35).things(Types.PLAYER)).hasSize(65);
        assertThat(scene.step(2 * 35).things(Types.PLAYER)).hasSize(64);
    }

    @Test
    void thoseWhoOnlyWatchOrHaveLeftDoNotShortenACorpsesMinute() {
        Scene scene = Scene.of(hall(), COOP);
        for (int number = 1; number < 32; number++) {
            scene.join("watcher" + number, true);
            scene.leave(scene.join("guest" + number));
        }
        int bodies = scene.things(Types.PLAYER).size();
        scene.kill(scene.body());
        scene.hold(Controls.BUTTONS, Controls.USE).until(() -> !scene.player().isDead(), 100);

        assertThat(scene.step(59 * 35).things(Types.PLAYER)).hasSize(bodies + 1);
    }

    @Test
    void aSpectatorPassesThroughEverythingUnseen() {
        TestMap map = hall().thing(2013, 200, 0, 0).wall(300, 256, 300, -256).thing(3001, 500, 0, 180);
        Scene scene = Scene.of(map);
        scene.leave(scene.player());
        Player watcher = scene.join("Eve", true);

        scene.hold(watcher, Controls.FORWARD, 50)
                .hold(watcher, Controls.BUTTONS, Controls.FIRE)
                .step(55);

        assertThat(watcher.body().x()).isGreaterThan(Fixed.of(600));
        assertThat(scene.appearanceOf(watcher.body())).isNull();
        assertThat(scene.sounds()).isEmpty();
        assertThat(scene.messages()).isEmpty();
        assertThat(scene.join("Eve", false).body().has(Flags.SHOOTABLE)).isTrue();
    }

    @Test
    void aSpectatorTakesNoColourAndNoStart() {
        Scene scene = Scene.of(hall().thing(2, 200, 0, 0).thing(3, 400, 0, 0));
        scene.join("Eve", true);
        Player second = scene.join("Bob");

        assertThat(second.colour()).isEqualTo(PlayerColour.INDIGO);
        assertThat(second.body().x()).isEqualTo(Fixed.of(200));
    }

    @Test
    void aWatchedPlayerIsStillAlone() {
        Scene scene = Scene.of(hall().thing(2001, 70, 0, 0).thing(3004, 900, 0, 0));
        scene.join("Eve", true);
        scene.kill(scene.things(Types.ZOMBIE).get(0));
        scene.tap(Controls.FORWARD, 25);

        assertThat(scene.player().has(Weapon.SHOTGUN)).isTrue();
        assertThat(scene.appearanceOf(scene.things(Types.SHOTGUN).get(0))).isNull();
        assertThat(scene.player().score(Score.KILLS)).isOne();
    }

    @Test
    void thoseWhoHaveLeftDoNotUseUpTheColours() {
        Scene scene = Scene.of(hall());
        IntStream.range(1, PlayerColour.ALL.size()).forEach(index -> scene.leave(scene.join("Player " + index)));

        assertThat(scene.join("Bob").colour()).isNotEqualTo(scene.player().colour());
    }

    @Test
    void timeStandsStillForAnAbsentPlayer() {
        Scene scene =
                Scene.of(hall().thing(2024, 64, 0, 0)).tap(Controls.FORWARD, 50).arm(Weapon.SHOTGUN);
        scene.join("Bob");
        scene.hold(Controls.FORWARD, 50).tap(Controls.BUTTONS, Controls.FIRE).step(10);
        Supplier<List<Integer>> state = () -> {
            int tic = scene.doom().tic();
            Thing body = scene.body();
            Player player = scene.player();
            return List.of(
                    body.x(),
                    body.momentumX(),
                    body.flags(),
                    body.health(),
                    body.frameAt(tic),
                    player.weaponFrameAt(tic),
                    player.powerTic(Power.INVISIBILITY) - tic);
        };
        List<Integer> before = state.get();

        scene.leave(scene.player());
        scene.actors().blasts().explode(scene.body(), null, 50);
        assertThat(scene.step(5000).appearanceOf(scene.body())).isNull();
        scene.join("Ann");

        assertThat(state.get()).isEqualTo(before);
    }

    @Test
    void aReturningPlayerStandsOnTheFloorWhereverItHasGone() {
        Scene scene =
                Scene.of(new TestMap().room(256).floor(64).tag(1).start(64, 0).room(256));
        scene.leave(scene.player());
        scene.actors().specials().trigger(38, 1);

        scene.step(100).join("Ann");

        assertThat(scene.body().z()).isZero();
    }

    @Test
    void aForgottenPlayerLeavesNothing() {
        Scene scene = Scene.of(hall());
        Player other = scene.join("Bob");
        scene.leave(other);

        scene.rules().forget(scene.doom().seats().get(1));

        assertThat(scene.doom().players()).containsExactly(scene.player());
        assertThat(scene.things(Types.PLAYER)).containsExactly(scene.body());
    }

    @Test
    void wrongOptionsAreRefusedByName() {
        assertThatThrownBy(() -> COOP.withSkill(6))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining("skill 6");
        assertThatThrownBy(() -> Mode.named("golf")).hasMessageContaining("golf");
        assertThatThrownBy(() -> Scene.of(new TestMap().room(64))).hasMessageContaining("MAP01 has no player start");
        assertThatThrownBy(
                        () -> Scene.of(Content.builtin(), COOP.with(DoomOptions.ROTATION, List.of("MAP01", "MAP99"))))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining("MAP99");
    }

    @Test
    void theSketchShowsWallsMonstersAndPlayersWhereTheyAre() {
        Scene scene = Scene.of(hall().thing(3001, 960, 0, 0));

        int[] pixels = new DoomGame(Content.builtin(), COOP)
                .sketch(scene.doom().world(), 200, 100)
                .orElseThrow();

        int middle = 50 * 200;
        assertThat(pixels[middle + 17]).isEqualTo(PlayerColour.GREEN.rgb());
        assertThat(List.of(pixels[middle + 6], pixels[middle + 100], pixels[middle + 182]))
                .doesNotHaveDuplicates();
    }
}
