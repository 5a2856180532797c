package doppel.cli;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import doppel.server.doom.plugin.GameMode;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] SIMULATION = {
        "doppel.common.state..",
        "doppel.common.math..",
        "doppel.common.doom.world..",
        "doppel.common.doom.physics..",
        "doppel.common.doom.weapons..",
        "doppel.server.doom.."
    };

    private final JavaClasses classes = MainClasses.ALL;

    @Test
    void packagesHaveNoCycles() {
        slices().matching("doppel.(**)").should().beFreeOfCycles().check(classes);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(classes.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void zipsAndJsonAreEachReadInOnePlace() {
        noClasses()
                .that()
                .resideOutsideOfPackages("doppel.common.zip", "doppel.browser.build", "doppel.browser.standin")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.Zip(File|InputStream)")
                .check(classes);
        noClasses()
                .that()
                .doNotHaveSimpleName("JsonText")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Object|Json)Mapper")
                .check(classes);
    }

    @Test
    void ourOwnModesUseOnlyWhatAPlugInCan() {
        noClasses()
                .that()
                .implement(GameMode.class)
                .and()
                .areTopLevelClasses()
                .should()
                .dependOnClassesThat(resideInAnyPackage("doppel.common..", "doppel.server..")
                        .and(JavaClass.Predicates.resideOutsideOfPackage("doppel.server.doom.plugin")))
                .check(classes);
    }

    @Test
    void theNetcodeKnowsNothingOfDoom() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..doom..", "doppel.cli..", "doppel.bench..", "doppel.browser..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("doppel..doom..")
                .check(classes);
    }

    @Test
    void onlyTheClientsWindowPictureAndSoundUseGraphicsLibraries() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "doppel.common..",
                        "doppel.server..",
                        "doppel.client.connection..",
                        "doppel.client.prediction..",
                        "doppel.client.playback..",
                        "doppel.cli.serve..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "org.joml..", "doppel.client.platform..", "doppel.client.doom..")
                .check(classes);
    }

    @Test
    void theClientReachesLwjglOnlyThroughThePlatformLayer() {
        noClasses()
                .that()
                .resideInAPackage("doppel.client..")
                .and()
                .resideOutsideOfPackages("doppel.client.platform.desktop", "doppel.client.platform.audio")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "doppel.client.platform.desktop")
                .check(classes);
    }

    @Test
    void theSimulationHasNoNetworkClockOrThread() {
        noClasses()
                .that()
                .resideInAnyPackage(SIMULATION)
                .should()
                .dependOnClassesThat(resideInAnyPackage("io.netty..", "java.net..", "java.nio.file..", "java.time..")
                        .or(JavaClass.Predicates.belongToAnyOf(
                                Thread.class, Executor.class, CompletableFuture.class, Random.class)))
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(classes);
    }

    /** Java lets these differ in the last bit between machines. StrictMath's may not, and sqrt is exact. */
    @Test
    void whatDecidesAGameUsesStrictMath() {
        noClasses()
                .that()
                .resideInAnyPackage("doppel.common..", "doppel.server..")
                .should()
                .accessTargetWhere(target(owner(type(Math.class)))
                        .and(target(nameMatching("a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot"))))
                .check(classes);
    }

    @Test
    void theSimulationHasNoMutableStatics() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(SIMULATION)
                .should()
                .beFinal()
                .check(classes);
    }
}
