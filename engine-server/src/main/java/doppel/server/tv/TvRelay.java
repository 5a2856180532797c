package doppel.server.tv;

import doppel.common.wire.Delivery;
import doppel.common.wire.EventCodec;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import doppel.server.admin.AdminCheck;
import doppel.server.admin.Console;
import doppel.server.admin.Reply;
import doppel.server.admin.Upstream;
import doppel.server.admission.Request;
import doppel.server.host.Server;
import doppel.server.room.RoomStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a server with no rooms a relay. Like a room, it has no thread or clock of its own. */
public final class TvRelay {
    private static final Logger LOG = LoggerFactory.getLogger(TvRelay.class);

    private static final int FORESIGHT_SECONDS = 3;

    private final TvGame game;
    private final DelayLine unseen;

    /** The last seconds of the delay, which the director has seen and the viewers have not. */
    private final DelayLine foreseen;

    private final int foresightFrames;
    private final TvSource source;
    private final OnAir onAir;
    private final TvViewers viewers;
    private final TvListing listing;
    private EventCodec events;

    /** Call it on the server's thread. */
    public TvRelay(Server server, Upstream upstream, TvGame game, TvSettings settings) {
        this.game = game;
        int foresight = Math.min(settings.delaySeconds(), FORESIGHT_SECONDS);
        unseen = new DelayLine(settings.delaySeconds() - foresight);
        foreseen = new DelayLine(foresight);
        foresightFrames = foresight * game.schema().ticsPerSecond();
        events = new EventCodec(game.schema(), game.schema());
        source = new TvSource(upstream, settings.room(), game.schema(), unseen);
        ViewerChat chat = new ViewerChat(game.schema(), settings.chat());
        onAir = new OnAir(game, settings, chat, server.worker());
        viewers = new TvViewers(onAir, chat, settings, server.bans());
        listing = new TvListing(onAir, viewers, game, settings);
        server.relay(listing);
        server.requests().serve(Packet.Hello.class, viewers::greet);
        server.requests()
                .serve(
                        Migration.Probe.class,
                        (probe, link) -> Request.finish(link, new Migration.Standing(true, "", 0, 0, false, 0, 0)));
        server.poll(this::update);
    }

    /** Lets the holders of these keys feed other relays from this one. */
    public void feedRelays(Server server, Predicate<String> admins) {
        server.requests().serve(Tv.Subscribe.class, (request, link) -> {
            AdminCheck check = new AdminCheck(request.asOrder(), link, admins, server.worker());
            return nanos -> {
                boolean passed = check.hasPassed();
                if (passed) {
                    viewers.addRelay(link, nanos);
                }
                return passed;
            };
        });
    }

    private void update(long nanos) {
        source.update(nanos);
        try {
            while (!foreseen.isFull() && advance(unseen.poll(nanos), nanos)) {
                show(nanos);
            }
            show(nanos);
        } catch (RuntimeException e) {
            LOG.debug("the stream could not be shown", e);
            onAir.interrupt();
            source.restart("its stream cannot be shown: " + e.getMessage(), nanos);
        }
        viewers.update(nanos);
        onAir.update(nanos);
    }

    private boolean advance(@Nullable Packet packet, long nanos) {
        if (packet == null) {
            return false;
        }
        foreseen.add(packet, nanos);
        if (packet instanceof Packet.Welcome welcome) {
            events = new EventCodec(welcome.schema(), game.schema());
        } else if (packet instanceof Packet.Frame frame) {
            events.readAll(frame, (event, delivery, seatSlot) -> {
                if (delivery == Delivery.ANNOUNCED) {
                    game.director().foresee(event, foresightFrames);
                }
            });
        }
        return true;
    }

    private void show(long nanos) {
        for (Packet packet = foreseen.poll(nanos); packet != null; packet = foreseen.poll(nanos)) {
            if (packet instanceof Tv.Status status) {
                viewers.require(status.needs());
            }
            onAir.take(packet, nanos);
        }
    }

    /** Completes, with the reason, if the source will not have this relay. Any thread may ask. */
    public CompletableFuture<String> refusal() {
        return source.refusal();
    }

    /** Puts the relay's commands in the place of those that need a room. */
    public void addTo(Console console) {
        console.keepOnly(Set.of("help", "quit", "bans", "unban"));
        console.addInServer("status", "show the broadcast as viewers have it", none -> status());
        console.addInServer("say TEXT", "speak to the viewers", viewers::say);
        console.addInServer("kick NAME", "disconnect a viewer", name -> viewers.expel(name, false));
        console.addInServer(
                "ban NAME", "disconnect a viewer and refuse their address", name -> viewers.expel(name, true));
    }

    /** The fields of a room's status, and those of the relay itself. */
    public Reply status() {
        RoomStatus shown = listing.status(0);
        Reply game = Reply.of(shown);
        Map<String, Object> fields = new LinkedHashMap<>(game.fields());
        fields.put("viewers", viewers.count());
        fields.put("relays", viewers.relayCount());
        fields.put("skips", viewers.skips());
        fields.put("delay", onAir.delaySeconds());
        return new Reply(
                game.text() + "\n" + viewers.count() + " viewers and " + viewers.relayCount() + " relays, "
                        + onAir.delaySeconds() + " s behind the game",
                fields);
    }

    /** Says goodbye to everyone, once the server has stopped. The future ends when the recording is finished. */
    public CompletableFuture<Void> close() {
        source.close();
        return onAir.close("the broadcast has ended");
    }
}
