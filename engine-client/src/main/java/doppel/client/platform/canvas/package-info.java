/** Flat drawing over the picture: boxes, lines, images and text in any script that the system has a font for. */
package doppel.client.platform.canvas;
