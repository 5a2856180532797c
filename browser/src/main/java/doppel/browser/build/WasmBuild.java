package doppel.browser.build;

import doppel.browser.BrowserMain;
import doppel.common.text.BundledText;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the client on the class path into a folder. With {@code -Dwasm.debug=true} it is quicker and keeps names. */
public final class WasmBuild {
    private static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js";

    private WasmBuild() {}

    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        boolean debug = Boolean.getBoolean("wasm.debug");
        TeaVMTool tool = new TeaVMTool();
        // Given the class loader alone, TeaVM would copy what it lacks from the JDK that happens to run it.
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(File::exists)
                .toList());
        tool.setMainClass(BrowserMain.class.getName());
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName("client.wasm");
        // Parsers rely on the checks of null and of bounds.
        tool.setStrict(true);
        tool.setObfuscated(!debug);
        tool.setOptimizationLevel(debug ? TeaVMOptimizationLevel.SIMPLE : TeaVMOptimizationLevel.ADVANCED);
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException("the client uses something that a browser lacks; see docs/contributing.md");
        }
        List<String> leaks = WaitCheck.leaks(tool.getDependencyInfo());
        if (!leaks.isEmpty()) {
            throw new IllegalStateException("code that waits is given to the JDK to call; use a plain loop or test:\n"
                    + String.join("\n", leaks));
        }
        compress(folder.resolve("client.wasm"));
        // The import hides the global Function, with which the runtime would evaluate text.
        Files.writeString(
                folder.resolve("teavm.js"),
                "import { Function } from \"./no-eval.js\";\n" + BundledText.read(TeaVMTool.class, RUNTIME));
        Files.writeString(folder.resolve("snippets.js"), Snippets.module(WasmPlugin.scripts()));
    }

    /** The page inflates it, so that it is as small from any web host. */
    private static void compress(Path file) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(file + ".gzip")))) {
            Files.copy(file, out);
        }
        Files.delete(file);
    }
}
