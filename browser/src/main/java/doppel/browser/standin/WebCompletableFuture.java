package doppel.browser.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A future for TeaVM's threads, which take turns and so need no locks. Only {@link #supplyAsync} gets a thread, and so may
 * wait; all other work is done at once, which keeps waiting out of the frame's code.
 */
@SuppressWarnings("NullAway") // The value is null wherever the caller's type allows it.
public class WebCompletableFuture<T> {

    private final List<Runnable> followers = new ArrayList<>();
    private boolean done;
    private T value;
    private Throwable failure;

    public static <U> WebCompletableFuture<U> completedFuture(U value) {
        WebCompletableFuture<U> future = new WebCompletableFuture<>();
        future.complete(value);
        return future;
    }

    public static <U> WebCompletableFuture<U> supplyAsync(Supplier<U> work, Executor executor) {
        WebCompletableFuture<U> future = new WebCompletableFuture<>();
        // Not through completeBy, which would then be taken to wait for all its callers.
        new Thread(() -> {
                    try {
                        future.complete(work.get());
                    } catch (RuntimeException | Error e) {
                        future.completeExceptionally(new WebCompletionException(e));
                    }
                })
                .start();
        return future;
    }

    public static WebCompletableFuture<Void> runAsync(Runnable work, Executor executor) {
        return completedFuture(null).thenRun(work);
    }

    public static WebCompletableFuture<Void> allOf(WebCompletableFuture<?>... futures) {
        WebCompletableFuture<Void> all = completedFuture(null);
        for (WebCompletableFuture<?> future : futures) {
            WebCompletableFuture<Void> earlier = all;
            WebCompletableFuture<Void> both = new WebCompletableFuture<>();
            earlier.follow(() ->
                    future.follow(() -> both.end(null, earlier.failure == null ? future.failure : earlier.failure)));
            all = both;
        }
        return all;
    }

    public boolean isDone() {
        return done;
    }

    public boolean complete(T result) {
        return end(result, null);
    }

    public boolean completeExceptionally(Throwable cause) {
        return end(null, cause);
    }

    public T join() {
        if (!done) {
            throw new IllegalStateException("a page cannot wait for a future");
        }
        return result();
    }

    public <U> WebCompletableFuture<U> thenApply(Function<? super T, ? extends U> next) {
        return then(() -> next.apply(result()));
    }

    public WebCompletableFuture<Void> thenAccept(Consumer<? super T> next) {
        return then(() -> {
            next.accept(result());
            return null;
        });
    }

    public WebCompletableFuture<Void> thenRun(Runnable next) {
        return thenAccept(unused -> next.run());
    }

    public WebCompletableFuture<Void> thenRunAsync(Runnable next) {
        return thenRun(next);
    }

    public WebCompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> next) {
        return then(() -> {
            next.accept(value, failure);
            return result();
        });
    }

    public WebCompletableFuture<T> exceptionally(Function<Throwable, ? extends T> recovery) {
        return then(() -> failure == null ? value : recovery.apply(failure));
    }

    private <U> WebCompletableFuture<U> then(Supplier<U> work) {
        WebCompletableFuture<U> after = new WebCompletableFuture<>();
        follow(() -> after.completeBy(work));
        return after;
    }

    private void follow(Runnable follower) {
        if (done) {
            follower.run();
        } else {
            followers.add(follower);
        }
    }

    private void completeBy(Supplier<T> work) {
        try {
            end(work.get(), null);
        } catch (RuntimeException | Error e) {
            end(null, e instanceof WebCompletionException ? e : new WebCompletionException(e));
        }
    }

    private boolean end(T result, Throwable cause) {
        if (done) {
            return false;
        }
        done = true;
        value = result;
        failure = cause;
        followers.forEach(Runnable::run);
        return true;
    }

    private T result() {
        if (failure != null) {
            throw failure instanceof WebCompletionException wrapped ? wrapped : new WebCompletionException(failure);
        }
        return value;
    }
}
