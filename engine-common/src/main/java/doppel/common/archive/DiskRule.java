package doppel.common.archive;

import java.util.List;

/** How many automatic files a folder keeps, and how much they may take together. */
public record DiskRule(int files, long bytes) {
    /** Counts the autosaves that are not the newest save of their game. */
    static final DiskRule AUTOSAVES = new DiskRule(100, 256L << 20);

    public static final DiskRule AUTOMATIC_DEMOS = new DiskRule(30, 1L << 30);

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
