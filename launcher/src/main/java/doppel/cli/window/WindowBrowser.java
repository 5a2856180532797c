package doppel.cli.window;

import doppel.cli.game.DoomClient;
import doppel.cli.join.FindOptions;
import doppel.cli.join.JoinOptions;
import doppel.cli.join.Joiner;
import doppel.cli.process.Credentials;
import doppel.cli.process.Terminal;
import doppel.client.doom.launch.Browser;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Session;
import doppel.client.finding.Finder;
import doppel.client.finding.RefusedException;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.route.Route;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.ContentFile;
import doppel.common.link.KnownServers;
import doppel.common.link.Network;
import doppel.common.wire.Service;
import doppel.server.standby.Premises;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Takes the window into games that others host, from flags or from its menus. */
record WindowBrowser(Terminal terminal, SaveFolder saves, Library library) implements Browser {
    @Override
    public Finder.Survey search(String lobby) {
        try (Network network = new Network()) {
            return new FindOptions()
                    .withLobby(lobby)
                    .finder(network, terminal.home(), mismatch -> {})
                    .survey(DoomSchema.SCHEMA.game(), true);
        }
    }

    @Override
    public Service.RoomList rooms(String address, Prompts prompts) {
        try (Network network = new Network()) {
            return askingAboutCertificate(
                    prompts,
                    mismatched -> new FindOptions()
                            .finder(network, terminal.home(), mismatched)
                            .find(address)
                            .server()
                            .rooms());
        }
    }

    @Override
    public Session join(JoinRequest request, Route route, Prompts prompts) {
        return join(JoinOptions.of(request, route), request.playerName(), prompts);
    }

    Session join(JoinOptions options, String name, Prompts prompts) {
        Network network = new Network();
        try {
            Joiner joiner = askingAboutCertificate(prompts, mismatched -> {
                Joiner found = options.find(network, terminal, mismatched);
                download(found, prompts);
                return found;
            });
            Joiner.Joined joined = joiner.connect(name, new DoomClient(library), true);
            return new WindowSession(
                    joined.client(),
                    saves,
                    () -> joined.premises()
                            .filter(Premises::isHosting)
                            .map(premises -> new HeirHost(premises, terminal)),
                    network::close);
        } catch (RuntimeException e) {
            network.close();
            throw e;
        }
    }

    /** Tries again if the attempt met a changed certificate and the player accepts it. */
    private <T> T askingAboutCertificate(Prompts prompts, Function<Consumer<KnownServers.Mismatch>, T> attempt) {
        AtomicReference<KnownServers.Mismatch> met = new AtomicReference<>();
        try {
            return attempt.apply(met::set);
        } catch (DoppelException e) {
            KnownServers.Mismatch mismatch = met.get();
            if (mismatch == null || !prompts.confirm("Warning", question(mismatch))) {
                throw e;
            }
            new Credentials(terminal.home()).knownServers().accept(mismatch.address(), mismatch.presented());
            return attempt.apply(again -> {});
        }
    }

    private static String question(KnownServers.Mismatch mismatch) {
        String news = mismatch.presented().isEmpty()
                ? mismatch.address() + " used TLS before, and now does not."
                : "The certificate of " + mismatch.address() + " has changed. Its pin now starts with "
                        + mismatch.presented().substring(0, 16) + ".";
        return news + " Someone may be posing as the server. Trust it anyway?";
    }

    /** A player who says no joins all the same, and sees stand-ins. */
    private void download(Joiner joiner, Prompts prompts) {
        Joiner.Lack lack;
        try {
            lack = joiner.lack();
        } catch (RefusedException refusal) {
            // The client is about to be told the same, and has a state for each kind of refusal.
            return;
        }
        lack.notes().forEach(terminal::warn);
        List<ContentFile> files = lack.fetchable();
        if (!files.isEmpty() && (joiner.terms().download() || prompts.confirm("Download", question(files)))) {
            for (ContentFile file : files) {
                joiner.fetch(
                        file, bytes -> prompts.progress("Downloading " + file.name(), (double) bytes / file.size()));
            }
        }
    }

    private static String question(List<ContentFile> files) {
        String list = files.stream()
                .map(file -> file.name() + " (" + size(file.size()) + ")")
                .collect(Collectors.joining(", "));
        return "The server uses files that are not on this machine: " + list
                + ". Download them? Without them the art differs.";
    }

    private static String size(long bytes) {
        return bytes < 1 << 20
                ? (bytes + 1023) / 1024 + " KiB"
                : String.format(Locale.ROOT, "%.1f MiB", bytes / (double) (1 << 20));
    }
}
