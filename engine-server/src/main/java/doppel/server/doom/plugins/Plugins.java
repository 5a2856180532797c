package doppel.server.doom.plugins;

import doppel.common.DoppelException;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import doppel.server.doom.modes.GameModes;
import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugin.Registry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All that a room's plug-ins have added. */
public final class Plugins {
    public static final Plugins NONE = new Plugins(List.of());

    private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);

    record AddedMode(Mode mode, Mode base, GameListener rules) {}

    record AddedCommand<A>(String usage, String purpose, A action) {}

    final List<AddedMode> addedModes = new ArrayList<>();
    final List<GameListener> listeners = new ArrayList<>();
    final List<AddedCommand<Registry.ConsoleAction>> consoleCommands = new ArrayList<>();
    final List<AddedCommand<Registry.ChatAction>> chatCommands = new ArrayList<>();

    /** One that fails here is left out whole. */
    public Plugins(List<Plugin> plugins) {
        for (Plugin plugin : plugins) {
            Additions additions = new Additions();
            try {
                plugin.install(additions);
                additions.steps.forEach(Runnable::run);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                LOG.error(
                        "the plug-in {} failed to install, and is left out",
                        plugin.getClass().getName(),
                        e);
            }
        }
    }

    public List<Mode> modes() {
        return addedModes.stream().map(AddedMode::mode).toList();
    }

    /** These modes, and those of the plug-ins. */
    public GameModes addTo(GameModes modes) {
        GameModes all = modes;
        for (AddedMode added : addedModes) {
            all = all.with(added.mode(), modes.factoryOf(added.base()));
        }
        return all;
    }

    private final class Additions implements Registry {
        final List<Runnable> steps = new ArrayList<>();

        @Override
        public void addMode(String label, String title, String base, Map<String, String> options, GameListener rules) {
            if (!label.matches("[a-z][a-z0-9-]{0,31}")
                    || Mode.find(label).isPresent()
                    || modes().stream().anyMatch(mode -> mode.label().equals(label))) {
                throw new DoppelException(
                        PlainText.quote(label) + " is taken, or is not up to 32 small letters, digits and hyphens");
            }
            options.forEach((key, value) -> DoomOptions.ofEntry(key)
                    .orElseThrow(() -> new DoppelException("a mode has no default for " + key))
                    .parse(value));
            Mode like = Mode.named(base);
            Map<String, String> usual = new OptionValues(options)
                    .over(new OptionValues(like.usual()))
                    .given();
            steps.add(() -> addedModes.add(new AddedMode(new Mode(label, title, like.traits(), usual), like, rules)));
        }

        @Override
        public void addListener(GameListener listener) {
            steps.add(() -> listeners.add(listener));
        }

        @Override
        public void addConsoleCommand(String usage, String purpose, ConsoleAction action) {
            steps.add(() -> consoleCommands.add(new AddedCommand<>(usage, purpose, action)));
        }

        @Override
        public void addChatCommand(String usage, String purpose, ChatAction action) {
            steps.add(() -> chatCommands.add(new AddedCommand<>(usage, purpose, action)));
        }
    }
}
