package doppel.client.doom.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.audio.Capture;
import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Damage;
import doppel.client.platform.audio.SoundFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SoundBankTest {
    private final Map<String, byte[]> lumps = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final SoundBank bank =
            new SoundBank(name -> Optional.ofNullable(lumps.get(name)), name -> false, warnings::add);

    @Test
    void readsDmxWithoutItsPadding() {
        lumps.put("DSPISTOL", dmx(35, 128, 255, 0));
        Clip clip = bank.get("pistol").clip();
        assertThat(clip.rate()).isEqualTo(11_025);
        assertThat(clip.samples()).containsExactly(0, 32_512, -32_768);
        assertThat(bank.get("chgun").clip().samples()).isEqualTo(clip.samples());
        assertThat(warnings).isEmpty();
    }

    @Test
    void trustsTheSizeOfALumpOverItsCount() {
        assertThat(SoundLump.decode(dmx(Integer.MAX_VALUE, 1, 2, 3)).samples()).hasSize(3);
    }

    @Test
    void readsWavAndVorbis() {
        lumps.put("DSOOF", SoundFiles.wav(8000, 1, 8, new byte[80]));
        lumps.put("DSSLOP", SoundFiles.ogg());
        assertThat(bank.get("oof").clip().seconds()).isEqualTo(0.01);
        assertThat(Capture.of(bank.get("slop").clip()).amplitudeAt(440)).isGreaterThan(0.2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMissingSoundOrAStubHasAStandInAndOneWarning() {
        lumps.put("DSSHOTGN", dmx(32));
        lumps.put("DSOOF", "<html>Not found</html>".getBytes(UTF_8));
        for (String name : List.of("pistol", "shotgn", "oof", "fre012", "pistol", "shotgn")) {
            assertThat(Capture.of(bank.get(name).clip()).level()).isGreaterThan(0.01);
        }
        assertThat(warnings)
                .containsExactly(
                        "Sound DSPISTOL has a stand-in: it is missing",
                        "Sound DSSHOTGN has a stand-in: it is a stub of 32 samples",
                        "Sound DSOOF has a stand-in: it is in no known sound format",
                        "Sound DSFRE012 has a stand-in: it is missing");
    }

    @Test
    void aPwadsStubIsSilence() {
        lumps.put("DSSHOTGN", dmx(32));
        lumps.put("DSOOF", new byte[0]);
        SoundBank added = new SoundBank(name -> Optional.ofNullable(lumps.get(name)), name -> true, warnings::add);
        assertThat(added.get("shotgn").clip().samples()).containsOnly(0);
        assertThat(added.get("oof").clip().samples()).containsOnly(0);
        assertThat(warnings).isEmpty();
    }

    @Test
    void survivesDamagedDmx() {
        Damage.assertIsSurvived(dmx(35, 128, 255, 0), 1000, SoundLump::decode);
    }

    @Test
    void synthesisedSoundsAreAudibleDistinctAndEndWithoutAClick() {
        Set<Integer> seen = new HashSet<>();
        SoundRecipe.stock().forEach((name, recipe) -> {
            Clip clip = recipe.synthesise();
            assertThat(Capture.of(clip).level()).as(name).isBetween(0.03, 0.6);
            assertThat(clip.seconds()).as(name).isBetween(0.1, 3.1);
            assertThat(Math.abs(clip.samples()[clip.samples().length - 3]))
                    .as(name)
                    .isLessThan(100);
            assertThat(seen.add(Arrays.hashCode(clip.samples()))).as(name).isTrue();
        });
    }

    private static byte[] dmx(int count, int... samples) {
        ByteBuffer lump = ByteBuffer.allocate(8 + 32 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        lump.putShort((short) 3).putShort((short) 11_025).putInt(count).position(8 + 16);
        Arrays.stream(samples).forEach(sample -> lump.put((byte) sample));
        return lump.array();
    }
}
