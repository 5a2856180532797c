/** Who a player is: a key pair on their machine, and the proofs of key and password that a login needs. */
package doppel.common.identity;
