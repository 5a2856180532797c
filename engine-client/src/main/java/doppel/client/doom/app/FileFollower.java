package doppel.client.doom.app;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.launch.MissingFiles;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.SessionScreen;
import doppel.client.platform.widget.Menu;
import doppel.common.game.ContentFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notices when a game in progress goes on to files that this machine lacks, and offers to fetch them. Play goes on meanwhile. */
final class FileFollower {
    private final ScreenContext context;
    private final Menu menu;
    private @Nullable SessionScreen followed;
    private List<ContentFile> files = List.of();
    private @Nullable BackgroundJob fetching;

    FileFollower(ScreenContext context, Menu menu) {
        this.context = context;
        this.menu = menu;
    }

    void update(@Nullable SessionScreen game) {
        List<ContentFile> now = game == null
                ? List.of()
                : game.session().client().mirror().setting().content();
        if (game == followed && now.equals(files)) {
            return;
        }
        // A relay that has no picture yet lists no files, so even the first world may bring new ones.
        boolean changed = game != null
                && (game == followed || !game.session().listedFiles().equals(now));
        followed = game;
        files = now;
        if (fetching != null) {
            fetching.close();
        }
        if (changed && lacksAny()) {
            SessionScreen asking = requireNonNull(game);
            context.background()
                    .run(
                            asking.session()::missingFiles,
                            missing -> {
                                if (followed == asking && files.equals(now)) {
                                    missing.ifPresent(found -> offer(asking, found));
                                }
                            },
                            context.notices()::warn);
        }
    }

    private boolean lacksAny() {
        List<String> here = context.view().content().files().stream()
                .map(ContentFile::sha256)
                .toList();
        return files.stream().anyMatch(file -> !here.contains(file.sha256()));
    }

    private void offer(SessionScreen game, MissingFiles missing) {
        fetching = new BackgroundJob(menu, context.background(), "New files", "The game uses other files");
        fetching.run(
                prompts -> {
                    missing.offer(prompts, "This map", "Play");
                    return game;
                },
                fetched -> {
                    if (followed == game) {
                        // A file that is still missing is warned of again.
                        context.notices().dismiss();
                        game.reloadFiles();
                    }
                },
                context.notices()::warn);
    }
}
