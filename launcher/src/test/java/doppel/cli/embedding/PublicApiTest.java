package doppel.cli.embedding;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import doppel.cli.MainClasses;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublicApiTest {
    private static final Pattern PACKAGE_ROW = Pattern.compile("(?m)^\\| `(doppel\\.[a-z.]+)` \\| (.*) \\|$");

    private final Set<String> api = new TreeSet<>();

    @BeforeEach
    void readTheGuidesTable() throws IOException {
        PACKAGE_ROW
                .matcher(Guide.text())
                .results()
                .forEach(row -> Stream.of(row.group(2).split(", "))
                        .forEach(type -> api.add(row.group(1) + "." + type.replace("`", ""))));
    }

    @Test
    void eachListedTypeExistsAndIsPublic() {
        assertThat(api)
                .isNotEmpty()
                .allSatisfy(name ->
                        assertThat(MainClasses.ALL.get(name).getModifiers()).contains(JavaModifier.PUBLIC));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "doppel.examples.maze..",
                "doppel.examples.gems..",
                "doppel.common.doom..",
                "doppel.server.doom.."
            })
    void aGameUsesNothingElseOfTheEngine(String game) {
        noClasses()
                .that()
                .resideInAPackage(game)
                .and()
                .haveNameNotMatching(".*Test(\\$.*)?")
                .should()
                .dependOnClassesThat(describe("are internal to the engine", this::isInternal))
                .check(MainClasses.ALL);
    }

    @Test
    void noTypeOfTheApiReachesAGraphicsLibrary() {
        noClasses()
                .that(describe("are in the API", (JavaClass type) -> api.contains(type.getName())))
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "org.joml..")
                .check(MainClasses.ALL);
    }

    private boolean isInternal(JavaClass type) {
        String name = type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
        return name.startsWith("doppel.")
                && !name.matches("doppel\\.(examples|\\w+\\.doom)\\..*")
                && !api.contains(name);
    }
}
