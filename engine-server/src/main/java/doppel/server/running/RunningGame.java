package doppel.server.running;

import doppel.common.Release;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SavedGame;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.state.Audience;
import doppel.common.state.Gathering;
import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.SeatValue;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.WireOut;
import doppel.server.game.Game;
import doppel.server.game.Lineup;
import doppel.server.game.Rules;
import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import doppel.server.replication.Outbox;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A game's world and rules through time and across maps, with no network and no clock. */
public final class RunningGame {
    private final Outbox outbox;
    private final RoomStage stage;
    private final LongSupplier ids;
    private Game game;

    /** A save keeps naming its own files, also on a machine that lacks them. */
    private List<ContentFile> content;

    private World world;
    private Rows<Seat> seats;
    private Rules rules;
    private String lineage = "";
    private long playedTics;
    private int frame;
    private boolean paused;

    /** The last save of this map that someone made or loaded. An autosave may be of a moment that cannot be survived. */
    private @Nullable SavedGame checkpoint;

    private boolean stopped;
    private RoomThreads threads = RoomThreads.NONE;

    /** Resumes a save, or starts a new game. */
    public RunningGame(Game game, Optional<SavedGame> save, LongSupplier ids) {
        this.ids = ids;
        this.outbox = new Outbox(game.schema());
        this.stage = new RoomStage(outbox);
        this.world = save.map(SavedGame::world).orElseGet(() -> started(game));
        this.game = save.isPresent() ? game : game.forWorld(world).orElse(game);
        this.seats = Seat.in(world);
        this.rules = this.game.open(world, stage);
        this.content = save.map(saved -> saved.setting().content()).orElseGet(this.game::content);
        this.frame = save.map(SavedGame::frame).orElse(0);
        setIdentity(save.map(SavedGame::identity).orElse(GameIdentity.UNKNOWN));
    }

    private static World started(Game game) {
        World world = new World(game.schema());
        game.start(world);
        return world;
    }

    /** Counts a frame, in which the world need not advance. */
    public void startFrame() {
        frame++;
    }

    /**
     * Advances the world's tic. Commands follow, then {@link Rules#tic}.
     *
     * @param played whether a person plays in it, and not bots alone
     */
    public void startTic(boolean played) {
        playedTics += played ? 1 : 0;
        world.setTic(world.tic() + 1);
    }

    /** Moves everyone to a map. If that fails, nothing has changed. */
    public void travel(String map) {
        World next = new World(game.schema());

        WireOut rows = new WireOut().counted(new Packet.Mark(Moment.START).encode());
        for (Layout kept : List.of(Seat.LAYOUT, SeatValue.LAYOUT, Gathering.LAYOUT)) {
            Baseline.encode(next.table(kept), world.table(kept), Audience.SERVER, rows);
        }
        Baseline.apply(rows.toBytes(), game.schema(), next);
        rules.travel(map, next);
        Game nextGame = game.forWorld(next).orElse(game);
        Rules opened = nextGame.open(next, stage);
        Seat.in(next).stream().filter(Seat::isPresent).toList().forEach(opened::join);
        enter(next, opened);
        content = nextGame.content().equals(game.content()) ? content : nextGame.content();
        game = nextGame;
    }

    /** Goes on from a save, while the frame number goes on rising. If that fails, nothing has changed. */
    public void load(Game opened, SavedGame save) {
        Game next = opened.withRulesOf(game).orElse(opened);
        enter(save.world(), next.open(save.world(), stage));
        game = next;
        content = save.setting().content();
        setIdentity(save.identity().atLeast(identity()));
    }

    /** A game with no id gets one, or its autosaves would never replace one another. */
    private void setIdentity(GameIdentity given) {
        GameIdentity identity = given.lineage().isEmpty() ? GameIdentity.ofNewGame(ids.getAsLong()) : given;
        lineage = identity.lineage();
        playedTics = identity.playedTics();
    }

    private void enter(World next, Rules opened) {
        world = next;
        seats = Seat.in(next);
        rules = opened;
        checkpoint = null;
    }

    public void synchronise(Seat seat) {
        Callbacks.run("synchronise", () -> rules.synchronise(seat));
    }

    public void join(Seat seat) {
        if (!seat.isPresent()) {
            seat.setPresent(true);
            rules.join(seat);
        }
    }

    public void leave(Seat seat) {
        if (seat.isPresent()) {
            seat.setPresent(false);
            Callbacks.run("leave", () -> rules.leave(seat));
        }
    }

    /** Whether a seat's person counts as one of the room's players, and not as a spectator. */
    public boolean takesPlace(Seat seat) {
        return (seat.isPresent() && rules instanceof Lineup lineup) ? lineup.takesPlace(seat) : !seat.isSpectator();
    }

    /** Gives a seat up, with all that it owns. */
    public void forget(Seat seat) {
        leave(seat);
        Callbacks.run("forget", () -> rules.forget(seat));
        seat.values().keySet().forEach(key -> seat.setValue(key, ""));
        seats.remove(seat);
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public boolean isPaused() {
        return paused;
    }

    public void stop() {
        stopped = true;
        Callbacks.run("stop", rules::stop);
    }

    public boolean isStopped() {
        return stopped;
    }

    /** A copy of this moment, which another thread may take. */
    public SavedGame save() {
        return new SavedGame(world.copy(), frame, setting(), identity(), RoomNote.NONE);
    }

    public void setCheckpoint() {
        checkpoint = save();
    }

    /** The checkpoint, to be loaded, if it is from before a tic. */
    public Optional<SavedGame> checkpointBefore(int tic) {
        return Optional.ofNullable(checkpoint).filter(save -> save.world().tic() < tic);
    }

    public Setting setting() {
        Summary summary = summary();
        return new Setting(summary.map(), summary.mode(), content);
    }

    /** @param standing whether the world is not advancing */
    public Moment moment(boolean standing) {
        return new Moment(frame, world.tic(), 0, standing);
    }

    public Migration.Progress progress() {
        return new Migration.Progress(playedTics, paused);
    }

    /** Whether players are being kept from parts of the world, and so must not be given copies of it. */
    public boolean isFogged() {
        return rules.fog() != null;
    }

    public Release neededRelease() {
        return Callbacks.ask("neededRelease", rules::neededRelease, Release.CURRENT);
    }

    public Scoreline scoreline() {
        return Callbacks.ask("scoreline", rules::scoreline, Scoreline.NONE);
    }

    public Summary summary() {
        return Callbacks.ask("summary", rules::summary, new Summary("", "", Map.of()));
    }

    public void setThreads(RoomThreads threads) {
        this.threads = threads;
    }

    public RoomThreads threads() {
        return threads;
    }

    /** Runs the game's own slow work: on another thread, if the game allows that. */
    public Executor loader() {
        return game.isThreadSafe() ? threads.pool() : Runnable::run;
    }

    public Game game() {
        return game;
    }

    public World world() {
        return world;
    }

    public Rows<Seat> seats() {
        return seats;
    }

    public Rules rules() {
        return rules;
    }

    public Outbox outbox() {
        return outbox;
    }

    public RoomStage stage() {
        return stage;
    }

    public int frame() {
        return frame;
    }

    public GameIdentity identity() {
        return new GameIdentity(lineage, playedTics);
    }

    public String lineage() {
        return lineage;
    }
}
