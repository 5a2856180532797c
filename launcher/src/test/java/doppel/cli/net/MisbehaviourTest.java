package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.connection.Participant;
import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.link.Faults;
import doppel.common.link.LocalLink;
import doppel.common.state.Command;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Bytes;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.WireOut;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import doppel.server.game.Summary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever one end sends costs that connection at most, and names its fault. */
class MisbehaviourTest {
    @TempDir
    Path folder;

    /** A Welcome that is well encoded, but whose one table has two fields of one name. */
    private static byte[] impossibleWelcome() {
        WireOut out =
                new WireOut().octet(4).text("dots").unsigned(35).unsigned(1).text("dots");
        return out.list(
                        List.of("x", "x"),
                        name -> out.text(name).unsigned(0).unsigned(0).text(""))
                .toBytes();
    }

    private static byte[] mismatch(WireOut operations) {
        return new Packet.AuditMismatch(1, 0, new Packet.Audit(0, 0, 0, 0), operations.toBytes()).encode();
    }

    /** Operations that put a row in the board's table, with a map's name of this length. */
    private static WireOut boardNamed(int length) {
        return new WireOut()
                .unsigned(1 << 2 | 3)
                .unsigned(2)
                .unsigned(3)
                .unsigned(1)
                .text("x".repeat(length));
    }

    private void assertCostsOnlyItsSender(byte[] packet, String reason) {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        Testbed.Guest eve = bed.join("Eve", Faults.NONE);

        eve.link().send(packet);
        bed.run(1);

        assertThat(ann.client().state()).isEqualTo(ConnectionState.IN_PLAY);
        assertThat(eve.client().reason()).contains("broke the protocol").contains(reason);
    }

    @Test
    void aClientsImpossibleSchemaCostsOnlyThatClient() {
        assertCostsOnlyItsSender(impossibleWelcome(), "two fields named x");
    }

    @Test
    void anAuditMismatchOverItsLimitCostsOnlyThatClient() {
        assertCostsOnlyItsSender(mismatch(boardNamed(Limits.TEXT_BYTES + 1)), "limit");
    }

    @Test
    void aPinThatWouldSwellEveryonesSuccessionIsRefused() {
        assertCostsOnlyItsSender(
                new Migration.Volunteer(1, "0".repeat(Limits.PACKET_BYTES - 16), "", "").encode(), "pin");
    }

    @Test
    void rulesThatThrowOutsideATicLeaveTheRoomWhole() {
        Dots dots = new Dots(0);
        Game clumsy = new WrappedDots(dots, ClumsyRules::new);
        Testbed bed = new Testbed(clumsy, dots, RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        Testbed.Guest guest = bed.connect(Login.of("Guest", null), Faults.NONE);
        bed.awaitPlay(guest);

        guest.client().close();
        bed.run(1);

        assertThat(ann.client().state()).isEqualTo(ConnectionState.IN_PLAY);
        assertThat(bed.room.world().tic()).isGreaterThan(ClumsyRules.TRAVEL_TIC);
        assertThat(ann.client().peers().roster()).extracting(Participant::name).containsExactly("Ann");
        assertThat(bed.room.status().players()).hasSize(1);
    }

    private record ClumsyRules(Rules sound, World world, Stage stage) implements Rules {
        static final int TRAVEL_TIC = 20;

        @Override
        public void join(Seat seat) {
            sound.join(seat);
        }

        @Override
        public void leave(Seat seat) {
            throw new IllegalStateException("leave");
        }

        @Override
        public void forget(Seat seat) {
            throw new IllegalStateException("forget");
        }

        @Override
        public void command(Seat seat, Command command) {}

        @Override
        public void tic() {
            if (world.tic() == TRAVEL_TIC) {
                stage.travel("second");
            }
        }

        @Override
        public void travel(String map, World next) {
            throw new IllegalStateException("travel");
        }

        @Override
        public Summary summary() {
            throw new IllegalStateException("summary");
        }
    }

    @Test
    void aServersImpossibleSchemaEndsTheConnection() {
        assertThat(reasonAfter(impossibleWelcome())).contains("two fields named x");
    }

    @Test
    void aServersOverlongTextEndsTheConnection() {
        byte[] baseline = new WireOut()
                .counted(new Packet.RowBlock(boardNamed(Limits.TEXT_BYTES + 1).toBytes()).encode())
                .toBytes();

        String reason = reasonAfter(
                new Packet.Welcome(Dots.SCHEMA).encode(),
                new Packet.Offer(1, 1, Setting.NONE).encode(),
                new Packet.Snapshot(false, Bytes.deflate(baseline)).encode());

        assertThat(reason).contains("a text is over the limit");
    }

    private static String reasonAfter(byte[]... packets) {
        LocalLink.Pair ends = LocalLink.remotePair(() -> 0);
        Client client = new Client(ends.client(), Login.of("Ann", null), new Dots(0));
        List.of(packets).forEach(ends.server()::send);
        client.update(0);
        assertThat(client.state()).isEqualTo(ConnectionState.FAILED);
        return client.reason();
    }
}
