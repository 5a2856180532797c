/** Writes what other programs read: tables for people and spreadsheets, and videos. Nothing here knows a game. */
package doppel.tools.export;
