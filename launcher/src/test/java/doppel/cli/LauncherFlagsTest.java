package doppel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.wad.Editors;
import doppel.common.doom.wad.WadBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherFlagsTest {
    private final List<String> warnings = new ArrayList<>();

    private List<String> translate(String... arguments) {
        return LauncherFlags.translate(List.of(arguments), warnings::add);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    -iwad d.wad -deh p.deh -file a.wad b.zip | play --iwad d.wad --file a.wad --file b.zip --file p.deh
                    -WARP 1 3 -skill 4 -nomonsters           | play --map E1M3 --skill 4 --no-monsters
                    -warp 07 -fast -respawn                  | play --map MAP07 --fast --respawn
                    a.wad +map ARENA                         | play --file a.wad --map ARENA
                    -altdeath -timer 10                      | host --altdeath --time-limit 10 --mode deathmatch
                    serve --port 0 -deathmatch               | serve --port 0 --no-altdeath --mode deathmatch
                    -iwad d.wad -skill 2 -connect [::1]:9    | join [::1]:9 --iwad d.wad
                    sim -warp 2 --tics 35 --json             | sim --tics 35 --json --map MAP02
                    join here --name -file --password @x     | join here --name -file --password @x
                    -pistolstart -levelstat -savedir s       | play --saves s --pistol-start --levelstat
            -deathmatch +teamplay 1 +fraglimit 30    | host --no-altdeath --frag-limit 30 --mode team
            +name -Ann- +fraglimit 9 -connect h      | join h --name=-Ann-
            -record run.lmp +teamplay 0              | play --record run.demo.zip
            -iwad d.wad -playdemo run -skill 4       | demo play run.demo.zip --iwad d.wad
            play --seed -5 -h                        | play --seed -5 -h
            serve --server-name @home -fast          | serve --server-name @home --fast
            admin here say @Ann -fast                | admin here say @Ann -fast
                    """)
    void flagsBecomeDoppelsOwn(String given, String expected) {
        assertThat(String.join(" ", translate(given.split(" ", -1)))).isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anotherEnginesOptionIsIgnoredWithAWarning() {
        assertThat(translate("-turbo", "9", "-file", "a.wad")).containsExactly("play", "--file", "a.wad");
        assertThat(warnings).singleElement().asString().startsWith("-turbo 9 ");
    }

    @Test
    void aComplevelIsPassedOnUnlessItIsUnknown() {
        assertThat(translate("-complevel", "9")).containsExactly("play", "--complevel", "9");
        assertThat(translate("-complevel", "-1")).containsExactly("play");
        assertThat(warnings).isEmpty();
        assertThat(translate("-complevel", "24")).containsExactly("play");
        assertThat(warnings).singleElement().asString().startsWith("-complevel 24 is no level");
    }

    @Test
    void aResponseFileIsReadHoweverItWasSaved(@TempDir Path folder) {
        Editors.variantsOf("-file \"C:\\My Maps\\\u00e9.wad\"\tb.wad\n-warp 2\n")
                .forEach((editor, bytes) -> assertThat(
                                translate("@" + WadBuilder.write(folder.resolve("my flags.rsp"), bytes)))
                        .as(editor)
                        .containsExactly(
                                "play", "--file", "C:\\My Maps\\\u00e9.wad", "--file", "b.wad", "--map", "MAP02"));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> translate("-iwad", "-fast")).hasMessage("-iwad needs a value");
        assertThatThrownBy(() -> translate("-warp", "1", "x")).hasMessageContaining("-warp takes");
        assertThatThrownBy(() -> translate("-playdemo", "run.lmp")).hasMessageContaining("vanilla .lmp");
        assertThatThrownBy(() -> translate("@none.rsp")).hasMessageContainingAll("none.rsp", "no such file");
        assertThatThrownBy(() -> LauncherFlags.translate(List.of("@loop"), name -> "@loop", warnings::add))
                .hasMessageContaining("limit of 16 response files");
    }
}
