/** Links over real sockets: TCP and TLS on Netty, certificates and their pins, and the limits on each address. */
package doppel.common.socket;
