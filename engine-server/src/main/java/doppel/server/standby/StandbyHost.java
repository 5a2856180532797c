package doppel.server.standby;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.archive.SavedGame;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.ReplicaCopy;
import doppel.common.migration.Successor;
import doppel.common.text.PlainText;
import doppel.common.wire.Migration;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import doppel.server.succession.RoomPolicy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A {@link Successor} on a server that someone else steps: by a thread in real use, or by a simulated network's clock. */
public final class StandbyHost implements Successor {
    private static final Logger LOG = LoggerFactory.getLogger(StandbyHost.class);

    /** Where a standby's server runs. */
    public interface Site {
        Server server();

        /** Opens its port, if that is not open yet. */
        Migration.Volunteer open(Migration.Ask ask);

        /** Whether it is a server of its own, and not a player's. */
        default boolean isDedicated() {
            return false;
        }

        /** Opens whatever else a host offers. Players are waiting, so it must not be slow. */
        default void startHosting() {}

        default DemoPlan demos() {
            return DemoPlan.NONE;
        }

        /** Is told, on the server's thread, of a room that it hosts from now on. */
        default void hosts(OpenRoom room) {}

        /** A link to the server from inside this process. */
        Link connect();

        /** Stops the server once the tasks given to it so far are done, and waits for that. */
        void close();
    }

    private final Site site;
    private final Function<Setting, Game> games;
    private final Storage storage;
    private List<ContentFile> preparedFor = List.of();
    private @Nullable CompletableFuture<Game> prepared;
    private volatile boolean canHost;
    private volatile boolean tookOver;

    /** @param games opens the game with this machine's copies of a setting's files */
    public StandbyHost(Site site, Function<Setting, Game> games, Storage storage) {
        this.site = site;
        this.games = games;
        this.storage = storage;
    }

    @Override
    public Migration.Volunteer standBy(Migration.Ask ask) {
        return site.open(ask);
    }

    @Override
    public void prepare(ReplicaCopy replica) {
        CompletableFuture<Game> game = gameOf(replica.setting())
                .thenApply(opened -> {
                    opened.requireMode(replica.setting().mode());
                    return opened;
                })
                .whenComplete((opened, failure) -> judge(failure));
        // A player's process has run most of that code already, and its game would not expect a made-up player.
        if (site.isDedicated()) {
            SavedGame copy = new SavedGame(replica.world().copy(), replica.frame(), replica.setting(), "");
            site.server().worker().execute(() -> {
                if (!tookOver && !game.isCompletedExceptionally()) {
                    Rehearsal.run(game.join().forRehearsal(), copy, storage);
                }
            });
        }
    }

    private void judge(@Nullable Throwable failure) {
        canHost = failure == null;
        if (failure != null) {
            LOG.warn(
                    "cannot stand by as a host: {}",
                    Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        }
    }

    @Override
    public boolean canHost() {
        return canHost;
    }

    private CompletableFuture<Game> gameOf(Setting setting) {
        if (prepared == null
                || prepared.isCompletedExceptionally()
                || !setting.content().equals(preparedFor)) {
            preparedFor = setting.content();
            prepared = CompletableFuture.supplyAsync(
                    () -> games.apply(setting), site.server().worker());
        }
        return prepared;
    }

    @Override
    public Supplier<Link> takeOver(
            ReplicaCopy replica, Migration.Succession succession, Optional<Migration.Contact> former, Dialer dialer) {
        tookOver = true;
        RoomPolicy policy = RoomPolicy.decode(succession.secrets());
        Server server = site.server();
        Game game = Server.await(gameOf(replica.setting()));
        Room room = new Room(
                game, Optional.of(replica.toSave(succession.lineage())), policy.settings(), storage, server.worker());
        room.controls().setPaused(replica.progress().paused());
        room.migration().inherit(succession, policy, former, site.isDedicated());
        policy.bans().forEach(line -> server.bans().add(Bans.Ban.parse(line)));
        server.profile().setDialer(dialer);
        site.startHosting();
        server.execute(() -> host(room, policy));
        return site::connect;
    }

    private void host(Room room, RoomPolicy policy) {
        try {
            site.hosts(site.server().rooms().inherit(room, policy.listing()));
            site.demos().start(room, policy.recorded());
        } catch (DoppelException e) {
            LOG.warn(
                    "in taking room {} over: {}",
                    PlainText.line(room.settings().name(), Limits.NAME_CHARACTERS),
                    e.getMessage());
        }
    }

    @Override
    public void close() {
        Server server = site.server();
        server.execute(() -> server.rooms().handOverAll("the host has left the game"));
        site.close();
    }
}
