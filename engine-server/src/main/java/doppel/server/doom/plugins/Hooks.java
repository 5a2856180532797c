package doppel.server.doom.plugins;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.weapons.WeaponCycle;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Damage;
import doppel.server.doom.match.MapFlow;
import doppel.server.doom.modes.GameMode;
import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.game.GameCommand;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a world's mode and its plug-ins what happens there. What a plug-in throws costs only that call. */
public final class Hooks {
    private static final Logger LOG = LoggerFactory.getLogger(Hooks.class);

    /** A listener that fails in every tic would otherwise fill the disk. */
    private static final int LOGGED_FAILURES = 10;

    private final DoomWorld doom;
    private final GameMode mode;
    private final Plugins plugins;
    private final MatchView match;
    private final List<GameListener> listeners = new ArrayList<>();
    private int failures;

    public Hooks(DoomWorld doom, GameMode mode, Plugins plugins, WeaponCycle weapons, MapFlow flow, Stage stage) {
        this.doom = doom;
        this.mode = mode;
        this.plugins = plugins;
        this.match = new MatchView(doom, weapons, stage, flow);
        listeners.add(mode);
        plugins.addedModes.stream()
                .filter(added -> added.mode().label().equals(doom.match().mode().label()))
                .forEach(added -> listeners.add(added.rules()));
        listeners.addAll(plugins.listeners);
    }

    public void joined(Player player) {
        tell(listener -> listener.joined(match, match.view(player)));
    }

    public void spawned(Player player) {
        tell(listener -> listener.spawned(match, match.view(player)));
    }

    public int damage(Player victim, @Nullable Thing source, int amount) {
        int dealt = amount;
        for (GameListener listener : listeners) {
            int before = dealt;
            dealt = ask(() -> listener.damage(match, match.view(victim), playerOf(source), before), before);
        }
        return dealt == amount ? amount : Math.max(0, Math.min(Damage.TELEFRAG, dealt));
    }

    public void died(Player victim, @Nullable Thing source) {
        tell(listener -> listener.died(match, match.view(victim), playerOf(source)));
    }

    public boolean places(ThingDef def) {
        return mode.places(def)
                && listeners.stream()
                        .allMatch(listener ->
                                ask(() -> listener.places(def.editorNumber(), def.has(Flags.SPECIAL)), true));
    }

    public void pickedUp(Player player, Thing item) {
        tell(listener -> listener.pickedUp(match, match.view(player), item.def().editorNumber()));
    }

    public void ended(MatchResult result) {
        tell(listener -> listener.ended(match, result.winner()));
    }

    /** Does what was asked for in the middle of a tic, and had to wait for its end. */
    public void endTic() {
        match.endIfAsked();
    }

    public List<GameCommand> consoleCommands() {
        return plugins.consoleCommands.stream()
                .map(added -> command(added, argument -> added.action().run(match, argument)))
                .toList();
    }

    public List<GameCommand> chatCommands(Player player) {
        return plugins.chatCommands.stream()
                .map(added -> command(added, argument -> added.action().run(match, match.view(player), argument)))
                .toList();
    }

    private GameCommand command(Plugins.AddedCommand<?> added, UnaryOperator<String> action) {
        return new GameCommand(added.usage(), added.purpose(), argument -> {
            try {
                String reply = requireNonNull(action.apply(argument));
                endTic();
                return reply;
            } catch (DoppelException refusal) {
                throw refusal;
            } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
                log(e);
                throw new DoppelException("the plug-in has failed; see the server's log", e);
            }
        });
    }

    private @Nullable LivePlayer playerOf(@Nullable Thing thing) {
        Player player = doom.playerOf(thing);
        return player == null ? null : match.view(player);
    }

    private void tell(Consumer<GameListener> news) {
        for (GameListener listener : listeners) {
            ask(
                    () -> {
                        news.accept(listener);
                        return true;
                    },
                    false);
        }
    }

    private <T> T ask(Supplier<T> question, T ifItFails) {
        try {
            return question.get();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            log(e);
            return ifItFails;
        }
    }

    private void log(Throwable failure) {
        if (++failures <= LOGGED_FAILURES) {
            LOG.error(
                    "a plug-in has failed{}",
                    failures == LOGGED_FAILURES ? "; no more of this is logged on this map" : "",
                    failure);
        }
    }
}
