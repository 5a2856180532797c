package doppel.browser.standin;

import java.util.Random;

/** Other numbers than the JDK's for a seed, so it is only for what needs no agreement with a server. */
public final class WebSplittableRandom extends Random {
    private static final long serialVersionUID = 1;

    public WebSplittableRandom(long seed) {
        super(seed);
    }
}
