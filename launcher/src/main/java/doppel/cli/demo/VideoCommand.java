package doppel.cli.demo;

import doppel.cli.config.Valid;
import doppel.cli.files.ProgressLine;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Terminal;
import doppel.cli.window.PictureSize;
import doppel.client.platform.desktop.OffscreenContext;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.Setting;
import doppel.tools.doom.VideoExport;
import doppel.tools.export.Ffmpeg;
import doppel.tools.export.Mp4;
import doppel.tools.export.PictureFolder;
import doppel.tools.export.Video;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel demo video}. */
@Command(
        name = "video",
        sortOptions = false,
        description = "Film a demo: an MP4 with sound if ffmpeg is installed, else numbered PNGs and a WAV.")
public final class VideoCommand implements Runnable {
    private static final String MP4 = ".mp4";

    private final Terminal terminal;

    @Parameters(paramLabel = "DEMO", description = "The demo.")
    private Path file = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "NAME.mp4, or a folder for PNGs. Default: the demo's name, here.")
    private @Nullable Path out;

    @Mixin
    private RangeOptions part = new RangeOptions();

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "The player whose view is shown. Default: the recorded camera, or the first player.")
    private String player = "";

    @Option(names = "--chase", description = "Follow the player from behind.")
    private boolean chase;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Converter.class,
            description = "The size in pixels. Default: 1280x720.")
    private PictureSize size = new PictureSize(1280, 720);

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = Valid.PicturesPerSecond.class,
            description = "Pictures a second. Default: 35, one for each tic.")
    private int fps = 35;

    @Option(names = "--no-hud", description = "Leave out the status bar and all text.")
    private boolean noHud;

    @Option(names = "--no-music", description = "Leave out the music.")
    private boolean noMusic;

    @Option(names = "--png", description = "Write PNGs and a WAV even if ffmpeg is installed.")
    private boolean png;

    public VideoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    @SuppressWarnings("try") // The context is current for as long as it is open.
    public void run() {

        try (DemoPlayer demo = DemoPlayer.open(file, DoomSchema.SCHEMA)) {
            RangeOptions.Range range = part.in(demo.meta());
            Video.Format format = new Video.Format(size.width(), size.height(), fps, VideoExport.SAMPLE_RATE);
            VideoExport film = new VideoExport(
                    demo, new VideoExport.Script(range.from(), range.to(), player, chase, !noHud, !noMusic), format);
            terminal.onStop(film::stop);
            Path wanted = out != null
                    ? out
                    : Path.of(String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.demo)?\\.zip$", "") + MP4);
            Optional<Ffmpeg> ffmpeg = encoderFor(wanted);
            Path target = Outputs.apartFrom(file, ffmpeg.isPresent() ? wanted : folderFor(wanted));
            int pictures;
            try (OffscreenContext context = OffscreenContext.open();
                    ProgressLine progress = new ProgressLine(terminal, "filming");
                    Video video = ffmpeg.isPresent()
                            ? new Mp4(ffmpeg.get(), target, format)
                            : new PictureFolder(target, format)) {
                pictures = film.shoot(this::content, video, progress);
                video.finish();
                progress.done();
            } catch (IOException e) {
                throw DoppelException.ofFile(ffmpeg.isPresent() ? "cannot write" : "cannot write to", target, e);
            }
            if (film.missedPictures() > 0) {
                terminal.warn(film.missedPictures() + " of the pictures show another player's view: " + player
                        + " was away then, or fog hid them from whoever recorded");
            }
            terminal.result(
                    "wrote " + target + ": " + pictures + " pictures at " + fps + " a second, with sound",
                    Map.of(
                            "file",
                            target.toString(),
                            "format",
                            ffmpeg.isPresent() ? "mp4" : "png",
                            "pictures",
                            pictures,
                            "fps",
                            fps));
        }
    }

    private Optional<Ffmpeg> encoderFor(Path wanted) {
        if (png || !isMp4(wanted)) {
            return Optional.empty();
        }
        Optional<Ffmpeg> ffmpeg = Ffmpeg.installed();
        if (ffmpeg.isEmpty()) {
            terminal.warn("ffmpeg is not installed, so the video goes to " + folderFor(wanted) + " as PNGs and a WAV");
        }
        return ffmpeg;
    }

    private static boolean isMp4(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.length() > MP4.length() && name.toLowerCase(Locale.ROOT).endsWith(MP4);
    }

    private static Path folderFor(Path wanted) {
        String name = String.valueOf(wanted.getFileName());
        return isMp4(wanted) ? wanted.resolveSibling(name.substring(0, name.length() - MP4.length())) : wanted;
    }

    private Content content(Setting setting) {
        return ExistingWorlds.contentOf(setting, terminal.home().library().beside(file), terminal::warn);
    }
}
