package doppel.server.doom;

import static doppel.server.doom.Contest.SECOND;
import static doppel.server.doom.Contest.awaitFreshWorld;
import static doppel.server.doom.Contest.result;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Team;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots play each mode to its end. */
class BotMatchesTest {
    private static final int MINUTE = 60 * SECOND;

    private static Scene bots(Content content, DoomOptions options, int count) {
        Scene scene = Scene.of(content, options).bot("Ann", 0);
        IntStream.range(1, count).forEach(number -> scene.bot("Bot " + number, number));
        scene.until(() -> scene.match().isLive(), 10 * SECOND);
        return scene;
    }

    private static MatchResult finish(Scene scene, int minutes) {
        scene.until(() -> !scene.match().isPlaying(), minutes * MINUTE);
        return result(scene);
    }

    @Test
    void aDuel() {
        Scene scene = bots(Content.builtin(), DoomOptions.of(Mode.DUEL).with(DoomOptions.FRAG_LIMIT, 5), 3);
        assertThat(scene.named(finish(scene, 10).winner()).score(Score.FRAGS)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lms", "team-lms"})
    void rounds(String mode) {
        Scene scene = bots(Content.builtin(), DoomOptions.of(Mode.named(mode)).with(DoomOptions.SCORE_LIMIT, 2), 4);
        assertThat(finish(scene, 15).winner()).isNotNull();
        assertThat(scene.match().figure(Match.Figure.ROUND)).isGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 8})
    void flagsOnTheBuiltInMap(int count) {
        Scene scene = bots(Content.builtin(), DoomOptions.of(Mode.CTF).with(DoomOptions.SCORE_LIMIT, 3), count);
        assertThat(scene.match().map()).isEqualTo(BuiltinMaps.FLAG_MAP);

        scene.until(() -> scene.match().score(Team.RED) + scene.match().score(Team.BLUE) > 0, 3 * MINUTE);
        assertThat(finish(scene, 20).winner()).isIn("red", "blue");

        awaitFreshWorld(scene);
        assertThat(scene.match().map()).isEqualTo(BuiltinMaps.FLAG_MAP);
    }

    @Test
    void survivalWithNobodyElseLeft() {
        Scene scene = bots(Content.builtin(), DoomOptions.of(Mode.SURVIVAL).with(DoomOptions.NO_MONSTERS, true), 2);
        assertThat(finish(scene, 5).players()).containsExactly("Ann", "Bot 1");
    }

    @Test
    void flagsOnAMapWhoseStartsAreAllOnLedges() {
        Scene scene = bots(
                Library.openExactly(Needs.iwad("freedm.wad")),
                DoomOptions.of(Mode.CTF).withMap("MAP28"),
                4);
        scene.until(() -> scene.match().score(Team.RED) + scene.match().score(Team.BLUE) > 0, 5 * MINUTE);
        assertThat(scene.doom().players().stream()).anyMatch(player -> player.ownScore() == 1);
    }

    @ParameterizedTest
    @MethodSource("freeDmMaps")
    void flagsOnAMapThatHasNone(String map) {
        Scene scene = bots(
                Library.openExactly(Needs.iwad("freedm.wad")),
                DoomOptions.of(Mode.CTF).withMap(map).with(DoomOptions.SCORE_LIMIT, 3),
                4);

        assertThat(finish(scene, 20).winner()).isIn("red", "blue");
    }

    static Stream<String> freeDmMaps() {
        return IntStream.rangeClosed(1, Boolean.getBoolean("doppel.sweep") ? 32 : 1)
                .mapToObj("MAP%02d"::formatted);
    }
}
