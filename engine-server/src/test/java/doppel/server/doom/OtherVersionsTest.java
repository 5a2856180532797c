package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.AiState;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.LightEffect;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Team;
import doppel.common.state.Event;
import doppel.common.state.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Worlds as version 1.0 wrote them, and as a later one may. The numbers are those of docs/protocol.md. */
class OtherVersionsTest {
    private static final TestMap HALL = new TestMap().room(256).start(64, 0);

    private static int read(Scene scene, String table, String field) {
        Table rows = scene.doom().world().table(table).orElseThrow();
        return rows.get(0, rows.layout().field(field).orElseThrow());
    }

    private static void write(Scene scene, String table, String field, int value) {
        Table rows = scene.doom().world().table(table).orElseThrow();
        rows.set(0, rows.layout().field(field).orElseThrow().index(), value);
    }

    private static List<ModeTrait> traits(Scene scene) {
        return Arrays.stream(ModeTrait.values()).filter(scene.match()::has).toList();
    }

    @ParameterizedTest
    @CsvSource({"coop, 0, 1", "deathmatch, 1, 6", "team, 2, 14"})
    void theFirstThreeModesKeepTheirNumbersAndNeedNothingElse(String name, int number, int traitBits) {
        Scene scene = Scene.of(HALL, DoomOptions.of(Mode.named(name)));
        List<ModeTrait> written = traits(scene);
        assertThat(read(scene, "match", "mode")).isEqualTo(number);
        assertThat(read(scene, "match", "traits")).isEqualTo(traitBits);

        write(scene, "match", "modeName", 0);
        write(scene, "match", "traits", 0);
        Scene old = scene.copy();

        assertThat(traits(old)).isEqualTo(written);
        assertThat(old.rules().summary().mode()).isEqualTo(name);
    }

    @Test
    void everyModeThatIsOfferedRuns() {
        for (Mode mode : Mode.ALL) {
            assertThat(Scene.of(HALL, DoomOptions.of(mode)).step(1).match().mode())
                    .isEqualTo(mode);
        }
    }

    @Test
    void aLaterModeIsReadByItsTraitsButNotRun() {
        Scene scene = Scene.of(HALL);
        Mode later = new Mode("hill", "hill", Set.of(ModeTrait.RIVALS, ModeTrait.TEAMS), Mode.TEAM.usual());

        assertThat(scene.match().options().neededRelease()).isEqualTo(Release.V1_0);

        scene.match().setMode(later);

        assertThat(scene.match().options().neededRelease()).isEqualTo(Release.V1_1);
        assertThat(scene.match().mode().label()).isEqualTo("hill");
        assertThat(traits(scene)).containsExactly(ModeTrait.RIVALS, ModeTrait.TEAMS);
        assertThat(read(scene, "match", "mode")).isEqualTo(2);
        assertThatThrownBy(scene::copy).isInstanceOf(DoppelException.class).hasMessageContaining("mode, hill");
    }

    @Test
    void aFourthNumberIsNotCoop() {
        Scene scene = Scene.of(HALL);
        write(scene, "match", "modeName", 0);
        write(scene, "match", "mode", 3);

        assertThat(traits(scene)).containsExactly(ModeTrait.RIVALS, ModeTrait.FRAGS);
        assertThatThrownBy(scene::copy).isInstanceOf(DoppelException.class).hasMessageContaining("mode, unknown");
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, 11, 101})
    void unknownCodesReadAsTheirFallbacks(int code) {
        Scene scene = Scene.of(HALL);
        List.of("team", "colour", "weapon", "nextWeapon").forEach(field -> write(scene, "players", field, code));
        List.of("colour", "heading").forEach(field -> write(scene, "things", field, code));
        write(scene, "match", "phase", code);
        write(scene, "sectors", "lightEffect", code);
        Event sound = new Event(SoundEvent.LAYOUT)
                .with(SoundEvent.LAYOUT.field("channel").orElseThrow(), code);

        Player player = scene.player();
        assertThat(player.team()).isEqualTo(Team.NONE);
        assertThat(List.of(player.colour(), scene.body().colour())).containsOnly(PlayerColour.GREEN);
        assertThat(List.of(player.weapon(), player.nextWeapon())).containsOnly(Weapon.FIST);
        assertThat(scene.body().mind().heading()).isEqualTo(AiState.STUCK);
        assertThat(scene.match().phase()).isEqualTo(Match.Phase.PLAYING);
        assertThat(scene.doom().level().sectors().get(0).lightEffect()).isEqualTo(LightEffect.STEADY);
        assertThat(SoundEvent.of(sound).channel()).isEqualTo(SoundEvent.Channel.VOICE);
    }
}
