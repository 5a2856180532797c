package doppel.common.doom.map;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * What never changes in a map: where its lines are, which sectors they part, and the indexes over them. It is made from
 * the lines alone, is the same on every JVM, and is shared by every room and mirror that has those lines. Positions are
 * in fixed point. The arrays that it hands out are its own: read them only.
 */
public final class Geometry {
    /** No sector, line or leaf. */
    public static final int NONE = -1;

    private static final Map<Outline, WeakReference<Outline>> SHARED = new WeakHashMap<>();

    private final Outline outline;
    private final Bounds bounds;
    private final LineGrid grid;
    private final SectorBorders borders;
    private final Node root;
    private final List<Leaf> leaves;

    /** For each cell of the grid, the deepest node that holds all of it: a search for a point starts there. */
    private final Node[] nodeByCell;

    Geometry(Outline outline) {
        this.outline = outline;
        bounds = outline.bounds();
        grid = new LineGrid(outline, bounds);
        borders = new SectorBorders(outline);
        Partitioner.Tree tree = Partitioner.partition(outline, bounds);
        root = tree.root();
        leaves = tree.leaves();
        nodeByCell = new Node[grid.columns() * grid.rows()];
        for (int cell = 0; cell < nodeByCell.length; cell++) {
            nodeByCell[cell] = deepestHolding(grid.bounds(cell));
        }
    }

    public static Geometry of(MapData map) {
        return of(Outline.of(map));
    }

    public static Geometry of(Outline outline) {
        return shared(outline).geometry();
    }

    private static Outline shared(Outline outline) {
        synchronized (SHARED) {
            WeakReference<Outline> reference = SHARED.get(outline);
            Outline known = reference == null ? null : reference.get();
            if (known != null) {
                return known;
            }
            SHARED.put(outline, new WeakReference<>(outline));
            return outline;
        }
    }

    public int lineCount() {
        return outline.lineCount();
    }

    public int sectorCount() {
        return outline.sectorCount();
    }

    public int x1(int line) {
        return outline.get(line, Outline.X1);
    }

    public int y1(int line) {
        return outline.get(line, Outline.Y1);
    }

    public int x2(int line) {
        return outline.get(line, Outline.X2);
    }

    public int y2(int line) {
        return outline.get(line, Outline.Y2);
    }

    public int frontSector(int line) {
        return outline.get(line, Outline.FRONT);
    }

    /** {@link #NONE} for a one-sided line. */
    public int backSector(int line) {
        return outline.get(line, Outline.BACK);
    }

    public Bounds bounds() {
        return bounds;
    }

    public LineGrid grid() {
        return grid;
    }

    /** The lines with the sector on either side, in rising order. */
    public int[] linesOf(int sector) {
        return borders.lines(sector);
    }

    /** The other sectors across those lines, each once, in the order of the lines. */
    public int[] neighboursOf(int sector) {
        return borders.neighbours(sector);
    }

    /** The box around the sector's lines. */
    public Bounds boundsOf(int sector) {
        return borders.bounds(sector);
    }

    /** The top of the partition, which is at most {@value Partitioner#MAX_DEPTH} branches deep. */
    public Node root() {
        return root;
    }

    /** Indexed by {@link Leaf#id}. */
    public List<Leaf> leaves() {
        return leaves;
    }

    /** Every point has a sector: one in the void has that of a wall nearby, as in Doom. */
    public int sectorAt(int x, int y) {
        return leafAt(x, y).sector();
    }

    public Leaf leafAt(int x, int y) {
        Node node = grid.covers(x, y) ? nodeByCell[grid.cell(grid.column(x), grid.row(y))] : root;
        while (node instanceof Branch branch) {
            node = branch.isFront(x, y) ? branch.front() : branch.back();
        }
        return (Leaf) node;
    }

    private Node deepestHolding(Bounds box) {
        Node node = root;
        while (node instanceof Branch branch) {
            boolean front = branch.isFront(box.minX(), box.minY());
            if (front != branch.isFront(box.maxX(), box.maxY())
                    || front != branch.isFront(box.minX(), box.maxY())
                    || front != branch.isFront(box.maxX(), box.minY())) {
                break;
            }
            node = front ? branch.front() : branch.back();
        }
        return node;
    }
}
