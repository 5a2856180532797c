package doppel.client.doom.audio;

import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Track;
import doppel.client.platform.audio.Tracks;

/** Lets the fuzz targets reach this package's decoders, with no sound device and no thread between. */
public final class AudioLumps {
    private AudioLumps() {}

    public static Clip sound(byte[] lump) {
        return SoundLump.decode(lump);
    }

    public static Track music(byte[] lump) {
        return Tracks.open(Tracks.startsWith(lump, Mus.MAGIC) ? Mus.toMidi(lump) : lump);
    }
}
