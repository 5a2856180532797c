package doppel.common.doom.wad;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Reads a table that ships with the program: tabs between columns, and a first line that names them. */
public final class Tsv {
    private Tsv() {}

    /** Each row has every column; "-" stands for the empty string. */
    public static List<List<String>> rows(Class<?> beside, String resource) {
        try (InputStream in = requireNonNull(beside.getResourceAsStream(resource), resource)) {
            List<List<String>> rows = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    List<String> row = Arrays.asList(line.strip().split("\t", -1));
                    Collections.replaceAll(row, "-", "");
                    rows.add(row);
                }
            }
            return rows.subList(1, rows.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
