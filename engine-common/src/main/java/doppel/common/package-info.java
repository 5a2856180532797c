/** What every layer shares: the limits on input, and the failure whose message is meant for a person. */
package doppel.common;
