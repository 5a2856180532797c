package doppel.server.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Versions;
import doppel.common.socket.AddressLimits;
import doppel.common.web.Routes;
import doppel.common.web.WebResponse;
import doppel.common.wire.RoomInfo;
import doppel.server.host.ListedRoom;
import doppel.server.host.Server;
import doppel.server.room.RoomStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Serves {@code /healthz}, {@code /status.json} and {@code /metrics}. Anyone may read them, so they name no address. */
public final class Monitor {
    /** A server whose thread takes longer than this to answer is stuck. */
    private static final int PATIENCE_SECONDS = 5;

    private final Server server;
    private final AddressLimits limits;
    private final long startNanos = System.nanoTime();

    public Monitor(Server server, AddressLimits limits) {
        this.server = server;
        this.limits = limits;
    }

    public Routes addTo(Routes routes) {
        return routes.getLater("/healthz", request -> ask(() -> WebResponse.text(200, "ok")))
                .getLater("/status.json", request -> ask(this::status).thenApplyAsync(WebResponse::json))
                .getLater("/metrics", request -> ask(this::metrics));
    }

    private <T> CompletableFuture<T> ask(Supplier<T> question) {
        CompletableFuture<T> answer = server.call(question);
        CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> answer.completeExceptionally(
                        new DoppelException("the server has not answered for " + PATIENCE_SECONDS + " seconds")));
        return answer;
    }

    private long uptimeSeconds() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
    }

    private record Status(String name, String version, int protocol, long uptimeSeconds, List<RoomEntry> rooms) {}

    private record RoomEntry(
            String name,
            String code,
            String game,
            String map,
            String mode,
            int tic,
            boolean paused,
            boolean password,
            int playerCount,
            int maxPlayers,
            List<PlayerEntry> players,
            Map<String, String> data,
            RoomStatus.TicMillis ticMillis,
            String phase,
            Map<String, Integer> scores,
            Map<String, Integer> teams) {}

    private record PlayerEntry(String name, int ping, boolean spectator, boolean bot) {}

    private Status status() {
        return new Status(
                server.listing().server(),
                Versions.PROGRAM,
                Versions.PROTOCOL,
                uptimeSeconds(),
                server.listed().stream().map(this::entryOf).toList());
    }

    /** Who is in a room with a password is for those who know it. */
    private RoomEntry entryOf(ListedRoom open) {
        RoomStatus status = open.status(server.nanos());
        RoomInfo info = open.info(server.nanos());
        List<PlayerEntry> players = status.players().stream()
                .filter(player -> !info.password())
                .map(player -> new PlayerEntry(player.name(), player.ping(), player.spectator(), player.bot()))
                .toList();
        return new RoomEntry(
                info.name(),
                info.code(),
                info.game(),
                info.map(),
                info.mode(),
                status.frame(),
                status.paused(),
                info.password(),
                info.players(),
                info.maxPlayers(),
                players,
                info.data(),
                status.ticMillis(),
                status.scoreline().phase(),
                info.password() ? Map.of() : status.scoreline().players(),
                status.scoreline().teams());
    }

    private WebResponse metrics() {
        PrometheusText out = new PrometheusText();
        Runtime runtime = Runtime.getRuntime();
        out.gauge("uptime_seconds", "Time since the HTTP port opened.").value(uptimeSeconds());
        out.gauge("heap_bytes", "Java heap in use, garbage included.")
                .value(runtime.totalMemory() - runtime.freeMemory());
        out.gauge("connections", "Open connections, of every kind.").value(limits.openConnections());
        out.counter("limited_connections_total", "Connections refused by a limit.")
                .value(limits.refusedConnections());
        out.counter("refusals_total", "Connections sent away after their first packet, by cause.");
        server.requests()
                .refusals()
                .forEach(
                        (cause, count) -> out.value(count, "cause", cause.name().toLowerCase(Locale.ROOT)));
        out.counter("room_failures_total", "Rooms that ended in an exception.")
                .value(server.rooms().failures());
        out.gauge("rooms", "Open rooms.").value(server.rooms().all().size());
        roomMetrics(out);
        return new WebResponse(
                200, "text/plain; version=0.0.4; charset=utf-8", out.toString().getBytes(UTF_8));
    }

    private void roomMetrics(PrometheusText out) {
        Map<String, RoomStatus> rooms = new LinkedHashMap<>();
        server.listed().forEach(room -> rooms.put(room.info(server.nanos()).name(), room.status(server.nanos())));
        Consumer<Function<RoomStatus, Number>> each =
                figure -> rooms.forEach((name, status) -> out.value(figure.apply(status), "room", name));
        out.gauge("players", "People who play.");
        each.accept(room -> room.players().stream()
                .filter(player -> !player.bot() && !player.spectator())
                .count());
        out.gauge("spectators", "People who watch.");
        each.accept(room ->
                room.players().stream().filter(RoomStatus.Player::spectator).count());
        out.gauge("sent_bytes_per_second", "What was sent to the room's clients in the last second.");
        each.accept(room ->
                room.players().stream().mapToLong(RoomStatus.Player::rate).sum());
        out.counter("frames_total", "The room's frame number.");
        each.accept(RoomStatus::frame);
        out.gauge("tic_p50_seconds", "The median cost of a frame over the last ten seconds.");
        each.accept(room -> room.ticMillis().p50() / 1000);
        out.gauge("tic_p99_seconds", "The 99th percentile of the same.");
        each.accept(room -> room.ticMillis().p99() / 1000);
        out.gauge("tic_max_seconds", "The highest of the same.");
        each.accept(room -> room.ticMillis().max() / 1000);
    }
}
