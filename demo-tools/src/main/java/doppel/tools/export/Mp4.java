package doppel.tools.export;

import doppel.client.platform.gl.Image;
import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.archive.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A video that ffmpeg encodes. A process has one standard input, so the pictures go through that while the sound waits
 * in a file, and a second run joins them.
 */
public final class Mp4 implements Video {
    /** Players need even sides and 4:2:0, and take untagged colours for BT.601 or BT.709 by the size. */
    private static final String ENCODE = "-f rawvideo -pix_fmt rgba -i pipe:0"
            + " -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p"
            + " -colorspace bt709 -color_primaries bt709 -color_trc bt709 -q:v 3 pictures.mp4";

    private static final String JOIN = "-i pictures.mp4 -i sound.wav -c:v copy -c:a aac -movflags +faststart whole.mp4";

    private final Ffmpeg ffmpeg;
    private final Path file;
    private final Path workshop;
    private final WavWriter wav;
    private final Ffmpeg.Run encoder;

    public Mp4(Ffmpeg ffmpeg, Path file, Format format) throws IOException {
        this.ffmpeg = ffmpeg;
        this.file = file;
        if (Files.isDirectory(file)) {
            throw new DoppelException("cannot write " + file + ": it is a folder");
        }
        workshop = Files.createDirectories(file.toAbsolutePath().resolveSibling(".doppel-" + UUID.randomUUID()));
        wav = new WavWriter(workshop.resolve("sound.wav"), format.samplesPerSecond());
        try {
            encoder = ffmpeg.start(
                    workshop,
                    "-s " + format.width() + "x" + format.height() + " -r " + format.picturesPerSecond() + " "
                            + ENCODE);
        } catch (DoppelException e) {
            clearWorkshop();
            throw e;
        }
    }

    @Override
    public void add(Image picture, short[] sound) throws IOException {
        wav.write(sound);
        try {
            encoder.process().getOutputStream().write(picture.rgba());
        } catch (IOException brokenPipe) {
            encoder.await();
            throw brokenPipe;
        }
    }

    @Override
    public void finish() throws IOException {
        wav.close();
        encoder.await();
        ffmpeg.start(workshop, JOIN).await();
        Path whole = workshop.resolve("whole.mp4");
        try {
            AtomicFile.replace(whole, file);
        } catch (IOException inUse) {
            Path kept = Files.move(whole, OutputFile.firstFree(OutputFile.numbered(file, 2)));
            throw new DoppelException(
                    "cannot replace " + file + ", which another program may have open; the video is " + kept, inUse);
        }
    }

    @Override
    public void close() {
        encoder.process().destroyForcibly().onExit().join();
        clearWorkshop();
    }

    private void clearWorkshop() {
        IOUtils.closeQuietly(wav);
        FileUtils.deleteQuietly(workshop.toFile());
    }
}
