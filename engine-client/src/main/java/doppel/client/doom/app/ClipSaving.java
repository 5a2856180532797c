package doppel.client.doom.app;

import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.menu.Menus;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.platform.widget.Menu;
import java.nio.file.Path;
import java.util.function.Function;

/** Asks how a clip is to be saved, and saves it behind a page that shows the progress. */
record ClipSaving(ClipWriter writer, ScreenContext context, Menu menu, Menus menus) {
    void offer(ClipWriter.Selection clip, String span) {
        menus.offerClip(
                span,
                () -> save(prompts -> writer.writeDemo(clip, prompts)),
                () -> save(prompts -> writer.writeVideo(clip, prompts)));
    }

    private void save(Function<Prompts, Path> writing) {
        new BackgroundJob(menu, context.background(), "Saving the clip", "Starting")
                .run(writing, file -> menus.tell("Clip saved", "It is in " + file), menus::complain);
    }
}
