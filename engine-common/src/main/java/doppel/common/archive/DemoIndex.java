package doppel.common.archive;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.state.Event;
import doppel.common.wire.JsonText;
import doppel.common.wire.MalformedException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A demo's table of contents: where each segment starts, and what is worth marking on a timeline. */
public record DemoIndex(List<Segment> segments, List<Mark> marks) {
    static final String ENTRY = "index.json";

    /**
     * A keyframe and the frames after it.
     *
     * @param epoch the same for segments of one world; it changes with each new map, load or host
     * @param baseline the number of the baseline from which the keyframe gives the differences
     */
    public record Segment(int firstTic, int epoch, int baseline) {}

    /**
     * Something that was announced to everyone.
     *
     * @param kind the event's name, such as {@code chat}, or {@link #MAP} for a new world
     * @param text the event's texts, joined
     */
    public record Mark(int tic, String kind, String text) {
        public static final String MAP = "map";

        public static String textOf(Event event) {
            return event.layout().fields().stream()
                    .map(event::text)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(": "));
        }
    }

    /** The last segment that starts at or before a frame. */
    public int segmentAt(int frame) {
        int low = 0;
        int high = segments.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (segments.get(middle).firstTic() <= frame) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    static DemoIndex fromJson(byte[] bytes, Meta meta) {
        JsonNode json = JsonText.read(bytes);
        List<Segment> segments = json.path("segments")
                .valueStream()
                .map(segment -> new Segment(
                        segment.path("firstTic").asInt(),
                        segment.path("epoch").asInt(),
                        segment.path("baseline").asInt()))
                .toList();
        if (segments.isEmpty() || !span(segments, meta)) {
            throw new MalformedException("the segments do not run from the demo's first tic to its last");
        }
        return new DemoIndex(
                segments,
                json.path("marks")
                        .valueStream()
                        .map(mark ->
                                new Mark(mark.path("tic").asInt(), Meta.text(mark, "kind"), Meta.text(mark, "text")))
                        .toList());
    }

    private static boolean span(List<Segment> segments, Meta meta) {
        return segments.get(0).firstTic() == meta.firstTic()
                && segments.get(segments.size() - 1).firstTic() <= meta.lastTic()
                && IntStream.range(1, segments.size())
                        .allMatch(next -> segments.get(next - 1).firstTic()
                                <= segments.get(next).firstTic());
    }
}
