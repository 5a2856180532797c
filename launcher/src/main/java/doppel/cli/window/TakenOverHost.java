package doppel.cli.window;

import doppel.cli.process.Terminal;
import doppel.cli.serve.LocalServer;
import doppel.client.doom.launch.ListenSettings;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.server.admin.Console;
import doppel.server.host.ServerThread;
import doppel.server.standby.StandbyPort;
import java.util.Optional;
import java.util.function.Supplier;

/** The server of a game that this player has taken over from its host. */
record TakenOverHost(StandbyPort standbyPort, Terminal terminal) implements ThreadHost {
    @Override
    public ServerThread thread() {
        return standbyPort.running();
    }

    @Override
    public Console console() {
        return LocalServer.consoleOf(thread(), terminal, () -> thread().stop("the host has ended the game"));
    }

    @Override
    public void open(ListenSettings hosting) {
        throw new DoppelException("the game is already open, at " + address().orElse("its standby's port"));
    }

    /** The recording stayed with the first host. */
    @Override
    public void illustrateRecording(Supplier<byte[]> jpeg) {}

    @Override
    public Optional<String> address() {
        return standbyPort.address().map(Address::toString);
    }
}
