package doppel.common.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import doppel.common.archive.AtomicFile;
import doppel.common.text.PlainText;
import doppel.common.wire.Bytes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The keys on this machine, one for each name played as. A key is made on first use and never replaced. */
public final class KeyRing {
    private final Path folder;

    public KeyRing(Path folder) {
        this.folder = folder;
    }

    /** @throws DoppelException if the key's file cannot be read or made */
    public PlayerKey keyOf(String name) {
        Path file = folder.resolve(fileName(name));
        try {
            if (!Files.exists(file)) {
                PlayerKey key = PlayerKey.generate();
                AtomicFile.createSecret(
                        file,
                        "%s\n%s\n"
                                .formatted(
                                        PlayerKey.text(key.publicKey()),
                                        Base64.getEncoder().encodeToString(key.privateKey())));
            }
            List<String> lines = Files.readString(file, StandardCharsets.ISO_8859_1)
                    .strip()
                    .lines()
                    .toList();
            if (lines.size() != 2) {
                throw new IllegalArgumentException("a key file has two lines");
            }
            return new PlayerKey(
                    Base64.getDecoder().decode(lines.get(0).strip()),
                    Base64.getDecoder().decode(lines.get(1).strip()));
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot use the key", file, e);
        } catch (IllegalArgumentException e) {
            throw new DoppelException(file + " is damaged; restore it, or remove it to play as someone new", e);
        }
    }

    /** The {@linkplain PlayerKey#text text} of the key for a name, if this machine has played under it. It makes none. */
    @Internal
    public Optional<String> knownKeyOf(String name) {
        return Files.exists(folder.resolve(fileName(name)))
                ? Optional.of(PlayerKey.text(keyOf(name).publicKey()))
                : Optional.empty();
    }

    /** Readable where the name allows, and distinct for any two names, also where the file system ignores case. */
    private static String fileName(String name) {
        String hash = HexFormat.of().formatHex(Bytes.sha256(name.getBytes(UTF_8)), 0, 6);
        return PlainText.line(name, Limits.NAME_CHARACTERS).replaceAll("[^A-Za-z0-9]", "_") + "-" + hash + ".key";
    }
}
