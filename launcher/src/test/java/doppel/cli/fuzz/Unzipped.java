package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.wad.WadBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** A ZIP as the {@link Parts} name, contents, name, contents, so that damage gets past its checksums. */
final class Unzipped {
    private Unzipped() {}

    static byte[] of(byte[] zip) {
        List<byte[]> parts = new ArrayList<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                parts.add(entry.getName().getBytes(UTF_8));
                parts.add(in.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Parts.join(parts);
    }

    /** An input that starts as a ZIP does is one already. */
    static byte[] zip(byte[] input) {
        if (input.length >= 2 && input[0] == 'P' && input[1] == 'K') {
            return input;
        }
        List<byte[]> parts = Parts.split(input);
        Map<String, byte[]> entries = new HashMap<>();
        for (int i = 0; i + 1 < parts.size(); i += 2) {
            entries.put(new String(parts.get(i), 0, Math.min(parts.get(i).length, 99), UTF_8), parts.get(i + 1));
        }
        return WadBuilder.zip(entries);
    }
}
