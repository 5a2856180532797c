package doppel.bench;

import static doppel.bench.Gauges.rounded;
import static org.lwjgl.opengl.GL33C.*;

import doppel.client.platform.desktop.OffscreenContext;
import doppel.client.platform.gl.Framebuffer;
import doppel.common.DoppelException;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.text.BundledText;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times a walk through a map, beside dsda-doom's OpenGL renderer. */
public final class RenderBench {

    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private RenderBench() {}

    /** @param inputs the walk; null for the one that is bundled for the map */
    public static Map<String, Object> run(
            Content content,
            String map,
            boolean monsters,
            @Nullable Path inputs,
            boolean withPeer,
            Consumer<String> warn) {
        DoomOptions options = DoomOptions.of(Mode.COOP).withMap(map).with(DoomOptions.NO_MONSTERS, !monsters);
        InputScript script =
                inputs == null ? bundledScript(content, options.get(DoomOptions.MAP)) : InputScript.read(inputs);
        if (script.tics() == 0) {
            throw new DoppelException(inputs + " has no steps");
        }
        ScriptedWalk walk = new ScriptedWalk(content, options, script);
        try (OffscreenContext unused = OffscreenContext.open();
                Framebuffer picture = new Framebuffer(WIDTH, HEIGHT)) {
            Optional<DsdaDoom.Run> peer =
                    withPeer ? runPeer(content, options, walk.commands(script), warn) : Optional.empty();
            int things = walk.scene().doom().things().count();
            TimedWalk ours = TimedWalk.measure(
                    content, walk, script.tics(), peer.map(DsdaDoom.Run::trace).orElse(List.of()), picture);
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("map", options.get(DoomOptions.MAP));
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
            return fields;
        }
    }

    private static Optional<DsdaDoom.Run> runPeer(
            Content content, DoomOptions options, List<int[]> commands, Consumer<String> warn) {
        try {
            DsdaDoom peer = DsdaDoom.installed().orElseThrow(() -> new DoppelException("it is not installed"));
            return Optional.of(peer.play(content.paths(), options, commands, WIDTH, HEIGHT));
        } catch (DoppelException e) {
            warn.accept("no figure for dsda-doom: " + e.getMessage());
            return Optional.empty();
        }
    }

    private static InputScript bundledScript(Content content, String map) {
        List<Path> paths = content.paths();
        boolean usual =
                paths.size() == 1 && paths.get(0).getFileName().toString().equalsIgnoreCase(Workbench.IWAD);
        String name = usual && RenderBench.class.getResource(map + ".inputs") != null ? map + ".inputs" : "turn.inputs";
        return InputScript.parse(name, BundledText.read(RenderBench.class, name));
    }
}
