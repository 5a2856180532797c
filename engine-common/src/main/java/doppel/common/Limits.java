package doppel.common;

/** Every limit on input. Past one, the answer is a quick refusal that names it. */
public final class Limits {
    /** How the refusal of a full room begins, in every release. A client that reads it may offer to watch. */
    @Internal
    public static final String ROOM_IS_FULL = "the room is full";

    public static final int PLAYERS = 1024;
    public static final int PACKET_BYTES_BEFORE_ADMISSION = 4 << 10;
    public static final int PACKET_BYTES = 1 << 20;
    public static final int MESSAGE_BYTES = 64 << 20;
    public static final int HANDSHAKE_SECONDS = 10;

    /** How long a room waits for a client to load a map, or to acknowledge what it was sent. */
    public static final int STALL_SECONDS = 60;

    public static final int NAME_CHARACTERS = 32;
    public static final int CHAT_CHARACTERS = 512;
    public static final long WAD_BYTES = 2L << 30;
    public static final int WAD_LUMPS = 1 << 18;

    /** Game data deflates to a third or so; only filler does a hundred times better. */
    public static final int INFLATION_RATIO = 100;

    /** Up to this, an archive may inflate at any ratio. */
    public static final int FREE_INFLATION_BYTES = 32 << 20;

    /** A picture, a sound or a song. */
    public static final int LUMP_BYTES = 64 << 20;

    /** All DEHACKED patches together, with what they include. */
    public static final int PATCH_BYTES = 8 << 20;

    /** A UMAPINFO lump or a list of textures. */
    public static final int DEFINITION_BYTES = 2 << 20;

    public static final int MAP_LINES = 1_000_000;
    public static final int MAP_THINGS = 500_000;

    /** Things that were made during play, beside those that the map placed. */
    public static final int SPAWNED_THINGS = 10_000;

    public static final int TABLES = 32;
    public static final int FIELDS = 64;
    public static final int ROWS = 1 << 21;
    public static final int TEXT_BYTES = 512 << 10;

    /** A baseline or a save's copy, after inflation. */
    public static final int BULK_BYTES = 256 << 20;

    private Limits() {}
}
