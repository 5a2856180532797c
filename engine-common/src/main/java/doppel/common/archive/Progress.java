package doppel.common.archive;

/** Hears how far a long job has come. */
public interface Progress {
    Progress NONE = share -> {};

    /** @param share from 0 to 1 */
    void reached(double share);

    /** For a step that takes up this part of the job. */
    default Progress between(double from, double to) {
        return share -> reached(from + share * (to - from));
    }
}
