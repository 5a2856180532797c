/** The commands that read and convert files, all of which work with no display. */
package doppel.cli.files;
