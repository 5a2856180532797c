package doppel.browser.build;

import doppel.browser.standin.FileMethods;
import doppel.browser.standin.JdkMethods;
import doppel.browser.standin.LibraryMethods;
import doppel.browser.standin.Supplies;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Gives a class each method that is marked {@link Supplies} for it, in place of any that it has. */
final class MethodSupplier implements ClassHolderTransformer {
    private final Map<String, List<Method>> byClass = Stream.of(
                    JdkMethods.class, FileMethods.class, LibraryMethods.class)
            .flatMap(source -> Stream.of(source.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Supplies.class))
            .sorted(Comparator.comparing(Method::toString))
            .collect(Collectors.groupingBy(
                    method -> method.getAnnotation(Supplies.class).value()));

    @Override
    public void transformClass(ClassHolder target, ClassHolderTransformerContext context) {
        byClass.getOrDefault(target.getName(), List.of()).forEach(source -> supply(source, target, context));
    }

    private static void supply(Method source, ClassHolder target, ClassHolderTransformerContext context) {
        boolean isStatic = source.getAnnotation(Supplies.class).isStatic();
        ValueType[] types = Stream.concat(Stream.of(source.getParameterTypes()), Stream.of(source.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder method = new MethodHolder(
                new MethodDescriptor(source.getName(), Arrays.copyOfRange(types, isStatic ? 0 : 1, types.length)));
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        MethodHolder own = target.getMethod(method.getDescriptor());
        if (own != null) {
            target.removeMethod(own);
        }
        target.addMethod(method);
        ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
        // Variable 0 is this, also in a method that has none.
        ValueEmitter[] arguments = IntStream.range(0, types.length - 1)
                .mapToObj(index -> code.var(isStatic ? index + 1 : index, types[index]))
                .toArray(ValueEmitter[]::new);
        ValueEmitter result = code.invoke(
                new MethodReference(source.getDeclaringClass().getName(), source.getName(), types), arguments);
        if (source.getReturnType() == void.class) {
            code.exit();
        } else {
            result.returnValue();
        }
    }
}
