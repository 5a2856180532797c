package doppel.common.wire;

import doppel.common.Codes;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.game.Setting;
import doppel.common.state.Audience;
import doppel.common.state.Command;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import java.util.List;
import java.util.Set;

/**
 * One unit of the stream: a type byte, then a body. A reader ignores types that it does not know and bytes after the
 * fields that it does, so later releases may add both.
 */
public interface Packet {
    void write(WireOut out);

    default byte[] encode() {
        WireOut out = new WireOut().octet(PacketType.of(this).code);
        write(out);
        return out.toBytes();
    }

    /** @throws MalformedException whatever is wrong with the bytes */
    static Packet decode(byte[] bytes) {
        WireIn in = new WireIn(bytes);
        try {
            return PacketType.read(in.octet(), in);
        } catch (DoppelException e) {
            throw MalformedException.of(e);
        }
    }

    /** Stands for any packet of a later release. */
    record Unknown() implements Packet {
        @Override
        public void write(WireOut out) {}
    }

    /**
     * A client's first words.
     *
     * @param game empty to accept any
     * @param room empty for the server's first
     * @param publicKey Ed25519 in X.509 form; empty for a guest, who can never reclaim a seat
     * @param message anything for the server's authorise hook
     */
    record Hello(
            int protocol,
            String game,
            String room,
            String name,
            byte[] publicKey,
            boolean spectator,
            String message,
            Release release,
            Set<Capability> capabilities)
            implements Packet {
        private static final String MAGIC = "doppel";

        /** Of this release, from a client with no capabilities. */
        public Hello(
                int protocol,
                String game,
                String room,
                String name,
                byte[] publicKey,
                boolean spectator,
                String message) {
            this(protocol, game, room, name, publicKey, spectator, message, Release.CURRENT, Set.of());
        }

        static Hello read(WireIn in) {
            if (!in.text().equals(MAGIC)) {
                throw new MalformedException("the peer does not speak Doppel's protocol");
            }
            return new Hello(
                    in.unsigned(),
                    in.text(),
                    in.text(),
                    in.text(),
                    in.counted(),
                    in.bool(),
                    in.text(),
                    in.release(),
                    Capability.read(in));
        }

        @Override
        public void write(WireOut out) {
            out.text(MAGIC)
                    .unsigned(protocol)
                    .text(game)
                    .text(room)
                    .text(name)
                    .counted(publicKey)
                    .bool(spectator)
                    .text(message);
            Capability.write(capabilities, out.release(release));
        }
    }

    /** Asks for proof of the key and, unless the salt is empty, of the password. */
    record Challenge(byte[] nonce, byte[] passwordSalt) implements Packet {
        static Challenge read(WireIn in) {
            return new Challenge(in.counted(), in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.counted(nonce).counted(passwordSalt);
        }
    }

    record Proof(byte[] signature, byte[] passwordProof) implements Packet {
        static Proof read(WireIn in) {
            return new Proof(in.counted(), in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.counted(signature).counted(passwordProof);
        }
    }

    /** Admits a client, and opens every save and demo. */
    record Welcome(Schema schema, Set<Capability> capabilities) implements Packet {
        /** As a file has it. */
        public Welcome(Schema schema) {
            this(schema, Set.of());
        }

        static Welcome read(WireIn in) {
            return new Welcome(SchemaCodec.read(in), Capability.read(in));
        }

        @Override
        public void write(WireOut out) {
            SchemaCodec.write(schema, out);
            if (schema.release().isAfter(Release.V1_0)) {
                Capability.write(capabilities, out.release(schema.release()));
            }
        }
    }

    /** The last packet in either direction. */
    record Goodbye(Cause cause, String reason) implements Packet {
        /** Reasons that a client knows by their words, and answers by asking its player. */
        public static final String NEEDS_PASSWORD = "the room needs a password";

        public static final String WRONG_PASSWORD = "the password is wrong";

        /** Ordinals go on the wire. */
        public enum Cause {
            ENDED,
            DENIED,
            VERSION_MISMATCH,
            NO_SUCH_ROOM,
            FAILED,
            /** The game goes on elsewhere: follow the order of succession. */
            MOVED
        }

        static Goodbye read(WireIn in) {
            return new Goodbye(new Codes<>(List.of(Cause.values()), Cause.FAILED).of(in.unsignedLong()), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(cause.ordinal()).text(reason);
        }
    }

    /** Ends the frames of one epoch and announces the baseline of the next. The client answers with {@link Want}. */
    record Offer(int epoch, int seat, Setting setting, String lineage) implements Packet {
        /** With no word of the game, as in a file or from version 1.0. */
        public Offer(int epoch, int seat, Setting setting) {
            this(epoch, seat, setting, "");
        }

        static Offer read(WireIn in) {
            return new Offer(in.unsigned(), in.unsigned(), SettingCodec.read(in), in.hasMore() ? in.text() : "");
        }

        @Override
        public void write(WireOut out) {
            SettingCodec.write(setting, out.unsigned(epoch).unsigned(seat));
            if (!lineage.isEmpty()) {
                out.text(lineage);
            }
        }
    }

    /**
     * Asks for the baseline, as a difference from the client's own copy of the map if the hash (not 0) is right.
     *
     * @param sharedFields those that the copy has, as {@link SchemaMatch#sharedFields} gives them; empty for all
     */
    record Want(int epoch, long originHash, List<Long> sharedFields) implements Packet {

        static Want read(WireIn in) {
            return new Want(in.unsigned(), in.unsignedLong(), in.hasMore() ? in.list(in::unsignedLong) : List.of());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(epoch).unsignedLong(originHash);
            out.list(sharedFields, out::unsignedLong);
        }
    }

