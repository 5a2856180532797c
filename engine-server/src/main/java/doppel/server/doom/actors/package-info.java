/** What all things share: appearing, animating, moving, shooting, being hurt and dying. */
package doppel.server.doom.actors;
