package doppel.cli.bench;

import static doppel.cli.bench.Gauges.rounded;
import static org.lwjgl.opengl.GL33C.*;

import doppel.cli.process.Terminal;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.OffscreenContext;
import doppel.common.DoppelException;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.MatchFlag;
import doppel.common.doom.world.Mode;
import doppel.common.text.BundledText;
import doppel.server.doom.DoomOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code doppel bench render}. */
@Command(
        name = "render",
        sortOptions = false,
        description = "Time a walk through a map, beside dsda-doom's OpenGL renderer if that is installed.")
public final class RenderBench implements Runnable {
    private static final String USUAL_IWAD = "freedoom2.wad";
    private static final String USUAL_MAP = "MAP15";
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private final Terminal terminal;

    @Option(
            names = "--iwad",
            paramLabel = "FILE",
            description = "The base game. Default: Freedoom Phase 2, or one that fits the files.")
    private @Nullable String iwad;

    @Option(names = "--file", paramLabel = "FILE", description = "A WAD to add. May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to walk. Default: MAP15, or the first of the files.")
    private @Nullable String map;

    @Option(
            names = "--inputs",
            paramLabel = "FILE",
            description = "The walk. Freedoom's MAP15 and MAP12 have their own; other maps get a turn on the spot.")
    private @Nullable Path inputs;

    @Option(names = "--monsters", negatable = true, description = "Have monsters. Default: only with --file.")
    private @Nullable Boolean monsters;

    @Option(names = "--no-peer", description = "Do not run dsda-doom.")
    private boolean noPeer;

    public RenderBench(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Content content = terminal.home().library().open(iwad == null && files.isEmpty() ? USUAL_IWAD : iwad, files);
        content.warnings().forEach(terminal::warn);
        String usualMap = files.isEmpty() && content.hasMap(USUAL_MAP) ? USUAL_MAP : content.firstMap();
        DoomOptions options = DoomOptions.of(Mode.COOP)
                .withMap(Objects.requireNonNullElse(map, usualMap))
                .with(MatchFlag.NO_MONSTERS, monsters == null ? files.isEmpty() : !monsters);
        InputScript script = inputs == null ? bundledScript(content, options.map()) : InputScript.read(inputs);
        if (script.tics() == 0) {
            throw new DoppelException(inputs + " has no steps");
        }
        ScriptedWalk walk = new ScriptedWalk(content, options, script);
        try (OffscreenContext unused = OffscreenContext.open();
                Framebuffer picture = new Framebuffer(WIDTH, HEIGHT)) {
            Optional<DsdaDoom.Run> peer = noPeer ? Optional.empty() : runPeer(content, options, walk.commands(script));
            int things = walk.scene().doom().things().count();
            TimedWalk ours = TimedWalk.measure(
                    content, walk, script.tics(), peer.map(DsdaDoom.Run::trace).orElse(List.of()), picture);
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("map", options.map());
            fields.put("things", things);
            fields.put("size", WIDTH + "x" + HEIGHT);
            fields.put("driver", String.valueOf(glGetString(GL_RENDERER)));
            fields.put("frames", script.tics());
            fields.put("fps", rounded(ours.framesPerSecond()));
            fields.put("cpuMillisPerFrame", rounded(ours.cpuMillis()));
            peer.ifPresent(run -> {
                fields.put("dsdaDoomFps", run.framesPerSecond());
                fields.put("dsdaDoomCpuMillisPerFrame", rounded(run.cpuMillis()));
                fields.put("ratio", rounded(ours.framesPerSecond() / run.framesPerSecond()));
                fields.put("drift", rounded(ours.drift()));
            });
            terminal.result(fields);
        }
    }

    private Optional<DsdaDoom.Run> runPeer(Content content, DoomOptions options, List<int[]> commands) {
        try {
            DsdaDoom peer = DsdaDoom.installed().orElseThrow(() -> new DoppelException("it is not installed"));
            return Optional.of(peer.play(content.paths(), options, commands, WIDTH, HEIGHT));
        } catch (DoppelException e) {
            terminal.warn("no figure for dsda-doom: " + e.getMessage());
            return Optional.empty();
        }
    }

    private static InputScript bundledScript(Content content, String map) {
        List<Path> paths = content.paths();
        boolean usual =
                paths.size() == 1 && paths.get(0).getFileName().toString().equalsIgnoreCase(USUAL_IWAD);
        String name = usual && RenderBench.class.getResource(map + ".inputs") != null ? map + ".inputs" : "turn.inputs";
        return InputScript.parse(name, BundledText.read(RenderBench.class, name));
    }
}
