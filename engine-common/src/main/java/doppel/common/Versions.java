package doppel.common;

/** The numbers by which peers and files tell what they can read. */
@Internal
public final class Versions {
    public static final String PROGRAM = "1.1.0";
    public static final int PROTOCOL = 1;
    public static final int FORMAT = 1;

    private Versions() {}
}
