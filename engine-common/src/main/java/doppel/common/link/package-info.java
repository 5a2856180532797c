/** Ordered, reliable pipes for packets, and a simulated network that adds faults to them on purpose. */
package doppel.common.link;
