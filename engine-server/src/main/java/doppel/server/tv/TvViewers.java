package doppel.server.tv;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.link.Link;
import doppel.common.socket.IpAddresses;
import doppel.common.wire.Capability;
import doppel.common.wire.Packet;
import doppel.server.admin.Reply;
import doppel.server.admission.Bans;
import doppel.server.admission.HelloCheck;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import doppel.server.admission.SentChallenge;
import doppel.server.fanout.Recipient;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who watches at a relay: it lets them in, hears what they ask for, and sends them away. */
final class TvViewers {
    private static final Logger LOG = LoggerFactory.getLogger(TvViewers.class);
    private static final int MAX_RELAYS = 256;

    private record Viewer(String name, Release release, Recipient recipient) {}

    private final OnAir onAir;
    private final ViewerChat chat;
    private final TvSettings settings;
    private final Bans bans;
    private final RewindRequests rewinds;
    private final List<Viewer> viewers = new ArrayList<>();
    private Release needs = Release.V1_0;

    TvViewers(OnAir onAir, ViewerChat chat, TvSettings settings, Bans bans) {
        this.onAir = onAir;
        this.chat = chat;
        this.settings = settings;
        this.bans = bans;
        rewinds =
                new RewindRequests(onAir.history(), from -> onAir.history().index(from, count(), onAir.delaySeconds()));
    }

    /** Whoever comes, comes to watch. A key earns nothing here, so its signature is not worth checking. */
    Request greet(Packet.Hello hello, Link link) {
        String name = new HelloCheck(hello, link).require(onAir.game(), needs, bans);
        SentChallenge challenge = new SentChallenge(link, settings.password());
        return nanos -> {
            boolean answered = challenge.poll().isPresent();
            if (answered) {
                admit(new Viewer(name, hello.release(), Recipient.viewer(link, nanos)));
            }
            return answered;
        };
    }

    private void admit(Viewer viewer) {
        if (viewers.size() >= settings.maxViewers()) {
            throw Refusal.denied("the relay is at its limit of " + settings.maxViewers() + " viewers");
        }
        Recipient recipient = viewer.recipient();
        ViewerChat.Speaker speaker = chat.speaker(viewer.name(), recipient);
        RewindRequests.Asker asker = rewinds.asker(recipient);
        recipient.onOtherPackets((packet, nanos) -> {
            if (packet instanceof Packet.Say say) {
                speaker.say(say.text(), nanos);
            } else {
                asker.take(packet);
            }
        });
        recipient.link().admit();
        onAir.fanout().add(recipient, Capability.OF_RELAY);
        viewers.add(viewer);
        // The world may have changed since the hello.
        require(needs);
    }

    void addRelay(Link link, long nanos) {
        if (relayCount() >= MAX_RELAYS) {
            throw Refusal.denied(
                    "the relay is at its limit of " + MAX_RELAYS + " others; feed this one from one of those");
        }
        link.admit();
        Recipient relay = Recipient.relay(link, nanos);
        onAir.fanout().add(relay, Capability.OF_RELAY);
        onAir.status().ifPresent(status -> relay.sendIfKeepingUp(status.encode()));
        LOG.info("feeding the relay at {}", link.peer());
    }

    void update(long nanos) {
        viewers.removeIf(viewer -> viewer.recipient().isGone());
        rewinds.update(nanos);
    }

    /** Sends away those whose release cannot show the world, before they see any of it. */
    void require(Release release) {
        needs = release;
        viewers.stream()
                .filter(viewer -> needs.isAfter(viewer.release()))
                .forEach(viewer -> viewer.recipient()
                        .disconnect(Packet.Goodbye.Cause.VERSION_MISMATCH, HelloCheck.tooOld(needs, viewer.release())));
    }

    int count() {
        return viewers.size();
    }

    long relayCount() {
        return onAir.fanout().recipients().stream().filter(Recipient::isRelay).count();
    }

    /** How often those who watch now have been taken ahead, in all. */
    long skips() {
        return viewers.stream().mapToLong(viewer -> viewer.recipient().skips()).sum();
    }

    Reply say(String text) {
        chat.announce(text);
        return new Reply("said", Map.of("said", text));
    }

    /** Names are not unique here, so it takes everyone who has that one. */
    Reply expel(String name, boolean ban) {
        List<Viewer> named = viewers.stream()
                .filter(viewer -> viewer.name().equalsIgnoreCase(name))
                .toList();
        if (named.isEmpty()) {
            throw new DoppelException("no viewer is called " + name);
        }
        String done = ban ? "banned" : "kicked";
        for (Viewer viewer : named) {
            if (ban) {
                bans.banAddress(IpAddresses.household(viewer.recipient().link().peer()), viewer.name());
            }
            viewer.recipient().disconnect(Packet.Goodbye.Cause.DENIED, "you were " + done);
        }
        return new Reply(done + " " + name, Map.of(done, name));
    }
}
