package doppel.server.running;

import doppel.common.state.Event;
import doppel.common.state.Message;
import doppel.common.state.Topic;
import doppel.server.game.Stage;
import doppel.server.replication.Outbox;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes what the rules ask for. Events go to the outbox, and a travel or an ending waits here until the tic is over. */
public final class RoomStage implements Stage {
    /** The part of the stage that only a room can answer for. */
    public interface Backstage {
        String household(int seat);

        void expel(int seat, String what);

        boolean isHost(int seat);

        void log(String news);

        void report(Map<String, ? extends @Nullable Object> result);
    }

    private final Outbox outbox;
    private Optional<Backstage> backstage = Optional.empty();
    private @Nullable String destination;
    private int retriesBeforeTic;
    private @Nullable String ending;

    public RoomStage(Outbox outbox) {
        this.outbox = outbox;
    }

    public void connect(Backstage room) {
        backstage = Optional.of(room);
    }

    @Override
    public void announce(Event event) {
        outbox.announce(event);
    }

    @Override
    public void tell(int seat, Event event) {
        outbox.tell(seat, event);
    }

    @Override
    public void emit(Event event, int x, int y, int range, int exceptSeat) {
        outbox.emit(event, x, y, range, exceptSeat);
    }

    @Override
    public <T> void send(int seat, Topic<T> topic, T body) {
        outbox.post(
                seat, new Message(Message.HOST, topic.name(), topic.encoder().apply(body)));
    }

    @Override
    public void travel(String map) {
        retry(map, 0);
    }

    @Override
    public void retry(String map, int beforeTic) {
        destination = map;
        retriesBeforeTic = beforeTic;
    }

    /** The map that the rules have asked for, once. */
    public @Nullable String takeDestination() {
        String map = destination;
        destination = null;
        return map;
    }

    /** A save from before this tic is wanted instead of the last destination. Zero if none is. */
    public int retriesBeforeTic() {
        return retriesBeforeTic;
    }

    @Override
    public void end(String reason) {
        ending = reason;
    }

    /** Why the rules have ended the game, if they have. */
    public @Nullable String ending() {
        return ending;
    }

    @Override
    public String household(int seat) {
        return backstage.map(room -> room.household(seat)).orElseGet(() -> Stage.super.household(seat));
    }

    @Override
    public void expel(int seat, String what) {
        backstage.ifPresent(room -> room.expel(seat, what));
    }

    @Override
    public boolean isHost(int seat) {
        return backstage.filter(room -> room.isHost(seat)).isPresent();
    }

    @Override
    public void log(String news) {
        backstage.ifPresent(room -> room.log(news));
    }

    @Override
    public void report(Map<String, ? extends @Nullable Object> result) {
        backstage.ifPresent(room -> room.report(result));
    }
}
