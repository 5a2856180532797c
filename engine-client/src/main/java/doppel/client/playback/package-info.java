/** Plays a demo into the same mirror that a live connection feeds. It needs no graphics library. */
package doppel.client.playback;
