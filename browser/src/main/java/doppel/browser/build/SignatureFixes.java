package doppel.browser.build;

import doppel.browser.standin.FileMethods;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipFile;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** The few changes that no stand-in can make, because Java cannot write the method's signature or reach its fields. */
final class SignatureFixes implements ClassHolderTransformer {
    /** Types that TeaVM lacks, and the plainer ones that their stand-ins return. */
    private static final Map<ValueType, ValueType> PLAINER = Map.of(
            ValueType.parse(MappedByteBuffer.class), ValueType.parse(ByteBuffer.class),
            ValueType.parse(ConcurrentHashMap.KeySetView.class), ValueType.parse(Set.class));

    private static final MethodReference ZIP_WITH_CHARSET =
            new MethodReference(ZipFile.class, "<init>", File.class, Charset.class, void.class);

    @Override
    public void transformClass(ClassHolder target, ClassHolderTransformerContext context) {
        for (MethodHolder method : target.getMethods()) {
            if (target.getName().equals("org.joml.MemUtil") && method.getName().equals("createInstance")) {
                // JOML would try sun.misc.Unsafe first.
                ProgramEmitter.create(method, context.getHierarchy())
                        .construct("org.joml.MemUtil$MemUtilNIO")
                        .returnValue();
            } else if (method.hasProgram()) {
                method.getProgram().getBasicBlocks().forEach(block -> fixCalls(block, target.getName()));
            }
        }
    }

    /** Has a call with one argument go to the method of that name in {@link FileMethods}, which may call the original. */
    private static void divert(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        call.setMethod(new MethodReference(
                FileMethods.class.getName(),
                called.getName(),
                ValueType.object(called.getClassName()),
                called.parameterType(0),
                called.getReturnType()));
        call.setArguments(call.getInstance(), call.getArguments().get(0));
        call.setInstance(null);
        call.setType(InvocationType.SPECIAL);
    }

    private static void fixCalls(BasicBlock block, String caller) {
        for (Instruction instruction : block) {
            if (instruction instanceof InvokeInstruction call) {
                MethodReference called = call.getMethod();
                if (PLAINER.containsKey(called.getReturnType())) {
                    ValueType[] types = called.getSignature();
                    types[types.length - 1] = PLAINER.get(called.getReturnType());
                    call.setMethod(new MethodReference(called.getClassName(), called.getName(), types));
                } else if (caller.startsWith("java.util.zip.")
                        && called.toString().matches("com\\.jcraft\\.jzlib\\.\\w+\\.(in|de)flate\\(I\\)I")) {
                    divert(call);
                } else if (caller.startsWith("doppel.common.")
                        && called.toString().startsWith("java.util.zip.ZipFile.getInputStream")) {
                    divert(call);
                } else if (caller.startsWith("doppel.common.")
                        && called.getClassName().equals(LockSupport.class.getName())) {
                    // It pauses before it tries a file again, which in memory is never needed, and would make all its
                    // callers wait.
                    call.replace(new EmptyInstruction());
                } else if (called.equals(ZIP_WITH_CHARSET)) {
                    call.setMethod(new MethodReference(ZipFile.class, "<init>", File.class, void.class));
                    call.setArguments(call.getArguments().get(0));
                }
            }
        }
    }
}
