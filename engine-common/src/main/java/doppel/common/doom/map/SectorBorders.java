package doppel.common.doom.map;

import java.util.Arrays;

/** Each sector's lines, neighbours and extent. */
final class SectorBorders {
    private final int[][] lines;
    private final int[][] neighbours;
    private final Bounds[] bounds;

    SectorBorders(Outline outline) {
        int sectors = outline.sectorCount();
        lines = linesBySector(outline);
        neighbours = new int[sectors][];
        bounds = new Bounds[sectors];
        int[] lastSeenFrom = new int[sectors];
        Arrays.fill(lastSeenFrom, Geometry.NONE);
        for (int sector = 0; sector < sectors; sector++) {
            int[] found = new int[lines[sector].length];
            int count = 0;
            Bounds.Builder box = new Bounds.Builder();
            for (int line : lines[sector]) {
                box.add(outline.get(line, Outline.X1), outline.get(line, Outline.Y1));
                box.add(outline.get(line, Outline.X2), outline.get(line, Outline.Y2));
                int front = outline.get(line, Outline.FRONT);
                int other = front == sector ? outline.get(line, Outline.BACK) : front;
                if (other != Geometry.NONE && other != sector && lastSeenFrom[other] != sector) {
                    lastSeenFrom[other] = sector;
                    found[count++] = other;
                }
            }
            neighbours[sector] = Arrays.copyOf(found, count);
            bounds[sector] = box.build();
        }
    }

    private static int[][] linesBySector(Outline outline) {
        int[] counts = new int[outline.sectorCount()];
        for (int line = 0; line < outline.lineCount(); line++) {
            counts[outline.get(line, Outline.FRONT)]++;
            if (partsTwoSectors(outline, line)) {
                counts[outline.get(line, Outline.BACK)]++;
            }
        }
        int[][] lines = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int line = outline.lineCount() - 1; line >= 0; line--) {
            int front = outline.get(line, Outline.FRONT);
            lines[front][--counts[front]] = line;
            if (partsTwoSectors(outline, line)) {
                int back = outline.get(line, Outline.BACK);
                lines[back][--counts[back]] = line;
            }
        }
        return lines;
    }

    private static boolean partsTwoSectors(Outline outline, int line) {
        int back = outline.get(line, Outline.BACK);
        return back != Geometry.NONE && back != outline.get(line, Outline.FRONT);
    }

    int[] lines(int sector) {
        return lines[sector];
    }

    int[] neighbours(int sector) {
        return neighbours[sector];
    }

    Bounds bounds(int sector) {
        return bounds[sector];
    }
}
