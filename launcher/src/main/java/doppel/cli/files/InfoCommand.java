package doppel.cli.files;

import doppel.cli.process.Terminal;
import doppel.common.archive.Demo;
import doppel.common.archive.Meta;
import doppel.common.doom.content.WadReport;
import doppel.common.doom.wad.DataFile;
import doppel.common.game.ContentFile;
import doppel.common.text.PlainText;
import doppel.tools.inspect.DemoTime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code doppel info}. */
@Command(name = "info", description = "Describe a WAD, a save or a demo.")
public final class InfoCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A WAD, ZIP, PK3, patch, save or demo.")
    private Path file = Path.of("");

    public InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        switch (FileKind.of(file)) {
            case WAD -> describe(WadReport.of(terminal.home().library(), file));
            case SAVE -> describe(Meta.of(file));
            case DEMO -> {
                // Of a damaged recording less may play than its last flush promises.
                try (Demo demo = Demo.open(file)) {
                    describe(demo.meta());
                }
            }
        }
    }

    private void describe(WadReport wad) {
        List<String> lines = new ArrayList<>();
        String kind = DataFile.isPatchName(file.toString())
                ? "DEHACKED patch"
                : "WAD with " + wad.maps().size() + (wad.maps().size() == 1 ? " map" : " maps");
        lines.add(kind + ", played on " + (wad.iwad().isEmpty() ? "the built-in world" : wad.iwad()));
        wad.maps()
                .forEach(map -> lines.add(String.format(
                        Locale.ROOT,
                        "%-8s %7d lines %7d sides %6d sectors %6d things  %s",
                        map.name(),
                        map.lines(),
                        map.sides(),
                        map.sectors(),
                        map.things(),
                        map.title())));
        wad.warnings().forEach(warning -> lines.add("warning: " + warning));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", "wad");
        fields.put("iwad", wad.iwad());
        fields.put("maps", wad.maps());
        fields.put("warnings", wad.warnings());
        terminal.result(
                lines.stream().map(line -> PlainText.line(line, 500)).collect(Collectors.joining("\n")), fields);
    }

    private void describe(Meta meta) {
        boolean save = meta.kind() == Meta.Kind.SAVE;
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", save ? "save" : "demo");
        fields.put("game", meta.game());
        fields.put("map", meta.setting().map());
        fields.put("mode", meta.setting().mode());
        fields.put("created", meta.created().toString());

        fields.put("lineage", meta.identity().lineage());
        if (save) {
            fields.put("tic", meta.lastTic());
            fields.put("played", meta.identity().playedTics());
            fields.put("room", meta.room().name());
        } else {
            fields.put("view", meta.kind() == Meta.Kind.CLIENT_DEMO ? "client" : "server");
            fields.put("firstTic", meta.firstTic());
            fields.put("lastTic", meta.lastTic());
            fields.put("complete", meta.complete());
        }
        Map<String, Object> shown = new LinkedHashMap<>(fields);
        shown.put("length", DemoTime.format(meta.length()));
        shown.put("players", String.join(", ", meta.players()));
        shown.put(
                "files",
                meta.setting().content().stream().map(ContentFile::name).collect(Collectors.joining(", ")));
        fields.put(
                "players",
                meta.players().stream().map(name -> Map.of("name", name)).toList());
        fields.put("seconds", meta.length().toMillis() / 1000.0);
        fields.put("content", meta.setting().content());
        terminal.result(
                shown.entrySet().stream()
                        .map(field -> String.format(Locale.ROOT, "%-9s %s", field.getKey(), field.getValue()))
                        .collect(Collectors.joining("\n")),
                fields);
    }
}
