package doppel.common.wire;

import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.text.PlainText;
import java.util.List;
import java.util.regex.Pattern;

/** The packets by which a game outlives its host. */
public final class Migration {
    /** A SHA-256 in hexadecimal. */
    private static final int PIN_CHARACTERS = 64;

    /** The form of a server's id at a lobby. */
    public static final Pattern RELAY_ID = Pattern.compile("[0-9a-f]{24}");

    private Migration() {}

    /** A standby's pin is passed on to everyone, outside their budgets. */
    private static String readPin(WireIn in) {
        String pin = in.text();
        if (pin.length() > PIN_CHARACTERS) {
            throw new MalformedException("a certificate's pin is over " + PIN_CHARACTERS + " characters");
        }
        return pin;
    }

    private static String readRelay(WireIn in) {
        String relay = in.hasMore() ? in.text() : "";
        if (!relay.isEmpty() && !RELAY_ID.matcher(relay).matches()) {
            throw new MalformedException("an id at the lobby is not 24 hexadecimal digits");
        }
        return relay;
    }

    /**
     * Asks a client to stand by as a host. One that is not willing does not answer. It says what this host offers, as
     * the next must not show a private game to more people than this one does.
     */
    public record Ask(boolean lobby, boolean lan, boolean downloads) implements Packet {
        /** Also what a host of version 1.0 asks. */
        public static final Ask PRIVATE = new Ask(false, false, false);

        static Ask read(WireIn in) {
            return in.hasMore() ? new Ask(in.bool(), in.bool(), in.bool()) : PRIVATE;
        }

        @Override
        public void write(WireOut out) {
            out.bool(lobby).bool(lan).bool(downloads);
        }
    }

    /**
     * A willing client's answer: where it has opened a port.
     *
     * @param address the one that it was told to listen on; else empty, and the host takes the one that it sees
     */
    public record Volunteer(int port, String pin, String relay, String address) implements Packet {
        static Volunteer read(WireIn in) {
            return new Volunteer(
                    in.below(1 << Short.SIZE, "port"), readPin(in), readRelay(in), in.hasMore() ? in.text() : "");
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(port).text(pin).text(relay).text(address);
        }
    }

    /** What a replica must know besides the world. It is the first packet in each of its baselines. */
    public record Progress(long playedTics, boolean paused) implements Packet {
        static Progress read(WireIn in) {
            return new Progress(in.unsignedLong() & Long.MAX_VALUE, in.bool());
        }

        @Override
        public void write(WireOut out) {
            out.unsignedLong(playedTics).bool(paused);
        }
    }

    /** A standby's word that it could now host from this frame. */
    public record Held(int frame) implements Packet {
        /** From one that is there, but could not host. */
        public static final int NO_FRAME = -1;

