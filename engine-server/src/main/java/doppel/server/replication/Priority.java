package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses which changed rows go into a client's frame: by weight times frames waited, where weight falls with
 * distance. Near cells are opened, and of the rest only the best, until they alone could fill the frame: so the work
 * follows the budget and not the world's size.
 * One instance serves all clients of a room, as its arrays are scratch space.
 */
public final class Priority {
    private static final float EVERYWHERE_WEIGHT = 16;
    private static final float NEAR_MARGIN = 1.15f;
    private static final float FAR_WEIGHT = 1f / 16;
    private static final float OTHER_PLAYER_WEIGHT = 4;

    /** Changes to the map may overdraw the budget by this much, so that a switch arrives with the lift that it starts. */
    private static final int OVERDRAFT_BYTES = 192;

    private static final int SENT = Integer.MAX_VALUE;

    private final boolean byDistance;
    private final Ranking cellRanks = new Ranking();
    private final Ranking ranks = new Ranking();
    private final List<GridCell> cells = new ArrayList<>();

    /** For each opened cell, in order of rank: where its candidates end. */
    private int[] candidatesEnd = new int[64];

    /** By id, since most are never sent, and merely storing a row reads it from memory. */
    private int[] candidates = new int[256];

    private int[] waitingSince = new int[256];

    /** @param byDistance false to send by age alone, which shows what priority is worth */
    public Priority(boolean byDistance) {
        this.byDistance = byDistance;
    }

    /** Adds operations until the frame holds {@code limitBytes}, or the client has everything. */
    void fill(ChangeIndex changes, SentState client, FrameWriter frame, int limitBytes) {
        int nearCells = rankCells(changes, client);
        ranks.clear();
        int opened = 0;
        for (int room = Math.max(0, limitBytes - frame.size()); opened < cells.size() && room >= 0; opened++) {
            int bytes = open(changes, client, cells.get(cellRanks.at(opened)));
            room -= opened < nearCells ? 0 : bytes;
            candidatesEnd[opened] = ranks.size();
        }
        ranks.sort();
        int now = changes.frame();
        for (int place = 0; place < ranks.size(); place++) {
            int index = ranks.at(place);
            ChangedRow row = changes.rows().get(candidates[index]);
            if (frame.size() >= limitBytes + (row.isPlaceless() ? OVERDRAFT_BYTES : 0)) {
                break;
            }
            client.send(row, frame, now);
            waitingSince[index] = SENT;
        }
        settle(client, opened, now);
    }

    /** Returns how many are near. Those come first, and are always opened. */
    private int rankCells(ChangeIndex changes, SentState client) {
        int near = 0;
        List<GridCell> all = changes.cells();
        if (candidatesEnd.length < all.size()) {
            candidatesEnd = new int[all.size() * 2];
        }
        cells.clear();
        cellRanks.clear();
        for (int id = 0; id < all.size(); id++) {
            GridCell cell = all.get(id);
            if (cell.changedAt > client.cleanAt(cell)) {
                int waited = changes.frame() - client.waitingSince(cell, changes.frame());
                cells.add(cell);
                float weight = weight(changes, client, cell);
                boolean isNear = weight >= 1 && client.placed && byDistance;
                near += isNear ? 1 : 0;
                cellRanks.add(isNear ? Float.MAX_VALUE : (waited + 1) * weight);
            }
        }
        cellRanks.sort();
        return near;
    }

    /** Makes candidates of a cell's unsent rows, and returns about how many bytes they take. */
    private int open(ChangeIndex changes, SentState client, GridCell cell) {
        int now = changes.frame();
        int cleanAt = client.cleanAt(cell);
        int cellSince = client.waitingSince(cell, now);
        CellRows listing = cell.listing;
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
                float weight =
                        cell == changes.everywhere() ? EVERYWHERE_WEIGHT : weight(changes, client, listing, entry);
                candidates[ranks.size()] = listing.id(entry);
                waitingSince[ranks.size()] = since;
                ranks.add((now - since + 1) * weight);
                bytes += listing.typicalBytes(entry);
            }
        }
        return bytes;
    }

    /** Notes for each opened cell whether anything in it still waits, and since when. */
    private void settle(SentState client, int opened, int now) {
        int index = 0;
        for (int place = 0; place < opened; place++) {
            int oldest = SENT;
            for (; index < candidatesEnd[place]; index++) {
                oldest = Math.min(oldest, waitingSince[index]);
            }
            GridCell cell = cells.get(cellRanks.at(place));
            if (oldest == SENT) {
                client.setClean(cell, now);
            } else {
                client.setWaitingSince(cell, oldest);
            }
        }
    }

    private float weight(ChangeIndex changes, SentState client, GridCell cell) {
        if (cell == changes.everywhere()) {
            return EVERYWHERE_WEIGHT;
        }
        float side = changes.near();
        float dx = Math.max(0, Math.abs((cell.column + 0.5f) * side - client.x) - side / 2);
        float dy = Math.max(0, Math.abs((cell.row + 0.5f) * side - client.y) - side / 2);
        return falloff(changes, client, dx, dy);
    }

    private float weight(ChangeIndex changes, SentState client, CellRows listing, int entry) {
        float weight =
                falloff(changes, client, (float) listing.x(entry) - client.x, (float) listing.y(entry) - client.y);
        return listing.isOwned(entry) ? Math.min(1, weight * OTHER_PLAYER_WEIGHT) : weight;
    }

    /** One up to a little beyond the near distance, so that what walks into it is fresh already; then a step down and a slow fall. */
    private float falloff(ChangeIndex changes, SentState client, float dx, float dy) {
        float near = NEAR_MARGIN * NEAR_MARGIN * changes.near() * changes.near();
        float far = dx * dx + dy * dy;
        return far <= near || !client.placed || !byDistance ? 1 : FAR_WEIGHT * (float) Math.sqrt(near / far);
    }
}
