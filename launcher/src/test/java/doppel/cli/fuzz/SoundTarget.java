package doppel.cli.fuzz;

import doppel.client.doom.audio.AudioLumps;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** A sound in Doom's format or as WAV. */
final class SoundTarget implements Target {
    private static final String SAMPLES = "80c0ffc080400040".repeat(8);

    /** Stereo, 16 bits, 11,025 a second. */
    static final String WAV = "52494646" + "64000000" + "57415645" + "666d7420" + "10000000" + "0100" + "0200"
            + "112b0000" + "44ac0000" + "0400" + "1000" + "64617461" + "40000000" + SAMPLES;

    @Override
    public List<byte[]> seeds() {
        return Stream.of("0300" + "112b" + "40000000" + SAMPLES, WAV)
                .map(HexFormat.of()::parseHex)
                .toList();
    }

    @Override
    public void read(byte[] input) {
        AudioLumps.sound(input);
    }
}
