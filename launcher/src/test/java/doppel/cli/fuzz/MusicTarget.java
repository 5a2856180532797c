package doppel.cli.fuzz;

import doppel.client.doom.audio.AudioLumps;
import doppel.client.platform.audio.Track;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A song as MUS, MIDI or WAV, opened and begun. */
final class MusicTarget implements Target {
    private static final String MUS = "4d55531a" + "1000" + "1000" + "0100000000000000" + "400030" + "90c57f10" + "2090"
            + "300a" + "804510" + "60";
    private static final String MIDI = "4d546864" + "00000006" + "000000010060" + "4d54726b" + "00000016"
            + "00ff510307a120" + "00c049" + "0090457f" + "60804500" + "00ff2f00";

    @Override
    public List<byte[]> seeds() {
        return Stream.of(MUS, MIDI, SoundTarget.WAV)
                .map(HexFormat.of()::parseHex)
                .toList();
    }

    @Override
    public void read(byte[] input) {
        Track track = AudioLumps.music(input);
        try {
            track.read(new short[512]);
        } finally {
            track.close();
        }
    }
}
