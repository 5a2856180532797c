/**
 * Turns a world's changes into each subscriber's stream. The {@link doppel.server.replication.ChangeIndex} notes once a frame
 * what changed and where; each {@link doppel.server.replication.Subscriber} then takes what fits its budget.
 */
package doppel.server.replication;
