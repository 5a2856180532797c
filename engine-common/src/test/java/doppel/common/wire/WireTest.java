package doppel.common.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Release;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.state.Command;
import doppel.common.state.FieldType;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WireTest {
    private static final byte[] BYTES = {1, 2, 3};
    private static final Setting SETTING =
            new Setting("MAP01", "coop", List.of(new ContentFile("a.wad", 1L << 33, "ab".repeat(32), true)));
    private static final Packet.Audit AUDIT = new Packet.Audit(1, 2, -1L, -5);

    private static final Service.RoomList ROOMS = new Service.RoomList(
            "server",
            true,
            List.of(new RoomInfo("room", "CODE", "game", "MAP01", "coop", 1, 2, true, Map.of("key", "value"))));
    private static final List<Packet> SAMPLES = List.of(
            new Packet.Unknown(),
            new Packet.Hello(
                    1, "game", "room", "Ωμέγα", BYTES, true, "ticket", new Release(2, 3), Capability.OF_CLIENT),
            new Packet.Challenge(BYTES, new byte[0]),
            new Packet.Proof(BYTES, new byte[] {9}),
            new Packet.Welcome(
                    Schema.of("game", 35, List.of(), List.of(), List.of(new Schema.Control("push", -3, 4))),
                    Capability.OF_SERVER),
            new Packet.Goodbye(Packet.Goodbye.Cause.MOVED, "why"),
            new Packet.Offer(1, 2049, SETTING),
            new Packet.Want(3, -2L, List.of(-1L, 0L)),
            new Packet.Bulk(1, 70_000, BYTES),
            new Packet.Chunk(2, BYTES),
            new Packet.Snapshot(true, BYTES),
            new Packet.Mark(new Moment(1, 2, 3, true)),
            new Packet.RowBlock(BYTES),
            new Packet.Frame(BYTES),
            new Packet.Input(1, -1, 3, List.of(new Command(4, 5, 6, new int[] {-7, 8}))),
            new Packet.Say("hello"),
            new Packet.Pings(List.of(0, 150)),
            AUDIT,
            new Packet.AuditMismatch(1, 2, AUDIT, BYTES),
            new Packet.SaveCopy("quick", BYTES),
            new Packet.Viewpoint(1L << 40, new int[] {-1, 2}),
            new Messaging.Mail(-1, "topic", BYTES),
            new Messaging.SetValue("key", "value"),
            new Migration.Ask(true, false, true),
            new Migration.Volunteer(65535, "pin", "a".repeat(24), "::1"),
            new Migration.ReplicaStart(SETTING, BYTES),
            new Migration.ReplicaStep(BYTES),
            new Migration.Succession(
                    "lineage",
                    2,
                    List.of(new Migration.Contact("::1", 1, "pin", "b".repeat(24))),
                    0,
                    BYTES,
                    "room",
                    List.of(new Migration.Primary(new Migration.Contact("", 0, "pin", "c".repeat(24)), "ticket"))),
            new Migration.Probe("room"),
            new Migration.Standing(true, "lineage", 1, 2, true, -3, 1L << 40),
            new Migration.Held(7),
            new Migration.Progress(1L << 40, true),
            new Migration.Return("room", "ticket"),
            new Migration.PolicyChange(new byte[] {1}, new byte[] {2, 3}),
            new Packet.InputStep(BYTES),
            new Tv.Subscribe(1, BYTES, "room"),
            new Tv.Status(
                    new RoomInfo("room", "", "doom", "MAP01", "duel", 2, 2, false, Map.of("monsters", "0")),
                    Release.V1_1,
                    30,
                    List.of(new Tv.Person("Ann", 20, false, true)),
                    "playing",
                    Map.of("red", 1),
                    Map.of("Ann", -1)),
            new Tv.AskIndex(7),
            new Tv.Index(1, 2, 3, 4, List.of(new Tv.Bookmark(5, "chat", "Ann: hello"))),
            new Tv.Rewind(1, 2, 3, 4),
            new Tv.Segment(1, 2, 3, BYTES, BYTES, BYTES),
            new Service.Knock(),
            new Service.Entry(true),
            new Service.ListRooms(1),
            ROOMS,
            new Service.CreateRoom(1, "room", BYTES, new byte[] {9}, Map.of("map", "MAP07")),
            new Service.ListFiles(1, "room"),
            new Service.FileList(SETTING, List.of(0)),
            new Service.Pull(BYTES),
            new Service.Piece(BYTES),
            new Service.Order(1, BYTES, "status"),
            new Service.Answer("text", "{}"),
            new Service.LanQuery(1, "game", -2, 3),
            new Service.LanAnswer(-1, 2, "::1", 65535, 4, ROOMS),
            new Service.StandBy(1, BYTES, "room"));

    @Test
    void everyPacketHasASampleThatSurvivesTheWire() {
        assertThat(SAMPLES).extracting(PacketType::of).containsExactly(PacketType.values());
        SAMPLES.forEach(sample -> assertThat(Packet.decode(sample.encode()))
                .usingRecursiveComparison()
                .isEqualTo(sample));
    }

    @Test
    void unknownPacketsAndAddedFieldsAreSkipped() {
        assertThat(Packet.decode(new byte[] {(byte) 200, 1, 2})).isEqualTo(new Packet.Unknown());
        assertThat(Packet.decode(new byte[] {15, 2, 'h', 'i', 99})).isEqualTo(new Packet.Say("hi"));
    }

    @Test
    void aHelloWithNoReleaseIsOfTheFirstAndUnknownCapabilitiesAreSkipped() {
        WireOut out = new WireOut()
                .octet(1)
                .text("doppel")
                .unsigned(1)
                .text("")
                .text("")
                .text("Ann")
                .text("")
                .bool(false)
                .text("");
        Packet.Hello first = (Packet.Hello) Packet.decode(out.toBytes());
        Packet.Hello later = (Packet.Hello) Packet.decode(out.unsigned(7)
                .unsigned(12)
                .list(List.of("TELEPATHY", "WHOLE_STANDBY"), out::text)
                .octet(99)
                .toBytes());

        assertThat(first.release()).isEqualTo(Release.V1_0);
        assertThat(first.capabilities()).isEmpty();
        assertThat(later.release()).hasToString("7.12");
        assertThat(later.capabilities()).containsExactly(Capability.WHOLE_STANDBY);
    }

    /** Worked out from docs/protocol.md. */
    @ParameterizedTest
    @CsvSource({
        "INTEGER, -1, 01",
        "INTEGER, 64, 8001",
        "LENGTH, 524288, 20",
        "LENGTH, -4096, 05",
        "LENGTH, 1, 0b",
        "ANGLE, 1073741824, 02",
        "FLAGS, -1, ffffffff0f"
    })
    void valuesAreEncodedAsDocumented(FieldType type, int value, String hex) {
        assertThat(HexFormat.of().formatHex(new WireOut().value(type, value).toBytes()))
                .isEqualTo(hex);
    }

    @Property(seed = "1")
    void everyValueSurvivesEveryEncoding(@ForAll int value) {
        for (FieldType type : EnumSet.complementOf(EnumSet.of(FieldType.TEXT))) {
            for (int rounded : new int[] {value, value & ~0xFFF, value & ~0xFFFF}) {
                assertThat(new WireIn(new WireOut().value(type, rounded).toBytes()).value(type))
                        .isEqualTo(rounded);
            }
        }
    }

    @Test
    void aCountBeyondTheBytesIsRefusedBeforeAnythingIsAllocated() {
        byte[] say = new WireOut().octet(15).unsigned(Integer.MAX_VALUE).toBytes();

        assertThatThrownBy(() -> Packet.decode(say))
                .isInstanceOf(MalformedException.class)
                .hasMessage("a packet is cut short");
    }

    @Test
    void aTransferThatDoesNotMatchItsHashIsRefused() {
        BulkReceiver receiver = new BulkReceiver(100);
        receiver.begin(new Packet.Bulk(0, 3, Bytes.sha256(BYTES)));

        assertThatThrownBy(() -> receiver.add(new Packet.Chunk(0, new byte[] {1, 2, 4})))
                .hasMessageContaining("hash");
    }
}
