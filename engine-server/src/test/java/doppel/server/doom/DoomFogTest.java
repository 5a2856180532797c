package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import doppel.common.state.Row;
import doppel.common.state.Seat;
import doppel.server.game.Fog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who is kept from what. Ann stands in the west at (64, 0), facing east, and Bob in the east at (900, 0). */
class DoomFogTest {
    private Scene scene;
    private Player ann;
    private Player bob;

    /** Two rooms, with a third between them that the caller describes. */
    private static TestMap between() {
        return new TestMap().room(512).start(64, 0).room(16);
    }

    private void start(TestMap west, Mode mode) {
        scene = Scene.of(
                west.room(1024).ceiling(512),
                DoomOptions.of(mode).with(DoomOptions.FOG, true).with(DoomOptions.WARM_UP, false));
        ann = scene.player();
        bob = scene.join("Bob");
        scene.move(ann.body(), 64, 0);
        scene.move(bob.body(), 900, 0);
        scene.step(1);
    }

    private void startWithADoor(Mode mode) {
        start(between().ceiling(0).entrance(1, 0), mode);
    }

    private Seat seat(Player player) {
        return scene.doom().seats().find(player.seat());
    }

    /** Asks as a room does. */
    private List<Row> hiddenFrom(Player viewer) {
        Fog fog = scene.rules().fog();
        List<Row> secrets = new ArrayList<>();
        fog.secrets(secrets::add);
        return secrets.stream()
                .filter(row -> Row.tableOf(row).owner(row.slot()) != viewer.seat() && !fog.shows(seat(viewer), row, 7))
                .toList();
    }

    private boolean perceives(Player viewer, Event event) {
        hiddenFrom(viewer);
        return scene.rules().fog().perceives(seat(viewer), event);
    }

    @ParameterizedTest
    @CsvSource({
        "duel, true",
        "ctf, true",
        "lms, true",
        "team-lms, true",
        "deathmatch, false",
        "team, false",
        "coop, false"
    })
    void contestsHaveFogByDefault(String mode, boolean fogged) {
        assertThat(DoomOptions.of(Mode.named(mode)).get(DoomOptions.FOG)).isEqualTo(fogged);
    }

    @Test
    void aCampaignHasNothingToHide() {
        startWithADoor(Mode.COOP);

        assertThat(scene.rules().fog()).isNull();
    }

    @Test
    void aDoorHidesFromTheTicThatItShutsUntilTheTicThatItStarts() {
        startWithADoor(Mode.DEATHMATCH);
        scene.move(ann.body(), 480, 0);
        assertThat(hiddenFrom(ann)).containsExactly(bob.body(), bob);

        scene.tap(Controls.BUTTONS, Controls.USE);
        assertThat(hiddenFrom(ann)).isEmpty();

        scene.until(() -> !scene.sector(1).isMoving(), 400);
        assertThat(hiddenFrom(ann)).containsExactly(bob.body(), bob);
    }

    @Test
    void aSlitOfOneUnitShows() {
        start(between().wall(520, -300, 520, 0).wall(520, 1, 520, 300), Mode.DEATHMATCH);

        assertThat(hiddenFrom(ann)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"400, STARTAN2, true", "64, STARTAN2, false", "400, '', false"})
    void aLedgeHidesIfItIsHighAndDrawn(int height, String texture, boolean hides) {
        start(
                new TestMap()
                        .room(512)
                        .ceiling(512)
                        .start(64, 0)
                        .room(16)
                        .floor(height)
                        .ceiling(512)
                        .texture(texture)
                        .room(16)
                        .floor(height)
                        .ceiling(512)
                        .texture(texture)
                        .room(16)
                        .ceiling(512)
                        .texture(texture),
                Mode.DEATHMATCH);

        assertThat(hiddenFrom(ann).contains(bob.body())).isEqualTo(hides);
    }

    @Test
    void aRivalWhoTeleportsOutOfSightIsHiddenAtOnce() {
        startWithADoor(Mode.DEATHMATCH);
        scene.move(bob.body(), 200, 0);
        assertThat(hiddenFrom(ann)).isEmpty();

        scene.move(bob.body(), 900, 0);
        bob.body().countJump();

        assertThat(hiddenFrom(ann)).contains(bob.body());
    }

