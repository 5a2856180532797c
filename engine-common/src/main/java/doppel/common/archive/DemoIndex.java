package doppel.common.archive;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.wire.MalformedException;
import java.util.List;

/** A demo's table of contents: where each segment starts, and what is worth marking on a timeline. */
public record DemoIndex(List<Segment> segments, List<Mark> marks) {
    static final String ENTRY = "index.json";

    /** A keyframe and the frames after it. */
    public record Segment(int firstTic) {}

    /**
     * Something that was announced to everyone.
     *
     * @param kind the event's name, such as {@code chat}, or {@link #MAP} for a new map
     * @param text the event's texts, joined
     */
    public record Mark(int tic, String kind, String text) {
        public static final String MAP = "map";
    }

    /** The last segment that starts at or before a frame. */
    int segmentAt(int frame) {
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

    static DemoIndex fromJson(byte[] bytes) {
        JsonNode json = Json.read(ENTRY, bytes);
        List<Segment> segments = json.path("segments")
                .valueStream()
                .map(segment -> new Segment(segment.path("firstTic").asInt()))
                .toList();
        if (segments.isEmpty()) {
            throw new MalformedException("there are no segments");
        }
        return new DemoIndex(
                segments,
                json.path("marks")
                        .valueStream()
                        .map(mark ->
                                new Mark(mark.path("tic").asInt(), Json.text(mark, "kind"), Json.text(mark, "text")))
                        .toList());
    }
}
