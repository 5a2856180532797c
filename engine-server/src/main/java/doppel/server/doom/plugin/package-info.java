/** What a plug-in is written against. It is part of the public API. */
@NullMarked
package doppel.server.doom.plugin;

import org.jspecify.annotations.NullMarked;
