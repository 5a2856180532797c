/** Votes: who may call and cast one, how it is counted, and what each kind does once it has passed. */
@NullMarked
package doppel.server.doom.votes;

import org.jspecify.annotations.NullMarked;
