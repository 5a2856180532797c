/** Runs modes and plug-ins: gathers what they add, tells them what happens, and keeps their failures from the game. */
@NullMarked
package doppel.server.doom.plugins;

import org.jspecify.annotations.NullMarked;
