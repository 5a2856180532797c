/** Saves and demos: ordinary ZIP files whose entries hold the stream's packets. See docs/file-formats.md. */
package doppel.common.archive;
