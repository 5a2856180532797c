/** Watching a demo: the timeline, the keys that move through it, and the cameras. */
package doppel.client.doom.demo;
