package doppel.server.replication;

import doppel.common.game.Setting;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** One world as it is offered to subscribers. A room makes a new one for each map and each load. */
public final class PublishedWorld {
    final ChangeIndex changes;
    final Snapshots snapshots;
    final Setting setting;
    final String lineage;
    final Outbox outbox;
    final Priority priority;
    private final Secrets secrets;

    /** @param origin loads the map as it is in its file, if the game can */
    public PublishedWorld(
            ChangeIndex changes,
            Setting setting,
            String lineage,
            Supplier<CompletableFuture<Optional<MapOrigin>>> origin,
            Outbox outbox,
            Priority priority,
            Executor worker) {
        this.changes = changes;
        this.secrets = new Secrets(changes.world());
        this.snapshots = new Snapshots(changes.world(), secrets, origin, worker);
        this.setting = setting;
        this.lineage = lineage;
        this.outbox = outbox;
        this.priority = priority;
    }

    public Secrets secrets() {
        return secrets;
    }

    public ChangeIndex changes() {
        return changes;
    }
}
