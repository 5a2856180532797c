package doppel.common.wire;

import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.state.Reference;
import doppel.common.text.PlainText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The packets of a live broadcast: between a room and its relays, and between a relay and those who rewind. */
public interface Tv extends Packet {
    /** The slot of the one seat that all of a relay's viewers share. No room has so many. */
    int SEAT_SLOT = 2 * Limits.PLAYERS;

    /** The reference to that seat. */
    int SEAT = Reference.of(SEAT_SLOT, 1);

    /** In a listing's data, how many watch. Only a relay's has it. */
    String VIEWERS = "viewers";

    /** Asks a room or a relay for its whole stream, with no seat. It is proved as an order is. */
    record Subscribe(int protocol, byte[] publicKey, String room) implements Service.Request {
        static Subscribe read(WireIn in) {
            return new Subscribe(in.unsigned(), in.counted(), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(protocol).counted(publicKey).text(room);
        }

        /** What the key signs for, which the console has no command of. */
        public Service.Order asOrder() {
            return new Service.Order(protocol, publicKey, "relay " + room);
        }
    }

    /** Someone in the game itself. */
    record Person(String name, int ping, boolean spectator, boolean bot) {
        public Person {
            name = PlainText.line(name, Limits.NAME_CHARACTERS);
        }
    }

    /**
     * What a relay's listings and pages say of the game. It travels with the frames, and so is held back with them.
     *
     * @param needs the earliest release that can show the world
     * @param delaySeconds of the relays that it has passed through
     */
    record Status(
            RoomInfo room,
            Release needs,
            int delaySeconds,
            List<Person> people,
            String phase,
            Map<String, Integer> teams,
            Map<String, Integer> scores)
            implements Tv {
        public Status {
            phase = PlainText.line(phase, Limits.NAME_CHARACTERS);
        }

        static Status read(WireIn in) {
            return new Status(
                    RoomInfo.read(in),
                    in.release(),
                    in.below(1 << 24, "delay"),
                    in.list(() -> new Person(in.text(), in.unsigned(), in.bool(), in.bool())),
                    in.text(),
                    readScores(in),
                    readScores(in));
        }

        private static Map<String, Integer> readScores(WireIn in) {
            Map<String, Integer> scores = new LinkedHashMap<>();
            for (int left = in.count(); left > 0; left--) {
                scores.put(PlainText.line(in.text(), Limits.NAME_CHARACTERS), in.signed());
            }
            return scores;
        }

        @Override
        public void write(WireOut out) {
            room.write(out);
            out.release(needs).unsigned(delaySeconds);
            out.list(
                    people,
                    person -> out.text(person.name())
                            .unsigned(person.ping())
                            .bool(person.spectator())
                            .bool(person.bot()));
            out.text(phase);
            for (Map<String, Integer> table : List.of(teams, scores)) {
                out.unsigned(table.size());
                table.forEach((name, score) -> out.text(name).signed(score));
            }
        }

        public Status later(int seconds) {
            return new Status(room, needs, delaySeconds + seconds, people, phase, teams, scores);
        }
    }

    /** Asks a relay for its {@link Index}, with the marks from this frame on. */
    record AskIndex(int fromFrame) implements Tv {
        @Override
        public void write(WireOut out) {
            out.unsigned(fromFrame);
        }
    }

    /** Something that was announced to everyone, or a new map, as on a demo's timeline. */
    record Bookmark(int frame, String kind, String text) {
        public static final int TEXT_CHARACTERS = 96;

        public Bookmark {
            kind = PlainText.line(kind, Limits.NAME_CHARACTERS);
            text = PlainText.line(text, TEXT_CHARACTERS);
        }
    }

    /**
     * How far back a viewer can go.
     *
     * @param baseline the number of the one that the live world comes from; 0 if the relay keeps no history
     */
    record Index(int firstFrame, int baseline, int viewers, int delaySeconds, List<Bookmark> marks) implements Tv {
        public static final int MAX_MARKS = 2000;

        static Index read(WireIn in) {
            return new Index(
                    in.below(Integer.MAX_VALUE, "frame"),
                    in.unsigned(),
                    in.unsigned(),
                    in.unsigned(),
                    in.list(() -> new Bookmark(in.unsigned(), in.text(), in.text())));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(firstFrame).unsigned(baseline).unsigned(viewers).unsigned(delaySeconds);
            out.list(marks, mark -> out.unsigned(mark.frame()).text(mark.kind()).text(mark.text()));
        }
    }

    /**
     * Asks for the {@link Segment} that has a frame, or else the next one. What the viewer holds already is left out.
     * Baselines and segments are numbered from 1.
     */
    record Rewind(int frame, int heldBaseline, int heldSegment, int heldBytes) implements Tv {
        static Rewind read(WireIn in) {
            return new Rewind(in.unsigned(), in.unsigned(), in.unsigned(), in.below(Integer.MAX_VALUE, "size"));
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(frame).unsigned(heldBaseline).unsigned(heldSegment).unsigned(heldBytes);
        }
    }

    /**
     * Some seconds of the past, as a demo has them.
     *
     * @param number 0 if there is nothing to give
     * @param world the baseline in zlib's format; empty if it is held
     * @param keyframe an offer, and the difference from the baseline at the first frame; empty if the segment is held
     * @param frames counted packets, after the bytes of them that are held
     */
    record Segment(int number, int baseline, int lastFrame, byte[] world, byte[] keyframe, byte[] frames)
            implements Tv {
        public static final Segment NONE = new Segment(0, 0, 0, new byte[0], new byte[0], new byte[0]);

        static Segment read(WireIn in) {
            return new Segment(
                    in.unsigned(),
                    in.unsigned(),
                    in.below(Integer.MAX_VALUE, "frame"),
                    in.counted(),
                    in.counted(),
                    in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.unsigned(number)
                    .unsigned(baseline)
                    .unsigned(lastFrame)
                    .counted(world)
                    .counted(keyframe)
                    .counted(frames);
        }
    }
}
