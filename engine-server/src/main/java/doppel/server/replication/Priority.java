package doppel.server.replication;

import doppel.common.state.Reference;
import doppel.common.wire.FrameWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses which changed elements go into a client's frame: by weight times frames waited, where weight falls with
 * distance. Cells are ranked first and only the best are opened, so the work follows the budget and not the world's size.
 * One instance serves all clients of a room, as its arrays are scratch space.
 */
public final class Priority {
    private static final float EVERYWHERE_WEIGHT = 16;
    private static final float OTHER_PLAYER_WEIGHT = 4;

    /** Elements that have waited this long get a share of the budget by age alone, so that nothing starves. */
    private static final double OVERDUE_SECONDS = 2.5;

    private static final int OVERDUE_SHARE = 3;

    /** Cells are opened until there is one candidate for every so many bytes of budget. */
    private static final int BYTES_PER_CANDIDATE = 4;

    /** Changes to the map may overdraw the budget by this much, so that a switch arrives with the lift that it starts. */
    static final int OVERDRAFT_BYTES = 192;

    private final boolean byDistance;
    private long[] cellRanks = new long[64];
    private long[] ranks = new long[256];
    private final List<Element> candidates = new ArrayList<>();
    private int[] waitingSince = new int[256];

    /** @param byDistance false to send by age alone, which shows what priority is worth */
    public Priority(boolean byDistance) {
        this.byDistance = byDistance;
    }

    /** Adds operations until the frame holds {@code limitBytes}, or the client has everything. */
    void fill(Ledger ledger, Knowledge client, FrameWriter frame, int limitBytes) {
        int overdue = (int) (OVERDUE_SECONDS * ledger.world().schema().ticsPerSecond());
        pass(ledger, client, frame, frame.size() + (limitBytes - frame.size()) / OVERDUE_SHARE, overdue);
        pass(ledger, client, frame, limitBytes, 0);
    }

    /** @param minWait above zero, only what has waited so long is sent, oldest first */
    private void pass(Ledger ledger, Knowledge client, FrameWriter frame, int limitBytes, int minWait) {
        int cells = rankCells(ledger, client, minWait);
        int now = ledger.frame();
        int opened = cells;
        int bytes = 0;
        candidates.clear();
        while (opened > 0 && candidates.size() <= Math.max(0, limitBytes - frame.size()) / BYTES_PER_CANDIDATE) {
            bytes += open(ledger, client, ledger.cells().get((int) cellRanks[--opened]), minWait > 0);
        }
        // Where all will fit, with room for the longer encodings of those who lag, the order does not matter.
        if (frame.size() + 2 * bytes > limitBytes) {
            Arrays.sort(ranks, 0, candidates.size());
        }
        for (int rank = candidates.size() - 1; rank >= 0; rank--) {
            int index = (int) ranks[rank];
            Element element = candidates.get(index);
            int overdraft = minWait == 0 && element.table.layout().position() == null ? OVERDRAFT_BYTES : 0;
            if (frame.size() < limitBytes + overdraft && now - waitingSince[index] >= minWait) {
                frame.operation(element.table).raw(element.shared.since(client.knownAt(element)));
                client.sent(element, now);
            }
        }
        settle(ledger, client, opened, cells);
    }

    private int rankCells(Ledger ledger, Knowledge client, int minWait) {
        List<Cell> cells = ledger.cells();
        if (cellRanks.length < cells.size()) {
            cellRanks = new long[cells.size() * 2];
        }
        int count = 0;
        for (int id = 0; id < cells.size(); id++) {
            Cell cell = cells.get(id);
            if (cell.changedAt > client.cleanAt(cell)) {
                int waited = ledger.frame() - client.waitingSince(cell, ledger.frame());
                if (waited >= minWait) {
                    cellRanks[count++] = rank((waited + 1) * (minWait > 0 ? 1 : weight(ledger, client, cell)), id);
                }
            }
        }
        Arrays.sort(cellRanks, 0, count);
        return count;
    }

    /** Makes candidates of a cell's unsent elements, and returns about how many bytes they take. */
    private int open(Ledger ledger, Knowledge client, Cell cell, boolean byAge) {
        int cleanAt = client.cleanAt(cell);
        int cellSince = client.waitingSince(cell, ledger.frame());
        int bytes = 0;
        for (Element element = cell.newest;
                element != null && element.shared.changedAt > cleanAt;
                element = element.older) {
            int knownAt = client.knownAt(element);
            if (element.shared.changedAt > knownAt) {
                int index = candidates.size();
                if (index == ranks.length) {
                    ranks = Arrays.copyOf(ranks, index * 2);
                    waitingSince = Arrays.copyOf(waitingSince, index * 2);
                }
                int since = element.shared.firstChangeAfter(knownAt, cellSince);
                waitingSince[index] = since;
                ranks[index] =
                        rank((ledger.frame() - since + 1) * (byAge ? 1 : weight(ledger, client, element)), index);
                candidates.add(element);
                bytes += element.shared.typicalBytes();
            }
        }
        return bytes;
    }

    /** Notes for each opened cell whether anything in it still waits, and since when. */
    private void settle(Ledger ledger, Knowledge client, int fromRank, int toRank) {
        int now = ledger.frame();
        int index = 0;
        for (int rank = toRank - 1; rank >= fromRank; rank--) {
            Cell cell = ledger.cells().get((int) cellRanks[rank]);
            int oldest = Integer.MAX_VALUE;
            for (; index < candidates.size() && candidates.get(index).cell == cell; index++) {
                if (client.knownAt(candidates.get(index)) != now) {
                    oldest = Math.min(oldest, waitingSince[index]);
                }
            }
            if (oldest == Integer.MAX_VALUE) {
                client.setClean(cell, now);
            } else {
                client.setWaitingSince(cell, oldest);
            }
        }
    }

    private float weight(Ledger ledger, Knowledge client, Cell cell) {
        if (cell == ledger.everywhere()) {
            return EVERYWHERE_WEIGHT;
        }
        float side = ledger.near();
        float dx = Math.max(0, Math.abs((cell.column + 0.5f) * side - client.x) - side / 2);
        float dy = Math.max(0, Math.abs((cell.row + 0.5f) * side - client.y) - side / 2);
        return falloff(ledger, client, dx, dy);
    }

    private float weight(Ledger ledger, Knowledge client, Element element) {
        if (element.cell == ledger.everywhere()) {
            return EVERYWHERE_WEIGHT;
        }
        float weight = falloff(ledger, client, (float) element.x - client.x, (float) element.y - client.y);
        return element.owner == Reference.NONE ? weight : weight * OTHER_PLAYER_WEIGHT;
    }

    /** One within the near distance; beyond it a step down, then the inverse square. */
    private float falloff(Ledger ledger, Knowledge client, float dx, float dy) {
        float ratio = (dx * dx + dy * dy) / ((float) ledger.near() * ledger.near());
        return ratio <= 1 || !client.placed || !byDistance ? 1 : 0.25f / ratio;
    }

    /** Positive floats sort as their bits do. */
    private static long rank(float score, int index) {
        return (long) Float.floatToRawIntBits(score) << Integer.SIZE | index;
    }
}
