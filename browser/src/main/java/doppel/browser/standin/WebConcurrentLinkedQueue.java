package doppel.browser.standin;

import java.util.ArrayDeque;

/** TeaVM's threads take turns, so any queue will do. */
public class WebConcurrentLinkedQueue<E> extends ArrayDeque<E> {
    private static final long serialVersionUID = 1;
}
