package doppel.cli.embedding;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import doppel.cli.MainClasses;
import doppel.common.Internal;
import doppel.common.text.BundledText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The API is what the table in docs/embedding.md says, and only grows. */
class PublicApiTest {
    private static final Pattern PACKAGE_ROW = Pattern.compile("(?m)^\\| `(doppel\\.[a-z.]+)` \\| (.*) \\|$");

    private final Set<String> listed = new TreeSet<>();
    private Api api;

    @BeforeEach
    void readTheGuidesTable() throws IOException {
        Set<String> packages = new TreeSet<>();
        PACKAGE_ROW.matcher(Guide.text()).results().forEach(row -> {
            packages.add(row.group(1));
            Stream.of(row.group(2).split(", ")).forEach(type -> listed.add(row.group(1) + "." + type.replace("`", "")));
        });
        api = new Api(packages);
    }

    @Test
    void theTableNamesEveryTypeOfTheApiAndNoOther() {
        assertThat(api.types().filter(JavaClass::isTopLevelClass).map(JavaClass::getName))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void noMemberOfTheApiMentionsAnInternalType() {
        assertThat(api.members()
                        .filter(member ->
                                member.getAllInvolvedRawTypes().stream().anyMatch(api::hides))
                        .map(JavaMember::getFullName))
                .isEmpty();
    }

    /** The present signatures are left in target/api.txt, from which a release's list is taken. */
    @Test
    void whatWasReleasedIsStillThereAndAsksNoMoreOfThoseWhoImplementIt() throws IOException {
        List<String> present = api.signatures();
        Files.write(Path.of("target", "api.txt"), present);
        List<String> released = Stream.of("api-1.0.txt", "api-1.1.txt")
                .flatMap(list -> BundledText.lines(PublicApiTest.class, list).stream())
                .toList();

        assertThat(present).containsAll(released);
        assertThat(present)
                .filteredOn(line -> line.endsWith(" abstract")
                        && released.stream().anyMatch(old -> old.startsWith(line.substring(0, line.indexOf('#') + 1))))
                .isSubsetOf(released);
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
                .dependOnClassesThat(describe(
                        "are internal to the netcode", (JavaClass type) -> api.hides(type) && !isPlumbing(type)))
                .orShould()
                .accessTargetWhere(describe("is marked @Internal", PublicApiTest::isMarked))
                .check(MainClasses.ALL);
    }

    @Test
    void noTypeOfTheApiReachesAGraphicsLibrary() {
        noClasses()
                .that(describe("are in the API", api::has))
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "org.joml..")
                .check(MainClasses.ALL);
    }

    /** How the program reads its flags and archives. Doom needs that, and a game with a program of its own does not. */
    private static boolean isPlumbing(JavaClass type) {
        return type.getName().matches("doppel\\.common\\.(option|zip)\\..*");
    }

    private static boolean isMarked(JavaAccess<?> access) {
        return access.getTarget().isAnnotatedWith(Internal.class);
    }
}
