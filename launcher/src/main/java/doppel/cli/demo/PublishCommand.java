package doppel.cli.demo;

import static java.util.Objects.requireNonNull;

import doppel.cli.game.SharedFiles;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.archive.Demo;
import doppel.common.archive.Meta;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.ContentFile;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.server.page.ClientPages;
import doppel.server.page.DemoListing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo publish}. */
@Command(
        name = "publish",
        sortOptions = false,
        description = "Write a site that plays a demo in the browser, from any web host.")
public final class PublishCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "A demo.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FOLDER",
            description = "The folder to write: new, empty or published before.")
    private Path out = Path.of("");

    @Option(
            names = "--no-files",
            description = "Leave out the demo's PWADs and free IWAD. No other IWAD is ever copied.")
    private boolean noFiles;

    public PublishCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        String[] present = out.toFile().list();
        if (present != null && present.length > 0 && !Files.exists(out.resolve(DemoListing.LIST))) {
            throw new DoppelException(out + " has other files in it; name a new or empty folder");
        }
        SharedFiles shared = new SharedFiles(terminal.home().library().beside(file), true);
        DemoListing listing = new DemoListing(
                out.resolve(DemoListing.DEMOS), used -> noFiles ? Optional.empty() : shared.locate(used));
        String name = String.valueOf(file.getFileName());
        Meta meta;
        try (Demo demo = Demo.open(file)) {
            meta = demo.meta();
        }
        if (!meta.game().equals(DoomSchema.GAME)) {
            throw new DoppelException(file + " is not a demo of Doom, which is all that the browser plays");
        }
        ClientPages.writeTo(out);
        copy(file, listing.folder().resolve(name));
        for (ContentFile used : meta.setting().content()) {
            listing.locator()
                    .apply(used)
                    .ifPresentOrElse(
                            found -> copy(found, out.resolve(DemoListing.FILES + used.sha256())),
                            () -> terminal.warn(PlainText.line(used.name())
                                    + " is left out; a viewer who lacks it sees stand-ins"));
        }
        Map<String, Object> entry = listing.describe(name, meta);
        AtomicFile.write(
                out.resolve(DemoListing.LIST),
                JsonText.writeIndented(Map.of("opens", requireNonNull(entry.get("url")), "demos", List.of(entry))));
        terminal.result(
                "wrote " + out + "; put it on a web host, and open its index.html there",
                Map.of("folder", out.toString()));
    }

    private static void copy(Path from, Path to) {
        AtomicFile.write(to, stream -> Files.copy(from, stream));
    }
}
