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
import doppel.server.doom.actors.Population;
import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.game.GameCommand;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells a world's mode and its plug-ins what happens there, and runs their commands. */
public final class Hooks {
    /** The parts of the rules that a mode acts through. They ask the mode too, so they are connected late. */
    public record Parts(WeaponCycle weapons, Population population, Runnable endMap) {}

    private final DoomWorld doom;
    private final Plugins plugins;
    private final MatchView match;
    private final Guard guard = new Guard();
    private final Referee referee;
    private final List<GameListener> listeners = new ArrayList<>();

    public Hooks(DoomWorld doom, Plugins plugins, Stage stage) {
        GameMode mode = plugins.rulesOf(doom.match().mode());
        this.doom = doom;
        this.plugins = plugins;
        this.match = new MatchView(doom, stage);
        this.referee = new Referee(mode, match, guard);
        listeners.add(mode);
        listeners.addAll(plugins.listeners);
    }

    public void connect(Parts parts) {
        match.connect(parts);
    }

    public Referee referee() {
        return referee;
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
            dealt = guard.ask(() -> listener.damage(match, match.view(victim), playerOf(source), before), () -> before);
        }
        return dealt == amount ? amount : Math.max(0, Math.min(Damage.TELEFRAG, dealt));
    }

    public void died(Player victim, @Nullable Thing source) {
        tell(listener -> listener.died(match, match.view(victim), playerOf(source)));
    }

    public boolean spawnsThing(ThingDef def) {
        return listeners.stream()
                .allMatch(listener ->
                        guard.ask(() -> listener.spawnsThing(def.editorNumber(), def.has(Flags.SPECIAL)), () -> true));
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
                guard.log(e);
                throw new DoppelException("the plug-in has failed; see the server's log", e);
            }
        });
    }

    private @Nullable LivePlayer playerOf(@Nullable Thing thing) {
        Player player = doom.playerOf(thing);
        return player == null ? null : match.view(player);
    }

    private void tell(Consumer<GameListener> news) {
        listeners.forEach(listener -> guard.run(() -> news.accept(listener)));
    }
}
