/** A server in a fleet: what it tells Agones' sidecar, which does all scheduling, scaling and allocation. */
package doppel.server.agones;
