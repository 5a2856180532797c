/** What client and server share of host migration: finding out who hosts a game, and becoming the one who does. */
package doppel.common.migration;
