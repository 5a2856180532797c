package doppel.cli.game;

import doppel.cli.process.UsageException;
import doppel.common.doom.bots.BlindRunner;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.bots.InputScript;
import doppel.common.game.Pilot;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a player with no person behind it moves. */
public final class PilotOptions {
    enum Behaviour {
        IDLE,
        ROAM,
        FIGHT
    }

    @Option(
            names = "--inputs",
            paramLabel = "FILE",
            description = "Follow a script, each line TICS FORWARD SIDE TURN [use] [fire].")
    private @Nullable Path inputs;

    @Option(names = "--behaviour", paramLabel = "HOW", description = "In place of a script: idle, roam or fight.")
    private @Nullable Behaviour behaviour;

    public Optional<InputScript> script() {
        if (inputs != null && behaviour != null) {
            throw new UsageException("give --inputs or --behaviour, not both");
        }
        return Optional.ofNullable(inputs).map(InputScript::read);
    }

    /** The commands of a player who sees no world, and roams by default; null for an idle one. */
    public @Nullable Supplier<int[]> blindMind(long seed) {
        return behaviour == Behaviour.IDLE ? null : new BlindRunner(seed, behaviour == Behaviour.FIGHT);
    }

    /** @param roamByDefault whether a player with no behaviour given moves at all */
    public Pilot.Factory mind(long seed, boolean roamByDefault) {
        return switch (Objects.requireNonNullElse(behaviour, roamByDefault ? Behaviour.ROAM : Behaviour.IDLE)) {
            case IDLE -> Bots.idle();
            case ROAM -> Bots.roam(seed);
            case FIGHT -> Bots.fight(seed);
        };
    }
}
