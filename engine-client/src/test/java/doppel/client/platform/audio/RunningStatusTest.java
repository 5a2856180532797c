package doppel.client.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class RunningStatusTest {
    @Test
    void aStatusRunsOnPastAMetaEvent() {
        // A note, a text, and 192 ticks later the note's end with no status: two beats at the usual 120 a minute.
        byte[] song = HexFormat.of()
                .parseHex("4d546864000000060000000100604d54726b00000011" + "00903c64" + "00ff010141" + "81403c00"
                        + "00ff2f00");

        assertThat(HexFormat.of().formatHex(RunningStatus.spelledOut(song)))
                .endsWith("00000012" + "00903c6400ff010141" + "8140903c00" + "00ff2f00");
        assertThat(new MidiTrack(song).read(new short[4096])).isPositive();
    }
}
