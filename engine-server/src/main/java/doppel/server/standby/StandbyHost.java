package doppel.server.standby;

import static java.util.Objects.requireNonNull;

import doppel.common.archive.GameIdentity;
import doppel.common.archive.SavedGame;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.Successor;
import doppel.common.wire.Migration;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.host.Server;
import doppel.server.room.HostMigration;
import doppel.server.room.Room;
import doppel.server.room.RoomPolicy;
import doppel.server.room.Storage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Successor} on a server that someone else steps: by a thread in real use, or by a simulated network's clock. */
public final class StandbyHost implements Successor {

    /** Where a standby's server runs. */
    public interface Site {
        /** A server with no room. */
        Server server();

        /** Opens its port, if that is not open yet. */
        Migration.Volunteer open();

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

    /** @param games opens the game with this machine's copies of a setting's files */
    public StandbyHost(Site site, Function<Setting, Game> games, Storage storage) {
        this.site = site;
        this.games = games;
        this.storage = storage;
    }

    @Override
    public Migration.Volunteer standBy() {
        return site.open();
    }

    @Override
    public void prepare(Setting setting) {
        if (prepared == null || !setting.content().equals(preparedFor)) {
            preparedFor = setting.content();
            prepared = CompletableFuture.supplyAsync(
                    () -> games.apply(setting), site.server().worker());
        }
    }

    @Override
    public Link takeOver(
            SavedGame replica, Migration.Succession succession, Optional<Migration.Contact> former, Dialer dialer) {
        prepare(replica.setting());
        RoomPolicy policy = RoomPolicy.decode(succession.secrets());
        Server server = site.server();
        Game game = Server.await(requireNonNull(prepared));
        GameIdentity sent = replica.identity();
        SavedGame save =
                replica.with(new GameIdentity(sent.lineage(), Math.max(0, sent.playedTics() - policy.idleFrames())));
        Room room = new Room(game, Optional.of(save), policy.settings(), storage, server.worker());
        room.quorum().setQuorum(policy.quorum());
        room.quorum().setLocked(policy.locked());
        policy.bans().forEach(line -> server.bans().add(Bans.Ban.parse(line)));
        HostMigration migration = room.migration();
        migration.allow(succession.term() + 1, dialer, server.bans()::lines);
        former.ifPresent(migration::watch);
        for (int rank = 0; rank < succession.standbys().size(); rank++) {
            if (rank != succession.rank()) {
                migration.watch(succession.standbys().get(rank));
            }
        }
        server.execute(() -> server.add(room));
        return site.connect();
    }

    @Override
    public void close() {
        Server server = site.server();
        server.execute(() -> server.rooms().handOverAll("the host has left the game"));
        site.close();
    }
}
