package doppel.common.archive;

import java.util.List;

/** How many files of a kind a folder keeps, and how much they may take together. */
public record DiskRule(int files, long bytes) {
    /** Counts the autosaves that are not the newest save of their game. */
    static final DiskRule AUTOSAVES = new DiskRule(100, 256L << 20);

    /** Counts the copies of other hosts' saves that are never removed, so more are refused. */
    static final DiskRule COPIES = new DiskRule(500, 1L << 30);

    /** So that one server does not use all of those up. */
    static final DiskRule COPIES_OF_A_GAME = new DiskRule(50, 256L << 20);

    public static final DiskRule AUTOMATIC_DEMOS = new DiskRule(30, 1L << 30);

    /** Whether one more file of this size stays within the limits. */
    boolean hasRoom(List<StoredFile> kept, long moreBytes) {
        return kept.size() < files && kept.stream().mapToLong(StoredFile::bytes).sum() + moreBytes <= bytes;
    }

    /** Deletes the files that are past a limit. */
    public void apply(List<StoredFile> newestFirst) {
        long total = 0;
        for (int index = 0; index < newestFirst.size(); index++) {
            StoredFile stored = newestFirst.get(index);
            total += stored.bytes();
            if (index >= files || total > bytes) {
                // One that cannot be deleted now is tried again the next time.
                stored.file().toFile().delete();
            }
        }
    }
}
