package doppel.browser.standin;

/** What {@code join} throws. */
public class WebCompletionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WebCompletionException(Throwable cause) {
        super(cause);
    }
}
