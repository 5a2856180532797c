package doppel.cli.fuzz;

import doppel.common.doom.wad.WadBuilder;
import java.nio.file.Path;
import java.util.List;

/** What Jazzer runs under the {@code fuzz} profile. The property {@code doppel.fuzz} names the {@link Parser}. */
public final class Fuzz {
    private static final Target TARGET =
            Parser.named(System.getProperty("doppel.fuzz", "wad")).target();

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        TARGET.accepts(input);
    }

    /** Writes the seeds into a folder. */
    public static void main(String[] arguments) {
        List<byte[]> seeds = TARGET.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            WadBuilder.write(Path.of(arguments[0], "seed-" + i), seeds.get(i));
        }
    }
}