    /** Starts a packet that is too large or too slow to send whole. It replaces any unfinished one on its lane. */
    record Bulk(int lane, int size, byte[] sha256) implements Packet {
        static Bulk read(WireIn in) {
            return new Bulk(in.unsigned(), in.unsigned(), in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(lane).unsigned(size).counted(sha256);
        }
    }

    record Chunk(int lane, byte[] bytes) implements Packet {
        static Chunk read(WireIn in) {
            return new Chunk(in.unsigned(), in.rest());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(lane).raw(bytes);
        }
    }

    /** A world: deflated {@link Mark} and {@link RowBlock} packets, to apply to the origin or else to an empty world. */
    record Snapshot(boolean fromOrigin, byte[] deflated) implements Packet {
        static Snapshot read(WireIn in) {
            return new Snapshot(in.bool(), in.rest());
        }

        @Override
        public void write(WireOut out) {
            out.bool(fromOrigin).raw(deflated);
        }
    }

    /** Says where in the stream a baseline stands. */
    record Mark(Moment moment) implements Packet {
        static Mark read(WireIn in) {
            return new Mark(new Moment(in.unsigned(), in.unsigned(), in.unsigned(), in.bool()));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(moment.frame())
                    .unsigned(moment.tic())
                    .unsigned(moment.acknowledged())
                    .bool(moment.paused());
        }
    }

    /** Row operations of a baseline. */
    record RowBlock(byte[] operations) implements Packet {
        @Override
        public void write(WireOut out) {
            out.raw(operations);
        }
    }

    /** One step of the stream, as {@link FrameWriter} makes it. */
    record Frame(byte[] body) implements Packet {
        @Override
        public void write(WireOut out) {
            out.raw(body);
        }
    }

    /**
     * All that a client says routinely. The first one of an epoch also says that its baseline is applied.
     *
     * @param receivedBytes the lengths of all packets since admission, summed and left to wrap
     * @param heldMillis how long ago the last of them arrived
     */
    record Input(int epoch, int receivedBytes, int heldMillis, List<Command> commands) implements Packet {
        static Input read(WireIn in) {
            return new Input(
                    in.unsigned(),
                    in.unsigned(),
                    in.unsigned(),
                    in.list(() -> new Command(in.unsigned(), in.unsigned(), in.unsigned(), in.signedArray())));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(epoch).unsigned(receivedBytes).unsigned(heldMillis);
            out.list(
                    commands,
                    command -> out.unsigned(command.number())
                            .unsigned(command.tic())
                            .unsigned(command.lag())
                            .signedArray(command.values()));
        }
    }

    /** An {@link Input} as its difference from the one before, which {@link InputSteps} writes and reads. */
    record InputStep(byte[] body) implements Packet {
        @Override
        public void write(WireOut out) {
            out.raw(body);
        }
    }

    record Say(String text) implements Packet {
        @Override
        public void write(WireOut out) {
            out.text(text);
        }
    }

    /** Round trips in milliseconds, by seat slot. */
    record Pings(List<Integer> millis) implements Packet {
        @Override
        public void write(WireOut out) {
            out.list(millis, out::unsigned);
        }
    }

    /** A hash of the public fields of 64 rows, less those whose bit is in {@code skipped}, to check the mirror by. */
    record Audit(int table, int block, long skipped, int hash) implements Packet {
        public static final int ROWS = Long.SIZE;

        public static Audit of(Table table, int block, long skipped) {
            long hash = 0;
            for (long rest = ~skipped; rest != 0; rest &= rest - 1) {
                hash = table.hash(hash, block * ROWS + Long.numberOfTrailingZeros(rest), Audience.EVERYONE);
            }
            return new Audit(table.index(), block, skipped, Long.hashCode(hash));
        }

        static Audit read(WireIn in) {
            return new Audit(
                    in.below(Limits.TABLES, "table"),
                    in.below(Limits.ROWS / ROWS, "block"),
                    in.unsignedLong(),
                    in.unsigned());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(table).unsigned(block).unsignedLong(skipped).unsigned(hash);
        }
    }

    /** A failed audit, with the client's rows at that frame, so that the server can name what differs and mend it. */
    record AuditMismatch(int epoch, int frame, Audit audit, byte[] operations) implements Packet {
        /** Of operations. The server makes a world of them, whose memory follows their length. */
        public static final int MAX_BYTES = 32 << 10;

        static AuditMismatch read(WireIn in) {
            AuditMismatch read = new AuditMismatch(in.unsigned(), in.unsigned(), Audit.read(in), in.counted());
            if (read.operations.length > MAX_BYTES) {
                throw new MalformedException("a mismatch's rows are over the limit of " + MAX_BYTES + " bytes");
            }
            return read;
        }

        @Override
        public void write(WireOut out) {
            audit.write(out.unsigned(epoch).unsigned(frame));
            out.counted(operations);
        }
    }

    /** A save's file, for the client to keep. */
    record SaveCopy(String name, byte[] file) implements Packet {
        static SaveCopy read(WireIn in) {
            return new SaveCopy(in.text(), in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.text(name).counted(file);
        }
    }

    /**
     * In a client's demo: where its camera was for one drawn picture.
     *
     * @param time in 256ths of a frame, on the scale of the frame numbers
     * @param values whatever the game needs to place a camera
     */
    record Viewpoint(long time, int[] values) implements Packet {
        public static final int STEPS_PER_FRAME = 256;

        static Viewpoint read(WireIn in) {
            return new Viewpoint(in.unsignedLong(), in.signedArray());
        }

        @Override
        public void write(WireOut out) {
            out.unsignedLong(time).signedArray(values);
        }
    }
}
