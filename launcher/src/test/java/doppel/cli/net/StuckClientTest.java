package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import doppel.client.connection.ConnectionState;
import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.wire.Packet;
import doppel.server.game.RoomSettings;
import doppel.server.room.RoomStatus;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client that keeps sending, but never does what the room waits for, shows in the status and then loses its place. */
class StuckClientTest {
    enum Fault {
        NEVER_ASKS,
        NEVER_CONFIRMS,
        NEVER_ACKNOWLEDGES,
        ACKNOWLEDGES_A_TRICKLE
    }

    private static final class StuckClient {
        private final Link link;
        private final Fault fault;
        private int receivedBytes;
        private int updates;
        private int epoch;
        private String goodbye = "";

        StuckClient(Link link, Fault fault) {
            this.link = link;
            this.fault = fault;
            link.send(new Packet.Hello(Versions.PROTOCOL, "", "", "Eve", new byte[0], false, "").encode());
        }

        void update(long nanos) {
            for (Link.Arrival arrival = link.poll(); arrival != null; arrival = link.poll()) {
                receivedBytes += arrival.packet().length;
                take(Packet.decode(arrival.packet()));
            }
            int acknowledged = switch (fault) {
                case NEVER_ACKNOWLEDGES -> 0;
                case ACKNOWLEDGES_A_TRICKLE -> Math.min(receivedBytes, ++updates / 100);
                default -> receivedBytes;
            };
            if (epoch > 0) {
                link.send(new Packet.Input(fault == Fault.NEVER_CONFIRMS ? 0 : epoch, acknowledged, 0, List.of())
                        .encode());
            }
            link.flush();
        }

        private void take(Packet packet) {
            if (packet instanceof Packet.Challenge) {
                link.send(new Packet.Proof(new byte[0], new byte[0]).encode());
            } else if (packet instanceof Packet.Welcome) {
                receivedBytes = 0;
            } else if (packet instanceof Packet.Offer offer) {
                epoch = offer.epoch();
                if (fault != Fault.NEVER_ASKS) {
                    link.send(new Packet.Want(epoch, 0, List.of()).encode());
                }
            } else if (packet instanceof Packet.Goodbye farewell) {
                goodbye = farewell.reason();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "NEVER_ASKS, load the map",
        "NEVER_CONFIRMS, load the map",
        "NEVER_ACKNOWLEDGES, acknowledge",
        "ACKNOWLEDGES_A_TRICKLE, acknowledge"
    })
    void itIsListedAndThenDroppedThoughTheMapChanges(Fault fault, String task, @TempDir Path folder) {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT.withMaxPlayers(2), folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        StuckClient eve = new StuckClient(bed.network.connect(bed.server::accept, Faults.NONE), fault);
        bed.network.start(eve::update, ofMillis(50));

        bed.run(Limits.STALL_SECONDS / 2.0);
        bed.room.controls().travel(bed.room.summary().map());
        bed.run(Limits.STALL_SECONDS / 2.0 - 2);
        assertThat(bed.room.status().waitingFor())
                .extracting(RoomStatus.Awaited::name, RoomStatus.Awaited::to, RoomStatus.Awaited::seconds)
                .containsExactly(tuple("Eve", task, Limits.STALL_SECONDS - 3));

        bed.run(4);
        assertThat(eve.goodbye).isEqualTo("Eve did not " + task + " for 60 seconds");
        assertThat(bed.room.status().waitingFor()).isEmpty();
        assertThat(ann.client().state()).isEqualTo(ConnectionState.IN_PLAY);
        bed.join("Bob", Faults.NONE);
    }
}
