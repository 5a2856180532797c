package doppel.common.archive;

import java.util.Locale;

/** The names of a demo's entries. Baselines and segments are numbered from 0. */
final class DemoEntries {
    /** The meta as it was known at the start, from which a recording that was cut off is recovered. */
    static final String START = "start.json";

    /** In a recording under way: the meta so far, after each flush. */
    static final String PROGRESS = "progress.json";

    private DemoEntries() {}

    static String baseline(int number) {
        return numbered("baselines/", number);
    }

    static String keyframe(int segment) {
        return numbered("keyframes/", segment);
    }

    static String frames(int segment) {
        return numbered("frames/", segment);
    }

    static String camera(int segment) {
        return numbered("camera/", segment);
    }

    private static String numbered(String folder, int number) {
        return folder + String.format(Locale.ROOT, "%05d", number);
    }
}
