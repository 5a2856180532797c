package doppel.cli.window;

import doppel.cli.files.FileKind;
import doppel.cli.files.MomentOptions;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.game.OpenedGame;
import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.client.connection.Feed;
import doppel.client.doom.view.Still;
import doppel.client.platform.desktop.OffscreenContext;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.Meta;
import doppel.common.archive.OutputFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomSchema;
import doppel.common.mirror.Mirror;
import doppel.common.state.Moment;
import doppel.server.running.SoloRun;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel shot}. */
@Command(
        name = "shot",
        sortOptions = false,
        description = "Write the view from a map's start, a save or a demo as a PNG. No display is needed.")
public final class ShotCommand implements Runnable {
    /** Time for the weapon to come up. */
    private static final int SETTLING_TICS = 18;

    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A save, a demo or a WAD.")
    private @Nullable Path file;

    @Option(names = "--out", required = true, paramLabel = "PNG", description = "The picture to write.")
    private Path out = Path.of("");

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Converter.class,
            description = "Default: 1280x720.")
    private PictureSize size = new PictureSize(1280, 720);

    @Option(names = "--no-hud", description = "Leave out the status bar and all text.")
    private boolean noHud;

    @Mixin
    private MomentOptions moment = new MomentOptions();

    @Mixin
    private WorldOptions world = new WorldOptions();

    public ShotCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (file == null) {
            shoot(start(world));
        } else {
            switch (FileKind.of(file)) {
                case WAD -> shoot(start(world.withFile(file)));
                case SAVE -> {
                    moment.requireIn(Meta.of(file));
                    shoot(OpenedGame.of(file, terminal.home().library(), terminal::warn));
                }
                case DEMO -> shootDemo(file);
            }
        }
        terminal.result("wrote " + out, Map.of("file", out.toString()));
    }

    private OpenedGame start(WorldOptions options) {
        return options.open(terminal, new SaveFolder(terminal.home().saves()), () -> 0, false);
    }

    private void shoot(OpenedGame opened) {
        SoloRun run = new SoloRun(opened.game(), opened.save(), Bots.idle());
        for (int tic = 0; opened.save().isEmpty() && tic < SETTLING_TICS; tic++) {
            run.step();
        }
        SavedGame now = run.save();
        Mirror mirror = new Mirror(false);
        mirror.setSeat(run.seat().reference());
        mirror.begin(
                DoomSchema.SCHEMA,
                now.world(),
                now.setting(),
                new Moment(now.frame(), now.world().tic(), 0, false));
        write(new Frozen(mirror), opened.content());
    }

    private void shootDemo(Path demo) {
        try (DemoPlayer player = DemoPlayer.open(demo, DoomSchema.SCHEMA)) {
            player.seek(moment.frameIn(player.meta(), "start"));
            Library library = terminal.home().library().beside(demo);
            write(player, ExistingWorlds.contentOf(player.mirror().setting(), library, terminal::warn));
        }
    }

    @SuppressWarnings("try") // The context is current for as long as it is open.
    private void write(Feed feed, Content content) {
        try (OffscreenContext context = OffscreenContext.open()) {
            OutputFile.writePng(
                    out,
                    Still.take(feed, content, size.width(), size.height(), !noHud)
                            .png());
        }
    }

    /** One moment that never moves on. */
    private record Frozen(Mirror mirror) implements Feed {
        @Override
        public void update(long nanos) {}

        @Override
        public double viewTic() {
            return mirror.moment().tic();
        }

        @Override
        public void close() {}
    }
}
