/** Hands out the files that a room uses, on connections of their own, so that they never stand before a frame. */
package doppel.server.files;
