package doppel.tools.export;

import doppel.common.text.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows under headings. A cell is a number, a text, or empty where the value is not known. */
public final class Spreadsheet {
    private static final int CELL_CHARACTERS = 200;

    /** Anything that does not start with a letter may be a formula or a number; some words are values too. */
    private static final Pattern NOT_PLAINLY_TEXT = Pattern.compile(
            "(?isU)\\P{L}.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\W*\\d[\\d\\W]*");

    private final List<String> headings;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    public Spreadsheet(String... headings) {
        this.headings = List.of(headings);
    }

    public void add(@Nullable Object... cells) {
        rows.add(Arrays.asList(cells));
    }

    /** A share as a cell has it: out of a hundred, to one decimal place. */
    public static double percent(long part, long whole) {
        return Math.round(1000.0 * part / whole) / 10.0;
    }

    /** Each row by its headings, for JSON. */
    public List<Map<String, @Nullable Object>> records() {
        List<Map<String, @Nullable Object>> records = new ArrayList<>();
        for (List<@Nullable Object> row : rows) {
            Map<String, @Nullable Object> record = new LinkedHashMap<>();
            IntStream.range(0, headings.size()).forEach(column -> record.put(headings.get(column), row.get(column)));
            records.add(record);
        }
        return records;
    }

    /** As RFC 4180 has it. A text that a spreadsheet would evaluate or convert gets an apostrophe in front. */
    public String csv() {
        StringBuilder csv = new StringBuilder(String.join(",", headings)).append("\r\n");
        for (List<@Nullable Object> row : rows) {
            csv.append(row.stream().map(Spreadsheet::csvCell).collect(Collectors.joining(",")))
                    .append("\r\n");
        }
        return csv.toString();
    }

    private static String csvCell(@Nullable Object cell) {
        if (cell == null || cell instanceof Number) {
            return cell == null ? "" : cell.toString();
        }
        String text = shown(cell);
        return '"' + (NOT_PLAINLY_TEXT.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }

    /** In columns, with texts to the left and numbers to the right. */
    public String text() {
        List<List<String>> lines = new ArrayList<>(List.of(headings));
        rows.forEach(row -> lines.add(row.stream().map(Spreadsheet::shown).toList()));
        List<String> formats = IntStream.range(0, headings.size())
                .mapToObj(column -> format(lines, column))
                .toList();
        String format = String.join("  ", formats);
        return lines.stream()
                .map(line -> String.format(Locale.ROOT, format, line.toArray()).stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    private String format(List<List<String>> lines, int column) {
        boolean left = rows.stream().anyMatch(row -> row.get(column) instanceof String);
        int width =
                lines.stream().mapToInt(line -> line.get(column).length()).max().orElseThrow();
        return (left ? "%-" : "%") + width + "s";
    }

    private static String shown(@Nullable Object cell) {
        return cell == null ? "-" : PlainText.line(cell.toString(), CELL_CHARACTERS);
    }
}
