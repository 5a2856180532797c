package doppel.tools.inspect;

import doppel.common.archive.Demo;
import doppel.common.archive.Progress;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.EventCodec;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.Packet;
import doppel.common.wire.RowDecoder;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import doppel.tools.export.Spreadsheet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Where the bytes of a demo's frames go, before compression. It works for any game, and every byte is counted once. */
public final class ByteCensus {
    /** Stands for the field of a table's row numbers and field masks, and for a frame's length and header. */
    private static final String OVERHEAD = "(overhead)";

    private static final String EVENTS = "(events)";
    private static final String FRAMES = "(frames)";

    /**
     * What one field of a table, or one kind of event, has cost.
     *
     * @param writes how many times it was written
     */
    public record Cost(String table, String field, long bytes, long writes) {
        private Cost plus(Cost more) {
            return new Cost(table, field, bytes + more.bytes, writes + more.writes);
        }
    }

    private final Map<String, Map<String, Cost>> counts = new HashMap<>();
    private final EventCodec events;
    private final RowDecoder rows;
    private String eventName = "";

    private ByteCensus(Schema schema) {
        events = new EventCodec(schema, schema);
        // A world with no tables: the decoder then skips every row, and needs no keyframe.
        rows = new RowDecoder(
                schema, new World(new Schema(schema.game(), 1, List.of(), List.of(), List.of(), schema.release())));
        rows.meter((table, field, bytes) -> count(table.name(), field == null ? OVERHEAD : field.name(), bytes));
    }

    /** The costliest first. */
    public static List<Cost> of(Demo demo, Progress progress) {
        ByteCensus census = new ByteCensus(demo.schema());
        int segments = demo.index().segments().size();
        for (int segment = 0; segment < segments; segment++) {
            demo.forEachFrame(segment, census::read);
            progress.reached((segment + 1.0) / segments);
        }
        return census.costs();
    }

    private void read(Packet.Frame frame) {
        WireIn in = new WireIn(frame.body());
        int eventCount = FrameHeader.read(in, Moment.START).events();
        count(FRAMES, OVERHEAD, WireOut.countedSize(1 + frame.body().length) - in.remaining());
        for (int left = eventCount; left > 0; left--) {
            int before = in.remaining();
            events.read(
                    in, (event, delivery, seat) -> eventName = event.layout().name());
            count(EVENTS, eventName, before - in.remaining());
        }
        rows.apply(in);
    }

    private void count(String table, String field, int bytes) {
        counts.computeIfAbsent(table, name -> new HashMap<>())
                .merge(field, new Cost(table, field, bytes, 1), Cost::plus);
    }

    private List<Cost> costs() {
        return counts.values().stream()
                .flatMap(fields -> fields.values().stream())
                .sorted(Comparator.comparingLong(Cost::bytes)
                        .reversed()
                        .thenComparing(Cost::table)
                        .thenComparing(Cost::field))
                .toList();
    }

    /** The sum for each table, the costliest first. */
    public static Map<String, Long> byTable(List<Cost> costs) {
        Map<String, Long> sorted = new LinkedHashMap<>();
        costs.stream()
                .collect(Collectors.groupingBy(Cost::table, TreeMap::new, Collectors.summingLong(Cost::bytes)))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(table -> sorted.put(table.getKey(), table.getValue()));
        return sorted;
    }

    /** The first so many costs, with their shares of all. */
    public static Spreadsheet sheet(List<Cost> costs, int most) {
        long total = costs.stream().mapToLong(Cost::bytes).sum();
        Spreadsheet sheet = new Spreadsheet("table", "field", "bytes", "percent", "writes");
        costs.stream()
                .limit(most)
                .forEach(cost -> sheet.add(
                        cost.table(),
                        cost.field(),
                        cost.bytes(),
                        Spreadsheet.percent(cost.bytes(), total),
                        cost.writes()));
        return sheet;
    }

    /** Named sizes, with their shares. */
    public static Spreadsheet sheet(String heading, Map<String, Long> sizes) {
        long total = sizes.values().stream().mapToLong(Long::longValue).sum();
        Spreadsheet sheet = new Spreadsheet(heading, "bytes", "percent");
        sizes.forEach((name, bytes) -> sheet.add(name, bytes, Spreadsheet.percent(bytes, total)));
        return sheet;
    }
}