        @Override
        public void write(WireOut out) {
            out.unsigned(frame);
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

    /**
     * Where a host, or one that may become it, takes connections.
     *
     * @param pin empty without TLS
     * @param relay its id at the lobby; empty if it has none
     */
    public record Contact(String host, int port, String pin, String relay) {
        public Contact(String host, int port, String pin) {
            this(host, port, pin, "");
        }

        static Contact read(WireIn in) {
            return new Contact(in.text(), in.below(1 << Short.SIZE, "port"), readPin(in));
        }

        void write(WireOut out) {
            out.text(host).unsigned(port).text(pin);
        }

        public Contact withRelay(String id) {
            return new Contact(host, port, pin, id);
        }

        /** Each way to it, the direct one first. A dialer takes a contact with an id through the lobby. */
        public List<Contact> routes() {
            return relay.isEmpty() ? List.of(this) : List.of(withRelay(""), this);
        }

        /** For a log. */
        public String describe() {
            return port == 0
                    ? "a host behind a lobby"
                    : PlainText.line(host, Limits.CHAT_CHARACTERS) + ", port " + port;
        }

        /** Whether both lead to one server, which two hosts may see at different addresses. */
        public boolean isSame(Contact other) {
            boolean bothListed = !relay.isEmpty() && !other.relay.isEmpty();
            return bothListed ? relay.equals(other.relay) : (host.equals(other.host) && port == other.port);
        }
    }

    /**
     * A host that takes the game back when it can be reached again: the one that began it, or a dedicated standby.
     *
     * @param contact with an empty address for the host that sends it
     * @param ticket what a {@link Return} must show there
     */
    public record Primary(Contact contact, String ticket) {}

    /**
     * The order of succession, sent to everyone whenever it changes.
     *
     * @param term how many times the game has changed hosts
     * @param rank the receiver's place among the standbys, or -1
     * @param secrets for a standby, the room's settings, password verifier and bans; else empty
     * @param room its name, on every host; empty from version 1.0
     * @param primaries for a standby, the latest first; else empty
     */
    public record Succession(
            String lineage,
            int term,
            List<Contact> standbys,
            int rank,
            byte[] secrets,
            String room,
            List<Primary> primaries)
            implements Packet {
        public static final int MAX_STANDBYS = 3;
        public static final int MAX_PRIMARIES = 3;
        public static final Succession NONE = new Succession("", 0, List.of(), -1, new byte[0], "", List.of());

        static Succession read(WireIn in) {
            String lineage = in.text();
            int term = in.unsigned();
            List<Contact> standbys = in.list(() -> Contact.read(in));
            int rank = in.signed();
            byte[] secrets = in.counted();
            String room = in.hasMore() ? in.text() : "";
            standbys.replaceAll(standby -> standby.withRelay(readRelay(in)));
            List<Primary> primaries = in.hasMore()
                    ? in.list(() -> new Primary(Contact.read(in).withRelay(readRelay(in)), in.text()))
                    : List.of();
            if (standbys.size() > MAX_STANDBYS || rank >= standbys.size() || primaries.size() > MAX_PRIMARIES) {
                throw new MalformedException("the order of succession is too long");
            }
            return new Succession(lineage, term, standbys, rank, secrets, room, primaries);
        }

        @Override
        public void write(WireOut out) {
            out.text(lineage).unsigned(term).list(standbys, contact -> contact.write(out));
            out.signed(rank).counted(secrets).text(room);
            standbys.forEach(standby -> out.text(standby.relay()));
            out.list(primaries, primary -> {
                primary.contact().write(out);
                out.text(primary.contact().relay()).text(primary.ticket());
            });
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
     * In place of a hello: brings a room's game back to its {@link Primary}. That answers with an {@link Ask}, is sent a
     * welcome, a {@link PolicyChange} and a {@link ReplicaStart}, and says {@link Held} once it hosts from it.
     */
    public record Return(String room, String ticket) implements Packet {
        @Override
        public void write(WireOut out) {
            out.text(room).text(ticket);
        }
    }

    /** A room's policy, in the form of {@link Succession#secrets}, as it was when the sender took over and as it is now. */
    public record PolicyChange(byte[] before, byte[] after) implements Packet {
        @Override
        public void write(WireOut out) {
            out.counted(before).counted(after);
        }
    }

    /**
     * A host's claim to a game.
     *
     * @param people the players and spectators that it is hearing from
     * @param slept whether it has just woken from being stopped for longer than clients wait
     * @param id a random number, to settle ties
     * @param playedTics how far people have played its copy; {@link #UNTOLD} from version 1.0
     */
    public record Standing(
            boolean hosting, String lineage, int term, int people, boolean slept, int id, long playedTics)
            implements Packet {
        public static final long UNTOLD = -1;

        /** The answer of a server that does not have the room, such as a standby's. */
        public static final Standing WAITING = new Standing(false, "", 0, 0, false, 0, 0);

        static Standing read(WireIn in) {
            return new Standing(
                    in.bool(),
                    in.text(),
                    in.unsigned(),
                    in.unsigned(),
                    in.bool(),
                    in.signed(),
                    in.hasMore() ? in.unsignedLong() & Long.MAX_VALUE : UNTOLD);
        }

        @Override
        public void write(WireOut out) {
            out.bool(hosting).text(lineage).unsigned(term).unsigned(people);
            out.bool(slept).signed(id).unsignedLong(playedTics);
        }

        /** By how many tics this copy is the newer; 0 if either host does not tell. */
        public long lead(Standing other) {
            return playedTics == UNTOLD || other.playedTics == UNTOLD ? 0 : playedTics - other.playedTics;
        }

        /** Whether this host goes on, and not the other: the newer copy does. */
        public boolean beats(Standing other) {
            return lead(other) == 0 ? outranks(other) : lead(other) > 0;
        }

        /**
         * The rule of version 1.0, for where neither copy is the newer. The earlier host stays, unless it was asleep or the
         * later has drawn more people than it kept.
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
