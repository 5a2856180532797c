package doppel.client.doom.menu;

/**
 * The link that a host sends.
 *
 * @param advice who can use it, and from where
 * @param mayOpenToBrowsers whether a web port would give a better one
 */
public record InviteLink(String url, String advice, boolean mayOpenToBrowsers) {}
