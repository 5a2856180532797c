package doppel.common.game;

/**
 * A file that a game draws on, such as a WAD. Peers find their own copy by its hash, whatever it is called.
 *
 * @param sha256 in lower-case hexadecimal
 * @param base whether it is the game's base data (an IWAD), which a server never hands out
 */
public record ContentFile(String name, long size, String sha256, boolean base) {}
