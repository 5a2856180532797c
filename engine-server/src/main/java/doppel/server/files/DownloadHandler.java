package doppel.server.files;

import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import doppel.server.admission.SentChallenge;
import doppel.server.host.ListedRoom;
import doppel.server.host.Server;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers {@link Service.ListFiles}. Of base data only the first file can be offered, and only if the locator finds it free. */
public final class DownloadHandler {
    public static final int USUAL_BYTES_PER_SECOND = 4_000_000;

    private static final int MAX_UPLOADS = 32;

    private final Server server;
    private final Function<ContentFile, Optional<Path>> locator;
    private final int bytesPerSecond;
    private int uploads;

    /**
     * @param locator finds a file that may be handed out; it runs on the worker
     * @param bytesPerSecond for all downloads together
     */
    public DownloadHandler(Server server, Function<ContentFile, Optional<Path>> locator, int bytesPerSecond) {
        this.server = server;
        this.locator = locator;
        this.bytesPerSecond = bytesPerSecond;
    }

    public Request open(Service.ListFiles request, Link link) {
        return new Visit(server.listed(request.room()).orElseThrow(() -> Refusal.noSuchRoom(request.room())), link);
    }

    private Map<ContentFile, Path> locate(List<ContentFile> files) {
        Map<ContentFile, Path> offered = new HashMap<>();
        files.stream()
                .filter(file -> !file.base() || file.equals(files.get(0)))
                .forEach(file -> locator.apply(file).ifPresent(path -> offered.put(file, path)));
        return offered;
    }

    /** The password, then the list, then one file if the client wants one. */
    private final class Visit implements Request {
        private final Link link;
        private final Setting setting;
        private final SentChallenge challenge;
        private @Nullable CompletableFuture<Map<ContentFile, Path>> offered;
        private boolean listed;
        private @Nullable Upload upload;

        Visit(ListedRoom room, Link link) {
            this.link = link;
            this.setting = room.setting();
            this.challenge = new SentChallenge(link, room.password());
        }

        @Override
        public boolean advance(long nanos) {
            if (upload != null) {
                return upload.advance(nanos, Math.max(1, bytesPerSecond / uploads));
            }
            if (offered == null) {
                offered = challenge
                        .poll()
                        .map(proof -> CompletableFuture.supplyAsync(() -> locate(setting.content()), server.worker()))
                        .orElse(null);
            } else if (listed) {
                awaitPull(offered.join(), nanos);
            } else if (offered.isDone()) {
                List<Integer> places = offered.join().keySet().stream()
                        .map(setting.content()::indexOf)
                        .sorted()
                        .toList();
                link.send(new Service.FileList(setting, places).encode());
                link.flush();
                listed = true;
            }
            return false;
        }

        private void awaitPull(Map<ContentFile, Path> files, long nanos) {
            Link.Arrival arrival = link.poll();
            if (arrival == null) {
                return;
            }
            if (!(Packet.decode(arrival.packet()) instanceof Service.Pull pull)) {
                throw new MalformedException("a packet came out of turn");
            }
            String hash = HexFormat.of().formatHex(pull.sha256());
            Map.Entry<ContentFile, Path> file = files.entrySet().stream()
                    .filter(entry -> entry.getKey().sha256().equals(hash))
                    .findFirst()
                    .orElseThrow(() -> Refusal.denied("the server does not offer that file"));
            if (uploads >= MAX_UPLOADS) {
                throw Refusal.denied("the server is at its limit of " + MAX_UPLOADS + " downloads; try again soon");
            }
            upload = new Upload(file.getKey(), file.getValue(), link, server.worker(), nanos);
            uploads++;
        }

        @Override
        public boolean isUnderway() {
            return upload != null;
        }

        @Override
        public void release() {
            if (offered != null) {
                offered.cancel(false);
            }
            if (upload != null) {
                uploads--;
            }
        }
    }
}
