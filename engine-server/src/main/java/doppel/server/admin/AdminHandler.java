package doppel.server.admin;

import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.socket.IpAddresses;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.common.wire.Service;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers {@link Service.Order}: one console command, from the holder of a key that the operator has listed.
 *
 * @param admins is asked, on the worker, whether a public key may give orders
 */
public record AdminHandler(Console console, Predicate<String> admins, Executor worker) {
    private static final Logger LOG = LoggerFactory.getLogger(AdminHandler.class);

    public Request open(Service.Order order, Link link) {
        if (link.pin().isEmpty() && !link.isLocal() && !IpAddresses.isLoopback(link.peer())) {
            throw Refusal.denied("the console is reached only over TLS or from the server's own machine");
        }
        return new Visit(order, link);
    }

    private final class Visit implements Request {
        private final Service.Order order;
        private final Link link;
        private final AdminCheck check;
        private @Nullable CompletableFuture<Reply> reply;

        Visit(Service.Order order, Link link) {
            this.order = order;
            this.link = link;
            this.check = new AdminCheck(order, link, admins, worker);
        }

        @Override
        public boolean advance(long nanos) {
            if (reply == null && check.hasPassed()) {
                LOG.info("admin at {}: {}", link.peer(), forLog(order.line()));
                reply = console.run(order.line());
            }
            if (reply == null || !reply.isDone()) {
                return false;
            }
            Reply done = reply.join();
            Request.finish(link, new Service.Answer(done.text(), JsonText.write(done.fields())));
            return true;
        }

        @Override
        public boolean isUnderway() {
            return reply != null;
        }
    }

    private static String forLog(String line) {
        return PlainText.line(line, Limits.CHAT_CHARACTERS)
                .replaceAll("(?i)(password=)\\S+", "$1...")
                .replaceAll("(?i)(set +-*password).*", "$1 ...");
    }
}
