/** Ordered, reliable pipes for packets: over TCP, inside one process, and with faults added on purpose. */
package doppel.common.link;
