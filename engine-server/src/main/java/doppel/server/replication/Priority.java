package doppel.server.replication;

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

    /** Cells are opened until they hold so many times the bytes that there is room for. */
    private static final int CHOICE = 2;

    /** Changes to the map may overdraw the budget by this much, so that a switch arrives with the lift that it starts. */
    private static final int OVERDRAFT_BYTES = 192;

    private static final int SENT = Integer.MAX_VALUE;

    private final boolean byDistance;
    private final Ranking cellRanks = new Ranking();
    private final Ranking ranks = new Ranking();
    private final List<Cell> cells = new ArrayList<>();

    /** For each opened cell, in order of rank: where its candidates end. */
    private int[] candidatesEnd = new int[64];

    private Element[] candidates = new Element[256];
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
        rankCells(ledger, client, minWait);
        ranks.clear();
        int opened = 0;
        for (int bytes = 0;
                opened < cells.size() && bytes <= CHOICE * Math.max(0, limitBytes - frame.size());
                opened++) {
            bytes += open(ledger, client, cells.get(cellRanks.at(opened)), minWait);
            candidatesEnd[opened] = ranks.size();
        }
        ranks.sort();
        int now = ledger.frame();
        for (int place = 0; place < ranks.size(); place++) {
            int index = ranks.at(place);
            if (now - waitingSince[index] >= minWait) {
                Element element = candidates[index];
                if (frame.size() >= limitBytes + (minWait == 0 && element.isPlaceless() ? OVERDRAFT_BYTES : 0)) {
                    break;
                }
                frame.operation(element.table).raw(element.shared.since(client.knownAt(element.id)));
                client.sent(element, now);
                waitingSince[index] = SENT;
            }
        }
        settle(client, opened, now);
    }

    private void rankCells(Ledger ledger, Knowledge client, int minWait) {
        List<Cell> all = ledger.cells();
        if (candidatesEnd.length < all.size()) {
            candidatesEnd = new int[all.size() * 2];
        }
        cells.clear();
        cellRanks.clear();
        for (int id = 0; id < all.size(); id++) {
            Cell cell = all.get(id);
            if (cell.changedAt > client.cleanAt(cell)) {
                int waited = ledger.frame() - client.waitingSince(cell, ledger.frame());
                if (waited >= minWait) {
                    cells.add(cell);
                    cellRanks.add((waited + 1) * (minWait > 0 ? 1 : weight(ledger, client, cell)));
                }
            }
        }
        cellRanks.sort();
    }

    /** Makes candidates of a cell's unsent elements, and returns about how many bytes those that are due take. */
    private int open(Ledger ledger, Knowledge client, Cell cell, int minWait) {
        int now = ledger.frame();
        int cleanAt = client.cleanAt(cell);
        int cellSince = client.waitingSince(cell, now);
        Listing listing = cell.listing;
        int listed = listing.extend(cell, now, cleanAt);
        if (candidates.length < ranks.size() + listed) {
            candidates = Arrays.copyOf(candidates, 2 * (ranks.size() + listed));
            waitingSince = Arrays.copyOf(waitingSince, candidates.length);
        }
        int bytes = 0;
        for (int entry = 0; entry < listed && listing.changedAt(entry) > cleanAt; entry++) {
            int knownAt = client.knownAt(listing.id(entry));
            if (listing.changedAt(entry) > knownAt) {
                int since = listing.firstChangeAfter(entry, knownAt, cellSince);
                float weight = minWait > 0
                        ? 1
                        : cell == ledger.everywhere() ? EVERYWHERE_WEIGHT : weight(ledger, client, listing, entry);
                candidates[ranks.size()] = listing.element(entry);
                waitingSince[ranks.size()] = since;
                ranks.add((now - since + 1) * weight);
                bytes += now - since >= minWait ? listing.typicalBytes(entry) : 0;
            }
        }
        return bytes;
    }

    /** Notes for each opened cell whether anything in it still waits, and since when. */
    private void settle(Knowledge client, int opened, int now) {
        int index = 0;
        for (int place = 0; place < opened; place++) {
            int oldest = SENT;
            for (; index < candidatesEnd[place]; index++) {
                oldest = Math.min(oldest, waitingSince[index]);
            }
            Cell cell = cells.get(cellRanks.at(place));
            if (oldest == SENT) {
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

    private float weight(Ledger ledger, Knowledge client, Listing listing, int entry) {
        float weight =
                falloff(ledger, client, (float) listing.x(entry) - client.x, (float) listing.y(entry) - client.y);
        return listing.isOwned(entry) ? weight * OTHER_PLAYER_WEIGHT : weight;
    }

    /** One within the near distance; beyond it a step down, then the inverse square. */
    private float falloff(Ledger ledger, Knowledge client, float dx, float dy) {
        float near = (float) ledger.near() * ledger.near();
        float far = dx * dx + dy * dy;
        return far <= near || !client.placed || !byDistance ? 1 : 0.25f * near / far;
    }
}
