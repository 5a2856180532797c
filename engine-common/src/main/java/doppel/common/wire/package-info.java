/** The one encoding of packets, rows and events, used on sockets, in process and in files. See docs/protocol.md. */
package doppel.common.wire;
