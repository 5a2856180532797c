package doppel.browser.standin;

/** Never thrown, but caught. */
public class WebOverlappingFileLockException extends IllegalStateException {
    private static final long serialVersionUID = 1;
}
