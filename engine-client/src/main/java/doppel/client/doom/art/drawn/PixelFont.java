package doppel.client.doom.art.drawn;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Pixel letters, all of one height. Each glyph is rows of text in which {@code @} is ink. */
record PixelFont(Map<Character, List<String>> glyphs, int height, int spacing) {
    private static final int SPACE_WIDTH = 2;

    /** Reads groups of lines: the characters, then their rows side by side. */
    static PixelFont read(List<Words> lines, int height) {
        Map<Character, List<String>> glyphs = new HashMap<>();
        for (int first = 0; first < lines.size(); first += height + 1) {
            for (String character : lines.get(first).rest()) {
                List<Words> rows = lines.subList(first + 1, first + 1 + height);
                glyphs.put(character.charAt(0), rows.stream().map(Words::next).toList());
            }
        }
        return new PixelFont(glyphs, height, 1);
    }

    int width(char character) {
        List<String> rows = glyphs.get(character);
        return rows == null ? SPACE_WIDTH * spacing : rows.get(0).length();
    }

    void write(String text, Stencil stencil, int left, int top) {
        int pen = left;
        for (int i = 0; i < text.length(); i++) {
            List<String> rows = glyphs.getOrDefault(text.charAt(i), List.of());
            for (int y = 0; y < rows.size(); y++) {
                for (int x = 0; x < rows.get(y).length(); x++) {
                    if (inked(rows, x, y)) {
                        stencil.add(pen + x, top + y);
                    }
                }
            }
            pen += width(text.charAt(i)) + spacing;
        }
    }

    /** The letters enlarged, with the steps in their outlines filled to slopes. */
    PixelFont enlarged(int factor) {
        Map<Character, List<String>> large = new HashMap<>();
        glyphs.forEach((character, rows) -> large.put(
                character,
                IntStream.range(0, height * factor)
                        .mapToObj(y -> enlargedRow(rows, y, factor))
                        .toList()));
        return new PixelFont(large, height * factor, factor);
    }

    private static String enlargedRow(List<String> rows, int largeY, int factor) {
        StringBuilder row = new StringBuilder();
        int y = largeY / factor;
        for (int largeX = 0; largeX < rows.get(0).length() * factor; largeX++) {
            int x = largeX / factor;
            boolean ink = inked(rows, x, y);
            for (int corner = 0; corner < 4 && !ink; corner++) {
                int dx = corner % 2 * 2 - 1;
                int dy = corner / 2 * 2 - 1;
                int toSide = dx < 0 ? largeX % factor : factor - 1 - largeX % factor;
                int toEnd = dy < 0 ? largeY % factor : factor - 1 - largeY % factor;
                boolean step = inked(rows, x + dx, y) && inked(rows, x, y + dy) && !inked(rows, x + 2 * dx, y + 2 * dy);
                boolean open = !inked(rows, x - dx, y) && !inked(rows, x, y - dy) && !inked(rows, x - dx, y - dy);
                ink = step && open && toSide + toEnd < factor - 1;
            }
            row.append(ink ? '@' : '.');
        }
        return row.toString();
    }

    private static boolean inked(List<String> rows, int x, int y) {
        return y >= 0
                && y < rows.size()
                && x >= 0
                && x < rows.get(y).length()
                && rows.get(y).charAt(x) == '@';
    }
}
