/**
 * What a Doom world sounds like: which sounds get a voice and how loud, the formats of its sound and music lumps, and
 * the synthesised sounds and built-in music that stand in where there are no lumps.
 */
package doppel.client.doom.audio;
