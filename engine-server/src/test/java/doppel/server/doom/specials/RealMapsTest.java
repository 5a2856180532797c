package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Mover;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sets off everything in a real map at once. All of Freedoom's maps run with {@code -Ddoppel.sweep=true}. */
class RealMapsTest {
    static Stream<Arguments> maps() {
        if (!Boolean.getBoolean("doppel.sweep")) {
            return Stream.of(Arguments.of("freedoom2.wad", "MAP04"), Arguments.of("freedoom2.wad", "MAP26"));
        }
        return Stream.of("freedoom1.wad", "freedoom2.wad")
                .flatMap(iwad -> Library.openExactly(Needs.iwad(iwad)).mapNames().stream()
                        .map(map -> Arguments.of(iwad, map)));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void inFreedoom(String iwad, String map) {
        assertResumesInMidMotion(Library.openExactly(Needs.iwad(iwad)), map);
    }

    @ParameterizedTest
    @ValueSource(strings = {"helion-vandacts.zip", "helion-boomactions.zip"})
    void inMapsMadeToShowEveryType(String file) {
        assertResumesInMidMotion(
                Library.openExactly(Needs.iwad("freedoom2.wad"), Needs.corpus().resolve(file)), "MAP01");
    }

    private static void assertResumesInMidMotion(Content content, String map) {
        Playground ground = Playground.on(content.map(map), content);
        for (Line line : ground.level.lines()) {
            if (!ground.specials.useLine(line, ground.body())) {
                ground.specials.trigger(line.special(), line.tag());
            }
        }
        assertThat(Mover.in(ground.level).count()).isPositive();

        Playground resumed = ground.idle(7).resumed();

        assertThat(resumed.idle(400).world.hash())
                .isEqualTo(ground.idle(400).world.hash());
    }
}
