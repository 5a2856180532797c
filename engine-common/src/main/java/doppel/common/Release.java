package doppel.common;

/** A release of Doppel, less its last number: releases that differ only there send and store the same things. */
public record Release(int major, int minor) implements Comparable<Release> {
    public static final Release V1_0 = new Release(1, 0);
    public static final Release V1_1 = new Release(1, 1);

    /** That of this build. */
    public static final Release CURRENT = V1_1;

    public boolean isAfter(Release other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Release other) {
        return major != other.major ? Integer.compare(major, other.major) : Integer.compare(minor, other.minor);
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
