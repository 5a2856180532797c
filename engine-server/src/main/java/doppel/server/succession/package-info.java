/**
 * A host's side of migration. {@code Standbys} keeps their replicas, {@code SuccessionOrder} tells everyone who is next,
 * and {@code StepDown} gives the game up to a rival.
 */
package doppel.server.succession;
