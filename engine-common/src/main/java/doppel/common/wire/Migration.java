package doppel.common.wire;

import doppel.common.game.Setting;
import java.util.List;

/** The packets by which a game outlives its host. */
public final class Migration {
    /** A SHA-256 in hexadecimal. */
    private static final int PIN_CHARACTERS = 64;

    private Migration() {}

    /** A standby's pin is passed on to everyone, outside their budgets. */
    private static String readPin(WireIn in) {
        String pin = in.text();
        if (pin.length() > PIN_CHARACTERS) {
            throw new MalformedException("a certificate's pin is over " + PIN_CHARACTERS + " characters");
        }
        return pin;
    }

    /** Asks a client to stand by as a host. One that is not willing does not answer. */
    public record Ask() implements Packet {
        @Override
        public void write(WireOut out) {}
    }

    /** A willing client's answer: the port that it has opened, and its certificate's pin if it has one. */
    public record Volunteer(int port, String pin) implements Packet {
        static Volunteer read(WireIn in) {
            return new Volunteer(in.below(1 << Short.SIZE, "port"), readPin(in));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(port).text(pin);
        }
    }

    /** Starts a standby's replica of a world: a deflated baseline with every field. */
    public record ReplicaStart(Setting setting, byte[] deflated) implements Packet {
        static ReplicaStart read(WireIn in) {
            return new ReplicaStart(SettingCodec.read(in), in.counted());
        }

        @Override
        public void write(WireOut out) {
            SettingCodec.write(setting, out);
            out.counted(deflated);
        }
    }

    /** Brings a replica to a later whole tic: the packets of a baseline that holds only what changed. */
    public record ReplicaStep(byte[] packets) implements Packet {
        @Override
        public void write(WireOut out) {
            out.raw(packets);
        }
    }

    /** Where a host, or one that may become it, takes connections. The pin is empty without TLS. */
    public record Contact(String host, int port, String pin) {
        static Contact read(WireIn in) {
            return new Contact(in.text(), in.below(1 << Short.SIZE, "port"), readPin(in));
        }

        void write(WireOut out) {
            out.text(host).unsigned(port).text(pin);
        }
    }

    /**
     * The order of succession, sent to everyone whenever it changes.
     *
     * @param term how many times the game has changed hosts
     * @param rank the receiver's place among the standbys, or -1
     * @param secrets for a standby, the room's settings, password verifier and bans; else empty
     */
    public record Succession(String lineage, int term, List<Contact> standbys, int rank, byte[] secrets)
            implements Packet {
        public static final int MAX_STANDBYS = 3;
        public static final Succession NONE = new Succession("", 0, List.of(), -1, new byte[0]);

        static Succession read(WireIn in) {
            Succession read = new Succession(
                    in.text(), in.unsigned(), in.list(() -> Contact.read(in)), in.signed(), in.counted());
            if (read.standbys.size() > MAX_STANDBYS || read.rank >= read.standbys.size()) {
                throw new MalformedException("the order of succession is too long");
            }
            return read;
        }

        @Override
        public void write(WireOut out) {
            out.text(lineage)
                    .unsigned(term)
                    .list(standbys, contact -> contact.write(out))
                    .signed(rank)
                    .counted(secrets);
        }
    }

    /** In place of a hello: asks whether a room is hosted here. The answer is a {@link Standing}. */
    public record Probe(String room) implements Packet {
        @Override
        public void write(WireOut out) {
            out.text(room);
        }
    }

    /**
     * A host's claim to a game.
     *
     * @param people the players and spectators that it is hearing from
     * @param slept whether it has just woken from being stopped for longer than clients wait
     * @param id a random number, to settle ties
     */
    public record Standing(boolean hosting, String lineage, int term, int people, boolean slept, int id)
            implements Packet {
        /** The answer of a server that does not have the room, such as a standby's. */
        public static final Standing WAITING = new Standing(false, "", 0, 0, false, 0);

        static Standing read(WireIn in) {
            return new Standing(in.bool(), in.text(), in.unsigned(), in.unsigned(), in.bool(), in.signed());
        }

        @Override
        public void write(WireOut out) {
            out.bool(hosting)
                    .text(lineage)
                    .unsigned(term)
                    .unsigned(people)
                    .bool(slept)
                    .signed(id);
        }

        /**
         * Which of two hosts of one game goes on. The older stays, unless it was asleep or the newer has drawn more
         * people than it kept: so a standby whose own link failed takes nobody along.
         */
        public boolean outranks(Standing other) {
            if (term == other.term) {
                return people != other.people ? people > other.people : id > other.id;
            }
            Standing older = term < other.term ? this : other;
            Standing newer = term < other.term ? other : this;
            boolean newerWins = older.slept || newer.people > Math.max(1, older.people);
            return newerWins == (term > other.term);
        }
    }
}
