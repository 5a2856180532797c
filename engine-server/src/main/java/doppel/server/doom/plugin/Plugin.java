package doppel.server.doom.plugin;

/** Adds to Doom. A jar names its class in {@code META-INF/services}, and each room gets an instance of its own. */
public interface Plugin {
    /** Called once, before the room's first map. */
    void install(Registry registry);
}
