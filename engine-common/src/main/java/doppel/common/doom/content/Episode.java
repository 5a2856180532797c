package doppel.common.doom.content;

/** An entry of the new-game menu. The picture is a lump's name, or empty. */
public record Episode(String title, String picture, String firstMap) {}
