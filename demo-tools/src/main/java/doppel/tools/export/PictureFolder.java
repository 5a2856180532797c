package doppel.tools.export;

import doppel.client.platform.gl.Image;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/** A video as numbered PNGs and a WAV in one folder. It replaces an earlier export there, and touches nothing else. */
public final class PictureFolder implements Video {
    private static final String SOUND = "sound.wav";
    private static final Pattern PICTURE = Pattern.compile("frame-\\d{6,}\\.png");

    private final Path folder;
    private final WavWriter wav;
    private int pictures;

    public PictureFolder(Path folder, Format format) throws IOException {
        this.folder = Files.createDirectories(folder);
        // The pictures of a longer export would otherwise seem to be the end of this one.
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(
                folder,
                file -> PICTURE.matcher(String.valueOf(file.getFileName())).matches())) {
            IOConsumer.forEach(earlier, Files::delete);
        }
        wav = new WavWriter(folder.resolve(SOUND), format.samplesPerSecond());
    }

    @Override
    public void add(Image picture, short[] sound) throws IOException {
        Files.write(folder.resolve(String.format(Locale.ROOT, "frame-%06d.png", ++pictures)), picture.png());
        wav.write(sound);
    }

    @Override
    public void finish() throws IOException {
        close();
    }

    @Override
    public void close() throws IOException {
        wav.close();
    }
}
