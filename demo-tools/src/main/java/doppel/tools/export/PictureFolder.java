package doppel.tools.export;

import doppel.client.platform.gl.Image;
import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A video as numbered PNGs and a WAV in one folder. It replaces an earlier export there, and touches nothing else. */
public final class PictureFolder implements Video {
    private static final String SOUND = "sound.wav";
    private static final Pattern PICTURE = Pattern.compile("frame-\\d{6,}\\.png");

    private final Path folder;
    private final WavWriter wav;
    private int pictures;

    public PictureFolder(Path folder, Format format) {
        this.folder = folder;
        try {
            Files.createDirectories(folder);
            removeEarlierPictures(folder);
            wav = new WavWriter(folder.resolve(SOUND), format.samplesPerSecond());
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write to", folder, e);
        }
    }

    /** Those of a longer export would otherwise seem to be the end of this one. */
    private static void removeEarlierPictures(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (PICTURE.matcher(String.valueOf(file.getFileName())).matches()) {
                    Files.delete(file);
                }
            }
        }
    }

    @Override
    public void add(Image picture, short[] sound) {
        try {
            Files.write(folder.resolve(String.format(Locale.ROOT, "frame-%06d.png", ++pictures)), picture.png());
            wav.write(sound);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write to", folder, e);
        }
    }

    @Override
    public void finish() {
        close();
    }

    @Override
    public void close() {
        try {
            wav.close();
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write to", folder, e);
        }
    }
}
