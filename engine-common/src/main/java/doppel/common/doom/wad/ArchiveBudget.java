package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.zip.ZipReader;

/** What one archive may still cost, those inside it included. */
final class ArchiveBudget {
    /** Past this, unpacked WADs go to temporary files. */
    private static final int HEAP_BYTES = 32 << 20;

    private final String name;
    private final long fileBytes;
    private long inflatedBytes;
    private long heapBytes;
    private long lumps;

    ArchiveBudget(String name, long fileBytes) {
        this.name = name;
        this.fileBytes = fileBytes;
    }

    /** Takes an entry's stated sizes, before anything is inflated. */
    void spendInflation(long bytes, long packedBytes) {
        inflatedBytes += bytes < 0 ? Limits.WAD_BYTES : Math.min(bytes, Limits.WAD_BYTES);
        if (inflatedBytes >= Limits.WAD_BYTES) {
            throw new DoppelException("it inflates past the limit of " + (Limits.WAD_BYTES >> 30) + " GiB");
        }
        ZipReader.checkInflation((double) bytes, packedBytes);
        ZipReader.checkInflation((double) inflatedBytes, fileBytes);
    }

    void spendLumps(int count) {
        lumps += count;
        if (lumps > Limits.WAD_LUMPS) {
            throw new DoppelException(name + " is over the limit of " + Limits.WAD_LUMPS + " entries and lumps");
        }
    }

    /** Whether an entry that will be kept may live on the heap. */
    boolean spendHeap(long bytes) {
        boolean fits = heapBytes + bytes <= HEAP_BYTES;
        heapBytes += fits ? bytes : 0;
        return fits;
    }
}
