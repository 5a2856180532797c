/** Fog: which rivals, missiles, sights and sounds each client is sent. It only reads the world. */
@NullMarked
package doppel.server.doom.fog;

import org.jspecify.annotations.NullMarked;
