package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.List;

/**
 * Chooses which cells go into a client's frame: by weight times frames waited, where weight falls with distance. Any
 * number of threads may use it at once, each for its own client.
 */
public final class Priority {
    private static final float URGENT_WEIGHT = 16;
    private static final float FAR_WEIGHT = 1f / 16;
    private static final float VACANT_WEIGHT = 1f / 128;

    /** Changes to the map may overdraw the budget by this much, so that a switch arrives with the lift that it starts. */
    private static final int OVERDRAFT_BYTES = 192;

    /** While even near cells have to wait, each far cell is considered in one of so many. It is a power of two. */
    private static final int FAR_TURNS = 4;

    private static final ThreadLocal<Ranking> RANKINGS = ThreadLocal.withInitial(Ranking::new);

    private final boolean byDistance;

    /** @param byDistance false to send by age alone, which shows what priority is worth */
    public Priority(boolean byDistance) {
        this.byDistance = byDistance;
    }

    /** Adds operations until the frame holds {@code limitBytes}, or the client has everything. */
    void fill(ChangeIndex changes, SentState client, FrameWriter frame, int limitBytes) {
        GridCell unfinished = client.unfinished;
        client.unfinished = null;
        boolean room = unfinished == null || send(unfinished, client.unfinishedAt, client, frame, limitBytes);
        Ranking ranks = rank(changes.grid(), client, client.crowded ? FAR_TURNS : 1);
        client.crowded = !room;
        for (int place = 0; place < ranks.size() && (room || !ranks.isBelow(place, URGENT_WEIGHT)); place++) {
            GridCell cell = changes.grid().cells().get(ranks.at(place));
            if (cell.kind == GridCell.Kind.PLACELESS) {
                room &= send(cell, changes.frame(), client, frame, limitBytes + OVERDRAFT_BYTES);
            } else if (room) {
                room = send(cell, changes.frame(), client, frame, limitBytes);
                client.crowded = !room && !ranks.isBelow(place, 1);
            }
        }
    }

    private static boolean send(GridCell cell, int asOf, SentState client, FrameWriter frame, int limitBytes) {
        int before = frame.size();
        if (cell.send(client, asOf, frame, limitBytes)) {
            client.setClean(cell, asOf);
            return true;
        }
        if (client.unfinished == null && (frame.size() > before || asOf == client.unfinishedAt)) {
            client.unfinished = cell;
            client.unfinishedAt = asOf;
        }
        return false;
    }

    private Ranking rank(CellGrid grid, SentState client, int farTurns) {
        Ranking ranks = RANKINGS.get();
        ranks.clear();
        List<GridCell> cells = grid.cells();
        int turn = client.turn++;
        int column = Math.floorDiv(client.x, grid.side);
        int row = Math.floorDiv(client.y, grid.side);
        for (int id = 0; id < cells.size(); id++) {
            if (((id + turn) & (farTurns - 1)) != 0 && client.placed && byDistance && grid.isFar(id, column, row)) {
                continue;
            }
            GridCell cell = cells.get(id);
            if (cell.changedAt > client.cleanAt(cell)) {
                ranks.add(id, (client.waitedFrames(cell) + 1) * weight(grid, client, cell));
            }
        }
        ranks.sort();
        return ranks;
    }

    private float weight(CellGrid grid, SentState client, GridCell cell) {
        return switch (cell.kind) {
            case PLACELESS -> URGENT_WEIGHT;
            case GLIDING -> URGENT_WEIGHT * falloff(grid, client, cell);
            case OWNED -> (float) Math.sqrt(falloff(grid, client, cell));
            case PLAIN -> falloff(grid, client, cell);
            case VACANT -> VACANT_WEIGHT;
        };
    }

    /** One if any of a cell's square is near; then a step down, and a fall with the square of the distance. */
    private float falloff(CellGrid grid, SentState client, GridCell cell) {
        float side = grid.side;
        float dx = Math.max(0, Math.abs((cell.column + 0.5f) * side - client.x) - side / 2);
        float dy = Math.max(0, Math.abs((cell.row + 0.5f) * side - client.y) - side / 2);
        float near = (float) grid.near * grid.near;
        float far = dx * dx + dy * dy;
        return far <= near || !client.placed || !byDistance ? 1 : FAR_WEIGHT * near / far;
    }
}
