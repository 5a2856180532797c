package doppel.cli.window;

import doppel.cli.process.Home;
import doppel.cli.serve.ReachOptions;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.ListenSettings;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.RoomNote;
import doppel.common.link.Address;
import doppel.common.lobby.Entrances;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.server.admin.Reply;
import doppel.server.assembly.LocalServer;
import doppel.server.assembly.ReachSettings;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import doppel.server.page.ClientPages;
import doppel.server.room.Room;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** The server behind a window, whether it began the game or has taken it over, as the menus and console control it. */
record WindowServer(LocalServer local, Optional<DemoRecorder> recorder, Home home) implements ListenServer {
    @Override
    public CompletableFuture<String> command(String line) {
        return local.console().run(line).thenApply(Reply::text);
    }

    @Override
    public List<String> commands() {
        return local.console().usages();
    }

    @Override
    public void open(ListenSettings hosting) {
        if (address().isPresent()) {
            throw new DoppelException(
                    "the game is already open, at " + address().get());
        }
        Room room = ofRoom(OpenRoom::room).orElseThrow(() -> new DoppelException("no room is running"));
        RoomSettings alone = local.server().ask(room::settings);
        OptionValues saved = room().options().with(HostingOptions.AUTOSAVE, alone.autosaveSeconds());
        OptionValues options = hosting.room().over(Quorum.fitted(hosting.room().over(saved)));
        // Refuses, before anything has changed, to wait for more players than fit.
        Quorum.of(options);
        RoomSettings open = RoomSettings.of(alone.name(), Optional.empty(), options);
        // The password is in force before the port is open.
        local.run(() -> room.setSettings(open));
        try {
            ReachOptions reach = ReachOptions.at(new Address(hosting.bind(), hosting.port()), hosting.lobby());
            local.endpoints().open(reach.settings(home));
            // The menus have asked about a missing password.
            local.run(() -> room.openWith(options.with(HostingOptions.PASSWORD, options.get(HostingOptions.PASSWORD))));
            local.run(room.controls()::openToOthers);
        } catch (DoppelException e) {
            local.run(() -> room.setSettings(alone));
            throw e;
        }
    }

    @Override
    public void openToBrowsers(int port) {
        if (!ClientPages.areBuilt()) {
            throw new DoppelException(ClientPages.ABSENT);
        }
        String bound = local.endpoints().address().orElseThrow().host();
        local.endpoints().listenHttp(new ReachSettings.Http(new Address(bound, port), List.of(), Optional.empty()));
    }

    @Override
    public Entrances entrances() {
        return local.endpoints().entrances();
    }

    @Override
    public void illustrateRecording(Supplier<byte[]> jpeg) {
        recorder.ifPresent(running -> running.screenshot(() -> Optional.of(jpeg.get())));
    }

    @Override
    public String code() {
        return ofRoom(OpenRoom::code).orElse("");
    }

    @Override
    public RoomNote room() {
        return ofRoom(entry -> entry.room().notes().note(false)).orElse(RoomNote.NONE);
    }

    @Override
    public boolean hasStandby() {
        return ofRoom(entry -> entry.room().migration().hasStandby()).orElse(false);
    }

    /** Empty once the game has left this server. */
    private <T> Optional<T> ofRoom(Function<OpenRoom, T> question) {
        return local.server()
                .call(() -> local.server().rooms().find("").map(question))
                .exceptionally(stopped -> Optional.empty())
                .join();
    }

    @Override
    public void endForEveryone() {
        local.thread().end();
    }

    @Override
    public Optional<String> address() {
        return local.endpoints().address().map(Address::toString);
    }
}