    @Test
    void alliesAreNeverHidden() {
        startWithADoor(Mode.TEAM);
        Player cat = scene.join("Cat");
        scene.move(cat.body(), 900, 100);

        assertThat(cat.isAllyOf(ann)).isTrue();
        assertThat(hiddenFrom(ann)).containsExactly(bob.body(), bob);
    }

    @Test
    void aRivalsMissileIsHiddenButNotOnesOwn() {
        startWithADoor(Mode.DEATHMATCH);
        scene.arm(Weapon.ROCKET_LAUNCHER).tap(Controls.BUTTONS, Controls.FIRE);
        scene.until(() -> !scene.things(Types.ROCKET).isEmpty(), 35);
        Thing rocket = scene.things(Types.ROCKET).get(0);

        assertThat(hiddenFrom(bob)).contains(rocket);
        assertThat(hiddenFrom(ann)).doesNotContain(rocket);
    }

    @Test
    void onlyEffectsInViewAreSent() {
        startWithADoor(Mode.DEATHMATCH);
        Event puff = EffectEvent.write(new Event(EffectEvent.LAYOUT), Types.PUFF, 0, Fixed.of(532), 0, 0);

        assertThat(perceives(ann, puff)).isFalse();
        assertThat(perceives(bob, puff)).isTrue();
    }

    private SoundEvent heardByAnn(int x, int y) {
        scene.move(bob.body(), x, y);
        Event shot = SoundEvent.write(
                new Event(SoundEvent.LAYOUT),
                Sounds.OOF,
                bob.body().reference(),
                Fixed.of(x),
                Fixed.of(y),
                SoundEvent.Channel.WEAPON);
        assertThat(perceives(ann, shot)).isTrue();
        return SoundEvent.of(shot);
    }

    @Test
    void anUnseenSoundComesFromTheRightSideAndTellsNoMore() {
        startWithADoor(Mode.DEATHMATCH);

        assertThat(heardByAnn(900, 10).y()).isPositive();
        assertThat(heardByAnn(900, -10).y()).isNegative();
        assertThat(heardByAnn(880, 10)).isEqualTo(heardByAnn(1020, 220));
        assertThat(heardByAnn(600, 10).x()).isLessThan(heardByAnn(1020, 10).x());
    }

    @Test
    void aSoundInViewIsExact() {
        startWithADoor(Mode.DEATHMATCH);

        assertThat(heardByAnn(300, 10))
                .extracting(SoundEvent::x, SoundEvent::y)
                .containsExactly(Fixed.of(300), Fixed.of(10));
    }

    @Test
    void aSpectatorKnowsOnlyWhatTheFollowedPlayerDoes() {
        startWithADoor(Mode.DEATHMATCH);
        Player eve = scene.join("Eve", true);
        assertThat(hiddenFrom(eve)).containsExactly(ann.body(), ann, bob.body(), bob);

        scene.ask("Eve", PlayerRequest.FOLLOW, String.valueOf(ann.seat()));

        assertThat(hiddenFrom(eve)).containsExactly(bob.body(), bob);
        assertThat(hiddenFrom(ann)).contains(eve.body());
    }

    @Test
    void aSpectatorAtAPlayersAddressCannotFollowTheirRival() {
        startWithADoor(Mode.DEATHMATCH);
        Player eve = scene.join("Eve", true);
        scene.ask("Eve", PlayerRequest.FOLLOW, String.valueOf(bob.seat()));

        scene.sharingAnAddress(ann, eve).step(35);

        assertThat(scene.doom().viewOf(eve).followed()).isEqualTo(ann.seat());
        scene.ask("Eve", PlayerRequest.FOLLOW, String.valueOf(bob.seat()));
        assertThat(scene.doom().viewOf(eve)).isNull();
    }

    @Test
    void theDeadCannotFollowARival() {
        startWithADoor(Mode.DEATHMATCH);

        scene.frag("Bob", "Ann").ask("Ann", PlayerRequest.FOLLOW, "next").step(1);

        assertThat(scene.doom().viewOf(ann)).isNull();
        assertThat(hiddenFrom(ann)).contains(bob.body());
    }
}
