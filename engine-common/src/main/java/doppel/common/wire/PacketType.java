package doppel.common.wire;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The type byte of each packet. A code is never reused. */
enum PacketType {
    UNKNOWN(0, Packet.Unknown.class, in -> new Packet.Unknown()),
    HELLO(1, Packet.Hello.class, Packet.Hello::read),
    CHALLENGE(2, Packet.Challenge.class, Packet.Challenge::read),
    PROOF(3, Packet.Proof.class, Packet.Proof::read),
    WELCOME(4, Packet.Welcome.class, Packet.Welcome::read),
    GOODBYE(5, Packet.Goodbye.class, Packet.Goodbye::read),
    OFFER(6, Packet.Offer.class, Packet.Offer::read),
    WANT(7, Packet.Want.class, Packet.Want::read),
    BULK(8, Packet.Bulk.class, Packet.Bulk::read),
    CHUNK(9, Packet.Chunk.class, Packet.Chunk::read),
    SNAPSHOT(10, Packet.Snapshot.class, Packet.Snapshot::read),
    MARK(11, Packet.Mark.class, Packet.Mark::read),
    ROW_BLOCK(12, Packet.RowBlock.class, in -> new Packet.RowBlock(in.rest())),
    FRAME(13, Packet.Frame.class, in -> new Packet.Frame(in.rest())),
    INPUT(14, Packet.Input.class, Packet.Input::read),
    SAY(15, Packet.Say.class, in -> new Packet.Say(in.text())),
    PINGS(16, Packet.Pings.class, in -> new Packet.Pings(in.list(in::unsigned))),
    AUDIT(17, Packet.Audit.class, Packet.Audit::read),
    AUDIT_MISMATCH(18, Packet.AuditMismatch.class, Packet.AuditMismatch::read),
    SAVE_COPY(19, Packet.SaveCopy.class, Packet.SaveCopy::read),
    VIEWPOINT(20, Packet.Viewpoint.class, Packet.Viewpoint::read),
    MAIL(21, Messaging.Mail.class, Messaging.Mail::read),
    SET_VALUE(22, Messaging.SetValue.class, Messaging.SetValue::read),
    ASK(23, Migration.Ask.class, Migration.Ask::read),
    VOLUNTEER(24, Migration.Volunteer.class, Migration.Volunteer::read),
    REPLICA_START(25, Migration.ReplicaStart.class, Migration.ReplicaStart::read),
    REPLICA_STEP(26, Migration.ReplicaStep.class, in -> new Migration.ReplicaStep(in.rest())),
    SUCCESSION(27, Migration.Succession.class, Migration.Succession::read),
    PROBE(28, Migration.Probe.class, in -> new Migration.Probe(in.text())),
    STANDING(29, Migration.Standing.class, Migration.Standing::read),
    HELD(30, Migration.Held.class, in -> new Migration.Held(in.unsigned())),
    PROGRESS(31, Migration.Progress.class, Migration.Progress::read),
    RETURN(32, Migration.Return.class, in -> new Migration.Return(in.text(), in.text())),
    POLICY_CHANGE(63, Migration.PolicyChange.class, in -> new Migration.PolicyChange(in.counted(), in.counted())),
    INPUT_STEP(33, Packet.InputStep.class, in -> new Packet.InputStep(in.rest())),
    SUBSCRIBE(34, Tv.Subscribe.class, Tv.Subscribe::read),
    STATUS(35, Tv.Status.class, Tv.Status::read),
    ASK_INDEX(36, Tv.AskIndex.class, in -> new Tv.AskIndex(in.unsigned())),
    INDEX(37, Tv.Index.class, Tv.Index::read),
    REWIND(38, Tv.Rewind.class, Tv.Rewind::read),
    SEGMENT(39, Tv.Segment.class, Tv.Segment::read),
    KNOCK(40, Service.Knock.class, in -> new Service.Knock()),
    ENTRY(41, Service.Entry.class, Service.Entry::read),
    LIST_ROOMS(42, Service.ListRooms.class, Service.ListRooms::read),
    ROOM_LIST(43, Service.RoomList.class, Service.RoomList::read),
    CREATE_ROOM(44, Service.CreateRoom.class, Service.CreateRoom::read),
    LIST_FILES(45, Service.ListFiles.class, Service.ListFiles::read),
    FILE_LIST(46, Service.FileList.class, Service.FileList::read),
    PULL(47, Service.Pull.class, Service.Pull::read),
    PIECE(48, Service.Piece.class, Service.Piece::read),
    ORDER(49, Service.Order.class, Service.Order::read),
    ANSWER(50, Service.Answer.class, Service.Answer::read),
    LAN_QUERY(51, Service.LanQuery.class, Service.LanQuery::read),
    LAN_ANSWER(52, Service.LanAnswer.class, Service.LanAnswer::read),
    STAND_BY(53, Service.StandBy.class, Service.StandBy::read);

    private static final Map<Integer, PacketType> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(type -> type.code, type -> type));
    private static final Map<Class<?>, PacketType> BY_CLASS =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(type -> type.record, type -> type));

    final int code;
    private final Class<? extends Packet> record;

    @SuppressWarnings("ImmutableEnumChecker") // Readers capture nothing.
    private final Function<WireIn, Packet> reader;

    PacketType(int code, Class<? extends Packet> record, Function<WireIn, Packet> reader) {
        this.code = code;
        this.record = record;
        this.reader = reader;
    }

    static PacketType of(Packet packet) {
        return requireNonNull(BY_CLASS.get(packet.getClass()));
    }

    static Packet read(int code, WireIn in) {
        return BY_CODE.getOrDefault(code, UNKNOWN).reader.apply(in);
    }
}
