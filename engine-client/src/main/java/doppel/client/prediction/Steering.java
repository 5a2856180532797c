package doppel.client.prediction;

import doppel.common.game.Pilot;
import doppel.common.game.Predictor;
import doppel.common.mirror.Mirror;
import doppel.common.state.Change;
import doppel.common.state.Command;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Asks the pilot for one command a tic, numbers it, and predicts its outcome. */
public final class Steering implements Mirror.Listener {
    /** After a longer hitch the missed tics are skipped, since the server has stopped waiting for them. */
    private static final int MAX_BURST = 8;

    /** On a stalled link the player runs on for this long, then stands. */
    private static final int MAX_UNACKNOWLEDGED_SECONDS = 2;

    private final Mirror mirror;
    private final BiFunction<World, Seat, Optional<Predictor>> predictors;
    private final Schema schema;
    private final TicClock clock;
    private Pilot.Factory pilots;
    private int[] controlsSent = {};
    private @Nullable Seat seat;
    private @Nullable Pilot pilot;
    private Prediction prediction = new Prediction(null);
    private boolean watchingOnly;
    private int lastNumber;
    private int lastTic;
    private long commands;
    private long corrections;

    public Steering(Mirror mirror, BiFunction<World, Seat, Optional<Predictor>> predictors, Schema schema) {
        this.mirror = mirror;
        this.predictors = predictors;
        this.schema = schema;
        this.clock = new TicClock(schema.ticsPerSecond());
        this.pilots = (world, boarded) -> () -> new int[schema.command().size()];
    }

    /** Matches a command's values to the server's by name. */
    public void sendAs(Schema server) {
        List<String> own = schema.command().stream().map(Schema.Control::name).toList();
        controlsSent = server.command().stream()
                .mapToInt(control -> own.indexOf(control.name()))
                .toArray();
    }

    /** A relay takes no commands, so only the clock is kept. */
    public void setWatchingOnly(boolean watching) {
        watchingOnly = watching;
    }

    public void steerWith(Pilot.Factory factory) {
        pilots = factory;
        pilot = null;
    }

    public @Nullable Predictor predictor() {
        return prediction.predictor();
    }

    public TicClock clock() {
        return clock;
    }

    /** Whether the mirror shows this player in play. */
    public boolean isSeated() {
        return seat != null;
    }

    @Override
    public void baseline(World world) {
        seat = null;
        pilot = null;
        prediction = new Prediction(null);
        lastNumber = 0;
        lastTic = world.tic();
        clock.hold(world.tic());
    }

    @Override
    public void changed(Change change) {
        prediction.changed(change);
        if (pilot != null) {
            pilot.changed(change);
        }
    }

    public void frameArrived(long nanos) {
        Moment moment = mirror.moment();
        if (moment.paused()) {
            clock.hold(moment.tic());
        } else {
            clock.frameArrived(moment.tic(), nanos);
        }
        if (seat == null) {
            Seat own = Seat.in(mirror.world()).find(mirror.seat());
            if (own != null && own.isPresent()) {
                seat = own;
                prediction = new Prediction(
                        watchingOnly
                                ? null
                                : predictors.apply(mirror.world(), own).orElse(null));
            }
        }
        corrections += prediction.acknowledge(moment.acknowledged()) ? 1 : 0;
    }

    /** Makes and predicts the commands that are due, and returns them as the server takes them. */
    public List<Command> advance(long nanos) {
        prediction.reconcile();
        if (seat == null
                || !clock.advance(nanos, mirror.moment().tic() + schema.ticsPerSecond() / 2.0)
                || watchingOnly) {
            return List.of();
        }
        int due = (int) Math.floor(clock.commandTic());
        if (lastNumber == 0 || due < lastTic - MAX_BURST) {
            lastTic = due - 1;
        }
        lastTic = Math.max(lastTic, due - MAX_BURST);
        if (lastTic >= due) {
            return List.of();
        }
        if (pilot == null) {
            pilot = pilots.board(mirror.world(), seat);
        }
        List<Command> made = new ArrayList<>();
        while (lastTic < due && prediction.unacknowledged() < MAX_UNACKNOWLEDGED_SECONDS * schema.ticsPerSecond()) {
            made.add(command(pilot));
        }
        return made;
    }

    private Command command(Pilot source) {
        int[] values = source.steer();
        Arrays.setAll(values, control -> schema.command().get(control).clamp(values[control]));
        lastTic++;
        commands++;
        int lag = (int) Math.max(0, Math.round((lastTic - clock.viewTic()) * Command.LAG_STEPS_PER_TIC));
        Command command = new Command(++lastNumber, lastTic, lag, values);
        prediction.run(command);
        source.issued(command);
        int[] sent = new int[controlsSent.length];
        Arrays.setAll(sent, control -> controlsSent[control] < 0 ? 0 : values[controlsSent[control]]);
        return new Command(lastNumber, lastTic, lag, sent);
    }

    public double predictedTic() {
        return lastNumber == 0 ? clock.viewTic() : lastTic - 1 + Math.max(0, Math.min(1, clock.commandTic() - lastTic));
    }

    public long commands() {
        return commands;
    }

    public long corrections() {
        return corrections;
    }
}
