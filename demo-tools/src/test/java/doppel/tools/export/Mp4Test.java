package doppel.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.platform.gl.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-in for ffmpeg is a shell script")
class Mp4Test {
    @Test
    void aVideoThatCannotTakeItsNameIsKeptUnderAnother(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("ffmpeg"), "#!/bin/sh\necho finished >whole.mp4\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path file = folder.resolve("film.mp4");
        try (Video video = new Mp4(new Ffmpeg(program), file, new Video.Format(2, 2, 1, 8))) {
            // As a file that is open does on Windows, this refuses to be replaced.
            Files.createDirectories(file.resolve("in the way"));
            assertThatThrownBy(video::finish).hasMessageContaining("the video is " + folder.resolve("film-2.mp4"));
        }
        assertThat(folder.resolve("film-2.mp4")).hasContent("finished");
    }

    @Test
    void whenFfmpegFailsItsWordsAreShownAndAnEarlierVideoStays(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("ffmpeg"), "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path file = Files.writeString(folder.resolve("film.mp4"), "earlier");

        assertThatThrownBy(() -> {
                    try (Video video = new Mp4(new Ffmpeg(program), file, new Video.Format(256, 256, 1, 8))) {
                        video.add(new Image(256, 256, new byte[256 * 256 * 4]), new short[16]);
                        video.finish();
                    }
                })
                .hasMessageContainingAll("Unknown encoder", "--png");

        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("ffmpeg", "film.mp4");
    }
}
