package doppel.common.doom.defs;

import doppel.common.text.BundledText;
import java.util.List;

/** Reads this package's resource tables: tab-separated, with a header line and {@code #} comments. */
final class Tsv {
    /** One line, read by column name. */
    record Entry(List<String> columns, List<String> cells) {
        String text(String column) {
            return cells.get(columns.indexOf(column));
        }

        int number(String column) {
            return Integer.parseInt(text(column));
        }
    }

    private Tsv() {}

    static List<Entry> read(String resource) {
        List<List<String>> lines = BundledText.lines(Tsv.class, resource).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> new Entry(lines.get(0), cells))
                .toList();
    }
}
