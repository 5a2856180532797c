/**
 * Textures, flats, sprites and pictures as palette indexes. They are decoded from WADs when first asked for, and the art
 * in {@code drawn} stands in for whatever is missing or damaged.
 */
package doppel.client.doom.art;
