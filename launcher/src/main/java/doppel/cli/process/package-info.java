/** What a command has of its process: the standard streams, the signal to stop, and the user's folders. */
package doppel.cli.process;
