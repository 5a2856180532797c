/**
 * The map in motion, on the server. {@link doppel.server.doom.specials.Motion} moves things and acts on what they touch;
 * {@link doppel.server.doom.specials.Specials} runs what lines and sectors do. Harm, sound and messages are asked of the
 * rules through {@link doppel.server.doom.specials.MapCallbacks}.
 */
package doppel.server.doom.specials;
