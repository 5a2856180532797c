package doppel.examples.maze;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.DoppelException;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.embed.SimulatedHost;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeTest {
    private final Maze maze = new Maze("""
            1.........#
            .#########.
            *.........2
            """);
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final Map<Client, SimulatedNetwork.Runner> clocks = new HashMap<>();
    private SimulatedHost host;

    @BeforeEach
    void serve(@TempDir Path saves) {
        host = new SimulatedHost(network, maze, saves);
    }

    private Client join(String name) {
        Client client = new Client(host.connect(Faults.lag(60, 10)), Login.of(name, null), maze);
        clocks.put(client, network.start(client::update, ofMillis(10)));
        network.run(ofSeconds(1));
        return client;
    }

    private static void hold(Client client, int dx, int dy) {
        client.steerWith((world, seat) -> () -> new int[] {dx, dy});
    }

    private Runner first() {
        return Runner.in(host.world()).get(0);
    }

    @Test
    void itStartsWhenBothAreInAndStopsWhenOneLeaves() {
        Client ann = join("Ann");
        assertThat(ann.peers().isWaiting()).isTrue();
        assertThat(host.world().tic()).isZero();
        Client bob = join("Bob");
        assertThat(host.world().tic()).isPositive();
        bob.close();
        network.run(ofSeconds(1));
        int stoppedAt = host.world().tic();
        network.run(ofSeconds(1));
        assertThat(host.world().tic()).isEqualTo(stoppedAt);

        Client cy = join("Cy");
        assertThat(Runner.in(host.world()).get(1).seat()).isEqualTo(cy.peers().ownId());
        Client third = join("Di");
        assertThat(third.state()).isEqualTo(ConnectionState.DENIED);
        assertThat(third.reason()).contains("two are playing");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 9", "-1, 0, 0", "0, -1, 0", "1, 1, 0"})
    void wallsEdgesAndDiagonalsStopARunner(int dx, int dy, int endsAt) {
        hold(join("Ann"), dx, dy);
        join("Bob");
        network.run(ofSeconds(2));
        assertThat(first().isAt(new Grid.Cell(endsAt, 0))).isTrue();
    }

    @Test
    void reachingTheGoalScoresAndStartsAnotherRound() {
        hold(join("Ann"), 0, 1);
        hold(join("Bob"), 0, -1);
        int score = first().score();
        assertThat(network.runUntil(() -> first().score() == score + 1, ofSeconds(1)))
                .isTrue();
        assertThat(first().isAt(new Grid.Cell(0, 0))).isTrue();
        assertThat(Runner.in(host.world()).get(1).score()).isZero();
    }

    @Test
    void aStepIsDrawnByTheTimeAndAClientThatStallsCatchesUpAtOnce() {
        Client ann = join("Ann");
        Client bob = join("Bob");
        Runner seen = Runner.in(bob.mirror().world()).get(0);
        hold(ann, 1, 0);
        assertThat(network.runUntil(() -> seen.x(bob.viewTic()) % 0.25 > 0.01, ofSeconds(1)))
                .isTrue();

        clocks.get(bob).freeze(ofSeconds(3));
        network.run(ofMillis(2990));
        assertThat(seen.x(bob.viewTic())).isLessThan(1);
        network.run(ofMillis(300));
        assertThat(seen.x(bob.viewTic())).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({"1*, exactly one 2", "12**, exactly one *", "1 2*, line 1", "'', exactly one 1"})
    void aBadGridIsRefusedWithItsFault(String text, String fault) {
        assertThatThrownBy(() -> new Maze(text))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining(fault);
    }
}
