package doppel.examples.gems;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.embed.SimulatedHost;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GemsTest {
    private final Gems game = new Gems(1);
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private SimulatedHost host;

    @BeforeEach
    void serve(@TempDir Path saves) {
        host = new SimulatedHost(network, game, saves);
    }

    private Client join(String name) {
        Client client = new Client(host.connect(Faults.lag(80, 20)), Login.of(name, null), game::schema);
        network.start(client::update, ofMillis(10));
        network.run(ofSeconds(2));
        return client;
    }

    @Test
    void aGemThatTwoCanReachGoesToTheNearerAlone() {
        Client ann = join("Ann");
        Client bob = join("Bob");
        Gem.in(host.world()).forEach(gem -> gem.lay(Gems.WIDTH, Gems.HEIGHT, 1));
        Gem.in(host.world()).get(0).lay(100, 100, 5);
        Gatherer far = Gatherer.in(host.world()).get(0);
        Gatherer near = Gatherer.in(host.world()).get(1);
        far.enter(ann.peers().ownId(), 100 - Hunt.REACH, 100);
        near.enter(bob.peers().ownId(), 100, 110);
        int farScore = far.score();
        int nearScore = near.score();

        network.run(ofSeconds(1));
        assertThat(Gatherer.in(ann.mirror().world())).map(Gatherer::score).containsExactly(farScore, nearScore + 5);
        assertThat(Gem.in(ann.mirror().world()).count()).isEqualTo(Hunt.GEMS);
    }

    @Test
    void aGuestVanishesOnLeaving() {
        Client ann = join("Ann");
        join("Bob").close();
        network.run(ofSeconds(1));
        assertThat(Gatherer.in(ann.mirror().world()))
                .map(Gatherer::seat)
                .containsExactly(ann.peers().ownId());
    }
}
