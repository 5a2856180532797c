package doppel.server.doom.plugins;

import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import doppel.server.doom.modes.StandardModes;
import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Puts the rules' questions to a world's {@link GameMode}. Where it fails, the interface's default answers. */
public final class Referee {
    private final GameMode mode;
    private final MatchView match;
    private final Guard guard;

    Referee(GameMode mode, MatchView match, Guard guard) {
        this.mode = mode;
        this.match = match;
        this.guard = guard;
    }

    public void setUp() {
        guard.run(() -> mode.setUp(match));
    }

    public boolean needsOpponent() {
        return ask(rules -> rules.needsOpponent(match));
    }

    public boolean admits(Player player) {
        return ask(rules -> rules.admits(match, match.view(player)));
    }

    /** The same starts, turned round so that the mode's choice is the first. */
    public List<Start> order(Player player, List<Start> starts) {
        List<Position> positions = starts.stream().map(MatchView::positionOf).toList();
        Position chosen = ask(rules -> rules.startFor(match, match.view(player), positions));
        List<Start> turned = new ArrayList<>(starts);
        Collections.rotate(turned, -Math.max(0, positions.indexOf(chosen)));
        return turned;
    }

    public boolean mayRespawn(Player player) {
        return ask(rules -> rules.mayRespawn(match, match.view(player)));
    }

    public boolean mayTake(Player player, Thing item) {
        return ask(rules -> rules.mayTake(match, match.view(player), item.def().editorNumber()));
    }

    public void captured(Player player) {
        guard.run(() -> mode.captured(match, match.view(player)));
    }

    public void tic() {
        guard.run(() -> mode.tic(match));
    }

    public boolean isDecided() {
        return ask(rules -> rules.isDecided(match));
    }

    public String winner() {
        return MatchView.line(ask(rules -> rules.winner(match)));
    }

    public boolean staysOn(Player player) {
        return ask(rules -> rules.staysOn(match, match.view(player)));
    }

    private <T> T ask(Function<GameMode, T> question) {
        return guard.ask(() -> question.apply(mode), () -> question.apply(StandardModes.PLAIN));
    }
}
