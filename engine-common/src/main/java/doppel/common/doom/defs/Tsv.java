package doppel.common.doom.defs;

import doppel.common.text.BundledText;
import java.util.List;

/** Reads a table that ships beside a class: tabs between columns, a first line that names them, and {@code #} comments. */
public final class Tsv {
    /** One line, read by column name. */
    public record Entry(List<String> columns, List<String> cells) {
        /** A lone dash stands for the empty string, and so does a cell that is left off the end of the line. */
        public String text(String column) {
            int index = columns.indexOf(column);
            String cell = index < cells.size() ? cells.get(index) : "";
            return cell.equals("-") ? "" : cell;
        }

        public int number(String column) {
            return Integer.parseInt(text(column));
        }
    }

    private Tsv() {}

    public static List<Entry> read(Class<?> beside, String name) {
        List<List<String>> lines = BundledText.lines(beside, name).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> new Entry(lines.get(0), cells))
                .toList();
    }
}
