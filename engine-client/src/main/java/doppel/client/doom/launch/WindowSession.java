package doppel.client.doom.launch;

import doppel.client.connection.Client;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveWriter;
import doppel.common.game.ContentFile;
import doppel.common.state.Seat;
import doppel.common.wire.Packet;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A window's part in a game: its client, and the server or the network that it needs. */
public final class WindowSession implements Session {
    private static final Logger LOG = LoggerFactory.getLogger(WindowSession.class);

    private final Client client;
    private final SessionFiles files;
    private final ExploredLines explored;
    private final Supplier<Optional<ListenServer>> host;
    private final Runnable closeRest;
    private Supplier<Optional<byte[]>> pictures = Optional::empty;
    private BooleanSupplier everyCopyWanted = () -> false;
    private CompletableFuture<Void> keeping = CompletableFuture.completedFuture(null);
    private volatile @Nullable Path lastSave;
    private @Nullable List<ContentFile> listed;
    private Supplier<Optional<MissingFiles>> missing = Optional::empty;
    private Optional<Function<Prompts, Session>> rejoining = Optional.empty();
    private boolean closed;

    /**
     * @param host is asked each time, since a standby may become one
     * @param closeRest stops the server or the network, after the client has left
     */
    public WindowSession(Client client, SessionFiles files, Supplier<Optional<ListenServer>> host, Runnable closeRest) {
        this.client = client;
        this.files = files;
        this.explored = new ExploredLines(files.automaps());
        this.host = host;
        this.closeRest = closeRest;
        client.onSaveCopy(this::keep);
    }

    public WindowSession rejoiningBy(Function<Prompts, Session> way) {
        rejoining = Optional.of(way);
        return this;
    }

    @Override
    public Optional<Function<Prompts, Session>> rejoining() {
        return rejoining;
    }

    private void keep(Packet.SaveCopy copy) {
        Optional<byte[]> picture = pictures.get();
        explored.store();
        boolean asked = files.everyCopy() || everyCopyWanted.getAsBoolean();
        boolean playing = client.mirror().hasWorld()
                && Seat.in(client.mirror().world()).stream()
                        .anyMatch(seat -> seat.reference() == client.mirror().seat() && !seat.isSpectator());
        Predicate<Meta> wanted = save -> asked || (playing && SessionFiles.isCampaign(save));
        keeping = keeping.thenRunAsync(() -> {
            try {
                new SaveWriter(files.saves()).keep(copy, picture, wanted).ifPresent(file -> lastSave = file);
            } catch (DoppelException e) {
                LOG.warn("the copy of a save was not kept: {}", e.getMessage());
            }
        });
    }

    @Override
    public Client client() {
        return client;
    }

    @Override
    public void illustrateWith(Supplier<byte[]> jpeg) {
        pictures = () -> Optional.of(jpeg.get());
    }

    @Override
    public void keepEveryCopyIf(BooleanSupplier wanted) {
        everyCopyWanted = wanted;
    }

    @Override
    public BitSet exploredLines() {
        return explored.enter(client.lineage(), client.mirror().setting());
    }

    /** Lets a guest fetch the files that a later map needs. */
    public WindowSession findingMissingFilesWith(List<ContentFile> listedOnTheWayIn, Supplier<MissingFiles> finder) {
        listed = listedOnTheWayIn;
        missing = () -> Optional.of(finder.get());
        return this;
    }

    @Override
    public List<ContentFile> listedFiles() {
        return listed == null ? Session.super.listedFiles() : listed;
    }

    @Override
    public Optional<MissingFiles> missingFiles() {
        return missing.get();
    }

    @Override
    public Optional<ListenServer> host() {
        return host.get();
    }

    @Override
    public Optional<Path> lastSave() {
        return Optional.ofNullable(lastSave);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            explored.store();
            keeping.join();
            client.close();
            closeRest.run();
        }
    }
}
