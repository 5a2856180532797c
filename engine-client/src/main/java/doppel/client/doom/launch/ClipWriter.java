package doppel.client.doom.launch;

import java.nio.file.Path;

/** Saves a part of a demo, off the window's thread. Each method returns what it wrote. */
public interface ClipWriter {
    /**
     * @param from a frame number, as {@code to} is
     * @param player whose view a video shows; empty for the recorded camera, or else the first player
     * @param chase whether it follows them from behind
     */
    record Selection(Path demo, String map, int from, int to, String player, boolean chase) {}

    Path writeDemo(Selection clip, Prompts prompts);

    Path writeVideo(Selection clip, Prompts prompts);
}
