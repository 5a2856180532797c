/**
 * Sound output through OpenAL, to a device or into memory, and decoders for common formats. It knows of no game: what
 * plays, how loud and from where is the caller's choice.
 */
package doppel.client.platform.audio;
