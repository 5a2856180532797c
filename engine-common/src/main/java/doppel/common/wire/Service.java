package doppel.common.wire;

import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.text.PlainText;
import java.util.List;
import java.util.Map;

/** The packets that are not part of play: opening a connection, and the requests that each have one of their own. */
public interface Service extends Packet {
    /** Asks whether the server wants TLS, before anything is said that TLS would hide. */
    record Knock() implements Service {
        @Override
        public void write(WireOut out) {}
    }

    /** Answers a knock. With {@code tls}, the client's next bytes start the TLS handshake. */
    record Entry(boolean tls) implements Service {
        static Entry read(WireIn in) {
            return new Entry(in.bool());
        }

        @Override
        public void write(WireOut out) {
            out.bool(tls);
        }
    }

    /** The first packet of a request. */
    interface Request extends Service {
        int protocol();
    }

    record ListRooms(int protocol) implements Request {
        static ListRooms read(WireIn in) {
            return new ListRooms(in.unsigned());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol);
        }
    }

    /** @param mayCreate whether the server lets clients open rooms */
    record RoomList(String server, boolean mayCreate, List<RoomInfo> rooms) implements Service {
        public RoomList {
            server = PlainText.line(server, Limits.NAME_CHARACTERS);
        }

        static RoomList read(WireIn in) {
            return new RoomList(in.text(), in.bool(), in.list(() -> RoomInfo.read(in)));
        }

        @Override
        public void write(WireOut out) {
            out.text(server).bool(mayCreate).list(rooms, room -> room.write(out));
        }
    }

    /**
     * Asks for a temporary room. The answer is a list that holds just that room.
     *
     * @param passwordSecret with the salt, a password's verifier; empty for no password
     * @param options such as {@code max-players} and {@code map}
     */
    record CreateRoom(
            int protocol, String name, byte[] passwordSalt, byte[] passwordSecret, Map<String, String> options)
            implements Request {
        static CreateRoom read(WireIn in) {
            return new CreateRoom(in.unsigned(), in.text(), in.counted(), in.counted(), RoomInfo.readPairs(in));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol).text(name);
            RoomInfo.writePairs(options, out.counted(passwordSalt).counted(passwordSecret));
        }
    }

    /** Asks which files a room uses. The server answers with a challenge, for the room's password. */
    record ListFiles(int protocol, String room) implements Request {
        static ListFiles read(WireIn in) {
            return new ListFiles(in.unsigned(), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol).text(room);
        }
    }

    /** @param offered the places in the setting's content of the files that may be pulled */
    record FileList(Setting setting, List<Integer> offered) implements Service {
        static FileList read(WireIn in) {
            Setting setting = SettingCodec.read(in);
            return new FileList(
                    setting, in.list(() -> in.below(setting.content().size(), "file")));
        }

        @Override
        public void write(WireOut out) {
            SettingCodec.write(setting, out);
            out.list(offered, out::unsigned);
        }
    }

    /** Asks for a listed file, which then comes in pieces, the last of them empty. */
    record Pull(byte[] sha256) implements Service {
        static Pull read(WireIn in) {
            return new Pull(in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.counted(sha256);
        }
    }

    record Piece(byte[] bytes) implements Service {
        static Piece read(WireIn in) {
            return new Piece(in.rest());
        }

        @Override
        public void write(WireOut out) {
            out.raw(bytes);
        }
    }

    /** Asks to run one console command. The server answers with a challenge, for the key. */
    record Order(int protocol, byte[] publicKey, String line) implements Request {
        static Order read(WireIn in) {
            return new Order(in.unsigned(), in.counted(), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol).counted(publicKey).text(line);
        }

        /** What the key signs. With the pin and the command in it, it is of no use on another server or for another. */
        public byte[] toSign(byte[] nonce, String pin) {
            return new WireOut()
                    .text("admin")
                    .counted(nonce)
                    .text(pin)
                    .text(line)
                    .toBytes();
        }
    }

    /** Asks to stand by for a room, with no seat in it. It is proved as an order is. */
    record StandBy(int protocol, byte[] publicKey, String room) implements Request {
        static StandBy read(WireIn in) {
            return new StandBy(in.unsigned(), in.counted(), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol).counted(publicKey).text(room);
        }

        /** What the key signs for, which the console has no command of. */
        public Order asOrder() {
            return new Order(protocol, publicKey, "stand-by " + room);
        }
    }

    /** A command's reply, for people and as a JSON object. */
    record Answer(String text, String json) implements Service {
        static Answer read(WireIn in) {
            return new Answer(in.text(), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.text(text).text(json);
        }
    }

    /**
     * A datagram that asks for rooms. It is padded, since the answer is never larger.
     *
     * @param game empty for any
     * @param token comes back in the answer
     * @param skip how many rooms earlier answers have held
     */
    record LanQuery(int protocol, String game, int token, int skip) implements Service {
        public static final int PADDED_BYTES = 1200;

        static LanQuery read(WireIn in) {
            return new LanQuery(in.unsigned(), in.text(), in.unsigned(), in.below(Integer.MAX_VALUE, "skip"));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol).text(game).unsigned(token).unsigned(skip);
        }
    }

    /**
     * @param instance tells one server from another, when it answers from several addresses
     * @param host the address that the server is bound to; empty for the one that the answer came from
     * @param total how many rooms match, in this answer and the others
     */
    record LanAnswer(int token, int instance, String host, int port, int total, RoomList list) implements Service {
        static LanAnswer read(WireIn in) {
            return new LanAnswer(
                    in.unsigned(),
                    in.unsigned(),
                    in.text(),
                    in.below(1 << 16, "port"),
                    in.unsigned(),
                    RoomList.read(in));
        }

        @Override
        public void write(WireOut out) {
            list.write(out.unsigned(token)
                    .unsigned(instance)
                    .text(host)
                    .unsigned(port)
                    .unsigned(total));
        }
    }
}
