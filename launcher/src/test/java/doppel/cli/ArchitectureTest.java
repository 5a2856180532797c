package doppel.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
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
    void theNetcodeKnowsNothingOfDoom() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..doom..", "doppel.cli..")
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
