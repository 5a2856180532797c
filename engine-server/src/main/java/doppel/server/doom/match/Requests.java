package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.state.Seat;
import doppel.common.text.PlainText;
import doppel.server.game.Stage;
import java.util.HashMap;
import java.util.Map;

/** Hands each {@link PlayerRequest} to the rule that has its verb. */
public final class Requests {
    /** Grants a request, or throws a {@link DoppelException} whose message the player is shown. */
    public interface Handler {
        void handle(Player player, String argument);
    }

    private final DoomWorld doom;
    private final Stage stage;
    private final Map<String, Handler> handlers = new HashMap<>();

    public Requests(DoomWorld doom, Stage stage) {
        this.doom = doom;
        this.stage = stage;
    }

    public void on(String verb, Handler handler) {
        handlers.put(verb, handler);
    }

    /** Takes the requests out of a seat's values. Those of someone who is not in the game yet wait there. */
    public void takeFrom(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        if (player != null && seat.isPresent()) {
            seat.values()
                    .forEach((key, value) -> PlayerRequest.of(key, value).ifPresent(request -> {
                        seat.setValue(key, "");
                        handle(player, request);
                    }));
        }
    }

    public void handle(Player player, PlayerRequest request) {
        try {
            grant(player, request);
        } catch (DoppelException refusal) {
            stage.tell(player.seat(), new MessageEvent(String.valueOf(refusal.getMessage()), Sounds.NO_WAY).toEvent());
        }
    }

    /** The same, but a refusal is thrown. */
    public void grant(Player player, PlayerRequest request) {
        handlers.getOrDefault(request.verb(), Requests::refuse).handle(player, PlainText.line(request.argument()));
    }

    private static void refuse(Player player, String argument) {
        throw new DoppelException("This server cannot do that");
    }
}
