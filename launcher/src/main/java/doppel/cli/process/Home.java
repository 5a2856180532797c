package doppel.cli.process;

import doppel.common.doom.content.Library;
import doppel.common.identity.KeyRing;
import doppel.common.identity.PlayerKey;
import doppel.common.socket.KnownServers;
import java.nio.file.Path;
import java.util.Optional;

/** Where a user's things live: all under {@code DOPPEL_HOME} if it is set, else where the platform keeps each kind. */
public record Home(Path config, Path data, Path cache, Path saves) {
    private static final String VARIABLE = "DOPPEL_HOME";

    /** Set by the script in a checkout, whose saves stay in its own folder. */
    private static final String CHECKOUT_PROPERTY = "doppel.checkout";

    public static Home at(Path folder) {
        return new Home(folder, folder, folder.resolve("cache"), folder.resolve("saves"));
    }

    /** Whether the user has asked for everything to stay in one folder. */
    public static boolean isOverridden() {
        return variable(VARIABLE).isPresent();
    }

    /** Java takes the user's folder from their account. Like other programs, Doppel goes by {@code HOME}. */
    public static void followVariable() {
        variable("HOME").ifPresent(folder -> System.setProperty("user.home", folder.toString()));
    }

    static Home ofProcess() {
        Optional<Path> override = variable(VARIABLE);
        if (override.isPresent()) {
            return at(override.get());
        }
        Home usual = ofPlatform(Path.of(System.getProperty("user.home")));
        String checkout = System.getProperty(CHECKOUT_PROPERTY);
        return checkout == null
                ? usual
                : new Home(usual.config, usual.data, usual.cache, Path.of(checkout, "savegames"));
    }

    private static Home ofPlatform(Path user) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return at(variable("APPDATA").orElse(user).resolve("Doppel"));
        }
        if (system.startsWith("Mac")) {
            return at(user.resolve("Library/Application Support/Doppel"));
        }
        Path data =
                variable("XDG_DATA_HOME").orElse(user.resolve(".local/share")).resolve("doppel");
        return new Home(
                variable("XDG_CONFIG_HOME").orElse(user.resolve(".config")).resolve("doppel"),
                data,
                variable("XDG_CACHE_HOME").orElse(user.resolve(".cache")).resolve("doppel"),
                data.resolve("saves"));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    public Path demos() {
        return data.resolve("demos");
    }

    /** Where a user may put IWADs and other files, to be found by name or hash. */
    public Path wads() {
        return data.resolve("wads");
    }

    public Path downloads() {
        return wads().resolve("downloads");
    }

    public KeyRing keys() {
        return new KeyRing(data.resolve("keys"));
    }

    /** The certificate of this machine's servers, with its private key. */
    public Path certificateFile() {
        return data.resolve("certificate.pem");
    }

    /** Kept apart from the players' keys, which sign whatever any server asks. */
    public PlayerKey adminKey() {
        return new KeyRing(data.resolve("admin")).keyOf("admin");
    }

    public KnownServers knownServers() {
        return new KnownServers(config.resolve("known-servers.txt"));
    }

    public Library library() {
        return Library.standard(cache, WindowsRegistry.STORE_FOLDERS)
                .alsoIn(wads())
                .alsoIn(downloads());
    }
}
