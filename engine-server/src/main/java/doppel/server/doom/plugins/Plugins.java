package doppel.server.doom.plugins;

import doppel.common.DoppelException;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import doppel.common.text.PlainText;
import doppel.server.doom.modes.StandardModes;
import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugin.Registry;
import doppel.server.doom.plugin.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All that a room's plug-ins have added. */
public final class Plugins {
    public static final Plugins NONE = new Plugins(List.of());

    private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);

    record AddedMode(Mode mode, GameMode rules) {}

    record AddedCommand<A>(String usage, String purpose, A action) {}

    private final List<AddedMode> addedModes = new ArrayList<>();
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
            } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
                LOG.error(
                        "the plug-in {} failed to install, and is left out",
                        plugin.getClass().getName(),
                        e);
            }
        }
    }

    public boolean isEmpty() {
        return addedModes.isEmpty() && listeners.isEmpty() && consoleCommands.isEmpty() && chatCommands.isEmpty();
    }

    public List<Mode> modes() {
        return addedModes.stream().map(AddedMode::mode).toList();
    }

    /** Their modes by name and traits, with none of their code. */
    public Plugins modesAlone() {
        Plugins silent = new Plugins(List.of());
        addedModes.forEach(added -> silent.addedModes.add(new AddedMode(added.mode(), StandardModes.PLAIN)));
        return silent;
    }

    /** Refuses an unknown mode, whose world another mode's rules would spoil. */
    public void requireMode(String label) {
        if (Stream.concat(Mode.ALL.stream(), modes().stream())
                .noneMatch(mode -> mode.label().equals(label))) {
            throw unknown(label);
        }
    }

    private static DoppelException unknown(String label) {
        return new DoppelException("this version cannot run the game's mode, " + label
                + ": it needs a newer Doppel, or --plugin with the jar that adds it");
    }

    GameMode rulesOf(Mode mode) {
        return addedModes.stream()
                .filter(added -> added.mode().label().equals(mode.label()))
                .map(AddedMode::rules)
                .findFirst()
                .or(() -> Optional.ofNullable(StandardModes.RULES.get(mode)))
                .orElseThrow(() -> unknown(mode.label()));
    }

    private static Set<ModeTrait> forClients(Set<Trait> traits) {
        boolean campaign = traits.contains(Trait.CAMPAIGN);
        boolean teams = traits.contains(Trait.TEAMS);
        if (teams ? campaign : traits.contains(Trait.FLAGS)) {
            throw new DoppelException("flags need teams, and a campaign has none");
        }
        return Stream.concat(
                        traits.stream().map(trait -> ModeTrait.valueOf(trait.name())),
                        campaign ? Stream.empty() : Mode.DEATHMATCH.traits().stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private final class Additions implements Registry {
        final List<Runnable> steps = new ArrayList<>();

        @Override
        public void addMode(
                String label, String title, Set<Trait> traits, Map<String, String> options, GameMode rules) {
            if (!label.matches("[a-z][a-z0-9-]{0,31}")
                    || Mode.find(label).isPresent()
                    || modes().stream().anyMatch(mode -> mode.label().equals(label))) {
                throw new DoppelException(
                        PlainText.quote(label) + " is taken, or is not up to 32 small letters, digits and hyphens");
            }
            options.forEach((key, value) -> DoomOptions.ofEntry(key)
                    .orElseThrow(() -> new DoppelException("a mode has no default for " + key))
                    .parse(value));
            Mode mode = new Mode(label, MatchView.line(title), forClients(traits), Map.copyOf(options));
            steps.add(() -> addedModes.add(new AddedMode(mode, rules)));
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
