package doppel.common.doom.content;

import java.util.List;

/** Flats or textures that take each other's place in turn, each for so many tics. */
public record Animation(boolean flat, List<String> frames, int tics) {}
