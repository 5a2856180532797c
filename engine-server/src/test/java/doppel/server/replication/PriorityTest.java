package doppel.server.replication;

import static doppel.server.replication.PriorityScene.NEAR;
import static doppel.server.replication.PriorityScene.TICS_PER_SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules and the weights of docs/architecture.md, "Priority", as one client sees them. */
class PriorityTest {
    /** Room for about 60 dots a frame. */
    private static final int BUDGET_BYTES = 250;

    private final PriorityScene scene = new PriorityScene();

    @Test
    void allChangesArriveAtOnceWhenTheyFit() {
        scene.dotsAt(0, 20);
        scene.dotsAt(50 * NEAR, 20);
        scene.join();
        scene.bustle(1, BUDGET_BYTES);
        assertThat(scene.isMirrorEqual()).isTrue();
    }

    @Test
    void aFrameStopsAtItsBudget() {
        scene.dotsAt(0, 1000);
        scene.join();
        for (int frame = 0; frame < 200; frame++) {
            scene.stirAll();
            assertThat(scene.send(BUDGET_BYTES)).isBetween(BUDGET_BYTES - 8, BUDGET_BYTES + 8);
        }
    }

    @Test
    void theClientsOwnRowsNeedNoBudget() {
        int[] others = scene.dotsAt(0, 100);
        scene.join();
        for (int frame = 0; frame < 20; frame++) {
            scene.bustle(1, 0);
            assertThat(scene.ageFrames(scene.own)).isZero();
        }
        assertThat(scene.meanUpdates(others)).isLessThan(1);
    }

    @Test
    void whatIsNearStaysFreshAmongFarCrowds() {
        int[] near = scene.dotsAt(NEAR, 20);
        scene.dotsAt(16 * NEAR, 2000);
        scene.join();
        for (int frame = 0; frame < 2 * TICS_PER_SECOND; frame++) {
            scene.bustle(1, BUDGET_BYTES);
            assertThat(IntStream.of(near).map(scene::ageFrames)).containsOnly(0);
        }
    }

    @Test
    void equalsTakeTurns() {
        int[] dots = scene.dotsAt(0, 300);
        scene.join();
        scene.bustle(60, BUDGET_BYTES);
        // At 50 or more a frame, a round of 300 takes six.
        assertThat(IntStream.of(dots).map(scene::ageFrames)).allMatch(age -> age <= 6);
    }

    @ParameterizedTest
    @CsvSource({"1024, 2048, 4", "1024, 3072, 9"})
    void beyondTheNearDistanceUpdatesFallWithTheSquareOfTheDistance(int nearer, int farther, double ratio) {
        int[] first = scene.dotsAt(nearer, 400);
        int[] second = scene.dotsAt(farther, 400);
        scene.join();
        scene.bustle(600, BUDGET_BYTES);
        assertThat(scene.meanUpdates(first) / scene.meanUpdates(second)).isCloseTo(ratio, withinPercentage(25));
    }

    @Test
    void aPlayerAtFourTimesTheNearDistanceGetsSixteenTimesTheUpdatesOfAThing() {
        int[] players = scene.playersAt(4 * NEAR, 200);
        int[] things = scene.dotsAt(4 * NEAR, 600);
        scene.join();
        scene.bustle(600, BUDGET_BYTES);
        assertThat(scene.meanUpdates(players) / scene.meanUpdates(things)).isCloseTo(16, withinPercentage(25));
    }

    @Test
    void whatVanishesOrArrivesNearbyIsAsFreshAsWhatStaysThere() {
        scene.dotsAt(40 * NEAR, 2000);
        int[] near = scene.dotsAt(NEAR / 2, 3);
        int arriving = scene.dotsAt(40 * NEAR, 1)[0];
        scene.join();
        scene.bustle(20, BUDGET_BYTES);
        scene.stirAll();
        scene.remove(near[0]);
        int successor = scene.dotsAt(60 * NEAR, 1)[0];
        scene.remove(near[1]);
        scene.move(near[2], 60 * NEAR);
        scene.move(arriving, 0);
        scene.send(BUDGET_BYTES);
        assertThat(successor).isEqualTo(near[0]);
        assertThat(scene.shownX(near[0])).isEqualTo(60 * NEAR);
        assertThat(scene.isShown(near[1])).isFalse();
        assertThat(scene.shownX(near[2])).isEqualTo(60 * NEAR);
        assertThat(scene.shownX(arriving)).isZero();
    }

    @Test
    void placelessRowsPassANearCrowd() {
        scene.dotsAt(0, 300);
        scene.join();
        scene.bustle(20, BUDGET_BYTES);
        scene.changeSign();
        scene.bustle(1, BUDGET_BYTES);
        assertThat(scene.isSignCurrent()).isTrue();
    }

    @Test
    void aBudgetOfAFewRowsStillServesAllInTurn() {
        int[] dots = scene.dotsAt(0, 40);
        scene.join();
        scene.bustle(2 * TICS_PER_SECOND, 20);
        assertThat(IntStream.of(dots).map(scene::ageFrames)).allMatch(age -> age <= 20);
    }

    @Test
    void nothingWaitsOverFourSecondsBehindANearCrowd() {
        scene.dotsAt(0, 300);
        int[] far = scene.dotsAt(1000 * NEAR, 10);
        scene.join();
        for (int frame = 0; frame < 12 * TICS_PER_SECOND; frame++) {
            scene.bustle(1, BUDGET_BYTES);
            assertThat(IntStream.of(far).map(scene::ageFrames)).allMatch(age -> age <= 4 * TICS_PER_SECOND + 1);
        }
    }

    @Test
    void valuesThatWereOverwrittenAreNeverSent() {
        scene.dotsAt(0, 200);
        scene.join();
        scene.bustle(100, 0);
        assertThat(scene.send(10_000)).as("one update of each dot").isLessThan(200 * 8);
        assertThat(scene.isMirrorEqual()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theMirrorEndsEqualWhateverWasPutOff(int seed) {
        Random random = new Random(seed);
        int[] dots = IntStream.range(0, 500)
                .flatMap(unused -> IntStream.of(scene.dotsAt(random.nextInt(-20 * NEAR, 20 * NEAR), 1)))
                .toArray();
        scene.join();
        for (int frame = 0; frame < 200; frame++) {
            for (int change = 0; change < 100; change++) {
                int index = random.nextInt(dots.length);
                switch (random.nextInt(10)) {
                    case 0 -> {
                        scene.remove(dots[index]);
                        dots[index] = scene.dotsAt(random.nextInt(20 * NEAR), 1)[0];
                    }
                    case 1 -> scene.move(dots[index], random.nextInt(-20 * NEAR, 20 * NEAR));
                    default -> scene.stir(dots[index]);
                }
            }
            scene.send(random.nextInt(BUDGET_BYTES));
        }
        assertThat(scene.isMirrorEqual()).isFalse();
        IntStream.range(0, 60).forEach(frame -> scene.send(BUDGET_BYTES));
        scene.stir(scene.own); // so that a frame brings the last tic
        scene.send(0);
        assertThat(scene.isMirrorEqual()).isTrue();
    }
}
