package doppel.client.doom.launch;

import doppel.common.option.OptionValues;

/**
 * How a game is opened to others.
 *
 * @param bind the address to listen on; empty for all
 * @param port 0 takes a free one
 * @param lobby the URL of a lobby to be listed at; empty for none
 */
public record ListenSettings(String bind, int port, String lobby, OptionValues room) {}
