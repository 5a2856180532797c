package doppel.server.replication;

import doppel.common.wire.FrameWriter;
import java.util.List;

/**
 * Goes round all rows for one client, and sends those that priority has left waiting too long. So nothing starves,
 * however busy the client's surroundings are.
 */
final class StaleSweep {
    private static final double OVERDUE_SECONDS = 3.25;
    private static final double SHARE = 0.34;

    /** A round takes this long where the budget allows, so the longest wait is the two together. */
    private static final double ROUND_SECONDS = 1;

    private static final int MAX_LOOKS_PER_FRAME = 1024;

    private int cursor;

    /** Adds overdue rows, within its share of the room left under {@code frameBytes}. */
    void fill(ChangeIndex changes, SentState client, FrameWriter frame, int frameBytes) {
        double limitBytes = frame.size() + SHARE * (frameBytes - frame.size());
        int ticsPerSecond = changes.world().schema().ticsPerSecond();
        int overdueAt = changes.frame() - (int) (OVERDUE_SECONDS * ticsPerSecond);
        List<ChangedRow> rows = changes.rows();
        int looks = Math.min(MAX_LOOKS_PER_FRAME, (int) Math.ceil(rows.size() / (ROUND_SECONDS * ticsPerSecond)));
        for (; looks > 0 && frame.size() < limitBytes; looks--) {
            cursor = cursor + 1 < rows.size() ? cursor + 1 : 0;
            int knownAt = client.knownAt(cursor);
            if (knownAt < overdueAt && rows.get(cursor).shared.owedSince(knownAt) <= overdueAt) {
                client.send(rows.get(cursor), frame);
            }
        }
    }
}
