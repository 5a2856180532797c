package doppel.browser.build;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.dependency.DependencyInfo;
import org.teavm.interop.Async;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;

/**
 * TeaVM turns every method that may wait, and every caller of one, into a coroutine. One waiting lambda that is given to
 * a stream or an {@code Optional} would make nearly all the client one, too large and slow to run. This finds such a lambda.
 */
final class WaitCheck {
    private WaitCheck() {}

    /** The calls by which waiting reaches the JDK's shared code. */
    static List<String> leaks(DependencyInfo program) {
        List<String> leaks = new ArrayList<>();
        Map<MethodReference, String> paths = new HashMap<>();
        Queue<MethodReference> waiting = new ArrayDeque<>();
        for (MethodReference method : program.getReachableMethods()) {
            MethodReader declared = program.getClassSource().resolve(method);
            // With no contention, a monitor never waits.
            if (declared != null
                    && declared.getAnnotations().get(Async.class.getName()) != null
                    && !method.getName().startsWith("monitorEnter")) {
                paths.put(method, method.toString());
                waiting.add(method);
            }
        }
        for (MethodReference method = waiting.poll(); method != null; method = waiting.poll()) {
            if (method.getClassName().startsWith("java.util.")
                    && !method.getClassName().startsWith("java.util.concurrent.")) {
                leaks.add(paths.get(method));
                continue;
            }
            for (MethodReference caller : callersOf(method, program)) {
                if (paths.putIfAbsent(caller, paths.get(method) + "\n  called by " + caller) == null) {
                    waiting.add(caller);
                }
            }
        }
        return leaks;
    }

    private static List<MethodReference> callersOf(MethodReference method, DependencyInfo program) {
        CallGraphNode node = program.getCallGraph().getNode(method);
        List<MethodReference> callers = new ArrayList<>();
        if (node != null && !method.getClassName().equals("org.teavm.runtime.Fiber")) {
            for (CallSite site : node.getCallerCallSites()) {
                site.getCallers().forEach(caller -> callers.add(caller.getMethod()));
            }
        }
        return callers;
    }
}
