package doppel.browser.build;

import doppel.browser.standin.Supplies;
import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** The classes that are replaced whole, with those nested in them: {@code a.b.X} by the stand-in {@code WebX}. */
public final class StandInPolicy implements SubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "com.fasterxml.jackson.databind.JsonNode",
            "doppel.common.identity.Cryptography",
            "doppel.common.wire.JsonText",
            "java.nio.channels.Channels",
            "java.nio.channels.FileChannel",
            "java.nio.channels.FileLock",
            "java.nio.channels.OverlappingFileLockException",
            "java.security.DigestInputStream",
            "java.security.MessageDigest",
            "java.util.HexFormat",
            "java.util.SplittableRandom",
            "java.util.concurrent.CompletableFuture",
            "java.util.concurrent.CompletionException",
            "java.util.concurrent.ConcurrentLinkedQueue",
            "java.util.concurrent.ExecutorService",
            "java.util.concurrent.Executors",
            "java.util.concurrent.ThreadFactory",
            "java.util.concurrent.locks.LockSupport",
            "java.util.zip.DeflaterInputStream",
            "org.bouncycastle.crypto.CryptoServicesRegistrar",
            "org.slf4j.LoggerFactory");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String replaced : REPLACED) {
            sink.selectClasses(name -> name.equals(replaced) || name.startsWith(replaced + "$"))
                    .replacePackage(replaced.substring(0, replaced.lastIndexOf('.')), Supplies.class.getPackageName())
                    .simpleNamePrefix("Web");
        }
    }
}
