package doppel.common.migration;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.state.Audience;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Migration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ReconnectorTest {
    private static final Schema SCHEMA = Schema.of("names", 35, List.of(), List.of(), List.of());

    /** Takes over by keeping the world. */
    private static final class Keeper implements Successor {
        final List<World> hosted = new ArrayList<>();

        @Override
        public Migration.Volunteer standBy(Migration.Ask ask) {
            return new Migration.Volunteer(1, "", "", "");
        }

        @Override
        public Supplier<Link> takeOver(
                ReplicaCopy replica,
                Migration.Succession succession,
                Optional<Migration.Contact> former,
                Dialer dialer) {
            hosted.add(replica.world());
            return Dialer::nowhere;
        }

        @Override
        public void close() {}
    }

    @Test
    void aGameThatGoesBackToItsSecondHostBeforeTheThirdHasLetAnyoneInIsFound() {
        AtomicInteger hostsPort = new AtomicInteger(2);
        Reconnector reconnector = new Reconnector(SCHEMA, "");
        reconnector.follow(at(1), contact -> {
            if (contact.port() != hostsPort.get()) {
                return Dialer.nowhere();
            }
            LocalLink.Pair ends = LocalLink.pair(() -> 0);
            ends.server().send(new Migration.Standing(true, "game", 1, 1, false, contact.port(), 0).encode());
            ends.server().flush();
            return ends.client();
        });
        reconnector.take(succeededBy(2), SCHEMA);
        assertThat(finds(reconnector)).isTrue();
        reconnector.admitted(0);
        reconnector.take(succeededBy(3), SCHEMA);
        hostsPort.set(3);
        assertThat(finds(reconnector)).isTrue();

        hostsPort.set(2);

        assertThat(finds(reconnector)).isTrue();
    }

    private static Migration.Contact at(int port) {
        return new Migration.Contact("here", port, "");
    }

    private static Migration.Succession succeededBy(int port) {
        return new Migration.Succession("game", 0, List.of(at(port)), -1, new byte[0], "", List.of());
    }

    private static boolean finds(Reconnector reconnector) {
        return reconnector.search(false, 0)
                && LongStream.range(0, 5)
                        .anyMatch(nanos -> reconnector.update(0, nanos).isPresent());
    }

    @Test
    void aReplicaDoesNotKeepEveryTextThatItEverHeld() {
        Keeper keeper = new Keeper();
        Reconnector reconnector = new Reconnector(SCHEMA, "");
        reconnector.follow(null, contact -> LocalLink.pair(() -> 0).client());
        reconnector.offer(keeper);
        World empty = new World(SCHEMA);
        World world = new World(SCHEMA);
        Seat seat = Seat.in(world).create();
        Supplier<byte[]> whole = () -> Baseline.encode(empty, world, Moment.START, Audience.SERVER);
        reconnector.take(new Migration.ReplicaStart(Setting.NONE, Bytes.deflate(whole.get())), SCHEMA);
        Migration.Contact own = new Migration.Contact("here", 1, "");
        reconnector.take(new Migration.Succession("", 0, List.of(own), 0, new byte[0], "", List.of()), SCHEMA);

        int names = 20_000;
        for (int name = 1; name <= names; name++) {
            seat.setName("name " + name);
            reconnector.take(new Migration.ReplicaStep(whole.get()), SCHEMA);
        }
        reconnector.search(true, 0);
        reconnector.update(0, 0);

        World replica = keeper.hosted.get(0);
        assertThat(replica.hash()).isEqualTo(world.hash());
        assertThat(replica.texts().intern("name " + names))
                .as("its number is one that was used before")
                .isLessThan(names);
    }
}
