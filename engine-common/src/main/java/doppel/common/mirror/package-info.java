/** The reading end of a stream: a copy of the world that follows baselines and frames, from a socket or a file. */
package doppel.common.mirror;
