package doppel.client.doom.menu;

import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.state.Seat;
import java.util.List;

/** The others in the game, each with what a player can do about them. */
final class PeoplePage extends Page {
    private static final float WIDTH = 480;

    private final MenuContext context;

    PeoplePage(MenuContext context, Player own) {
        super("People", WIDTH);
        this.context = context;
        others(own).forEach(name -> add(context.link(name, () -> person(own, name))));
        if (others(own).isEmpty()) {
            add(new Paragraph("Nobody else is here."));
        }
    }

    static List<String> others(Player own) {
        return own.doom().seats().stream()
                .filter(seat -> seat.isPresent() && seat.reference() != own.seat())
                .map(Seat::name)
                .toList();
    }

    private Page person(Player own, String name) {
        boolean coop = own.isPlaying() && !own.match().has(ModeTrait.RIVALS);
        return new Page(name, WIDTH)
                .add(
                        closing("Go to them", () -> context.actions().ask(new PlayerRequest(PlayerRequest.GO_TO, name)))
                                .onlyIf(() -> coop),
                        new Button("Whisper", () -> context.actions().beginChat("/whisper " + name + " ")),
                        closing("Ignore", () -> context.actions().say("/ignore " + name)),
                        closing("Stop ignoring", () -> context.actions().say("/unignore " + name)));
    }

    private Button closing(String label, Runnable action) {
        return new Button(label, () -> {
            action.run();
            context.menu().closeAll();
        });
    }
}
