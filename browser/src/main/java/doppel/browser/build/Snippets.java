package doppel.browser.build;

import doppel.common.wire.JsonText;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.rendering.AstWriter;
import org.teavm.jso.impl.JSBodyAstEmitter;
import org.teavm.jso.impl.JSBodyBloatedEmitter;
import org.teavm.jso.impl.JSBodyEmitter;
import org.teavm.jso.impl.JSBodyRepository;

/**
 * The JavaScript in TeaVM's {@code JSBody} annotations, as a module. The WebAssembly holds each as text for
 * {@code new Function}, which the page's policy forbids; {@code no-eval.js} looks the text up here instead.
 */
final class Snippets {
    private static final String TEAVM_WRITER = "org.teavm.jso.impl.wasmgc.WasmGCJSBodyWriter";

    private Snippets() {}

    static String module(JSBodyRepository scripts) {
        Set<String> entries = new TreeSet<>();
        for (JSBodyEmitter script : scripts.emitters.values()) {
            List<String> parameters = new ArrayList<>(script.isStatic() ? List.of() : List.of("__this__"));
            parameters.addAll(List.of(script.parameterNames()));
            String names = String.join(",", parameters);
            String body = script instanceof JSBodyAstEmitter parsed
                    ? print(parsed, scripts.inlineMethods.contains(script.method()))
                    : ((JSBodyBloatedEmitter) script).script;
            entries.add("[%s, function (%s) {\n%s\n}],\n".formatted(JsonText.write(names + ":" + body), names, body));
        }
        return "export const snippets = new Map([\n" + String.join("", entries) + "]);\n";
    }

    /** To the letter as TeaVM prints it, which takes its own writer, and that is not public. */
    private static String print(JSBodyAstEmitter script, boolean isExpression) {
        try {
            Constructor<? extends SourceWriter> make =
                    Class.forName(TEAVM_WRITER).asSubclass(SourceWriter.class).getDeclaredConstructor();
            make.setAccessible(true);
            SourceWriter writer = make.newInstance();
            AstWriter printer = new AstWriter(writer, name -> (out, precedence) -> out.append(name));
            if (!script.isStatic()) {
                printer.declareNameEmitter("this", (out, precedence) -> out.append("__this__"));
            }
            printer.print(script.ast);
            Field text = writer.getClass().getDeclaredField("sb");
            text.setAccessible(true);
            return isExpression
                    ? "return " + text.get(writer) + ";"
                    : text.get(writer).toString();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this release of TeaVM prints its scripts in another way", e);
        }
    }
}
