package doppel.server.replication;

import doppel.common.game.Setting;
import doppel.common.state.World;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** One world as it is offered to subscribers. A room makes a new one for each map and each load. */
public final class Publication {
    final Ledger ledger;
    final Snapshots snapshots;
    final Setting setting;
    final Outbox outbox;
    final Priority priority;

    /** @param origin loads the map as it is in its file, if the game can */
    public Publication(
            Ledger ledger,
            Setting setting,
            Supplier<Optional<World>> origin,
            Outbox outbox,
            Priority priority,
            Executor worker) {
        this.ledger = ledger;
        this.snapshots = new Snapshots(ledger.world(), origin, worker);
        this.setting = setting;
        this.outbox = outbox;
        this.priority = priority;
    }

    public Ledger ledger() {
        return ledger;
    }
}
