package doppel.browser;

import doppel.browser.platform.BrowserFiles;
import doppel.browser.platform.PageHost;
import doppel.client.doom.app.DoomApp;
import doppel.client.doom.demo.DemoScreen;
import doppel.client.doom.launch.Prompts;
import doppel.client.platform.canvas.Text;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.archive.DemoRecorder;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.common.wire.Service;
import doppel.tools.inspect.DemoTime;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Plays one demo, from the moment and with the player that the page's address names. */
final class DemoShowing {
    private static final Path FETCHED = Path.of("/fetched/the" + DemoRecorder.ENDING);
    private static final int MAX_DEMO_BYTES = 512 << 20;

    private final PageHost page;
    private final PageLauncher launcher;
    private @Nullable DemoPlayer player;
    private @Nullable DemoScreen screen;

    DemoShowing(PageHost page, PageLauncher launcher) {
        this.page = page;
        this.launcher = launcher;
    }

    void run(String demo, boolean isStored, String offered) {
        page.showGame();
        DoomApp.watch(
                launcher, prompts -> open(isStored ? restore(demo) : fetch(demo, prompts), offered, prompts), shown -> {
                    screen = shown;
                    shown.follow(page.parameter("player"));
                });
    }

    private Path restore(String path) {
        Path file = BrowserFiles.HOME.resolve(path);
        launcher.files.restore(file);
        return file;
    }

    private Path fetch(String url, Prompts prompts) {
        AtomicFile.write(
                FETCHED,
                download(
                        page,
                        url,
                        MAX_DEMO_BYTES,
                        bytes -> prompts.progress("Downloading the demo: " + (bytes >> 10) + " KiB", -1)));
        return FETCHED;
    }

    private DemoPlayer open(Path file, String offered, Prompts prompts) {
        DemoPlayer opened = launcher.openDemo(file);
        Setting setting = opened.mirror().setting();
        List<Integer> places = IntStream.range(0, setting.content().size())
                .filter(place -> List.of(offered.split(" ", -1))
                        .contains(setting.content().get(place).sha256()))
                .boxed()
                .toList();
        launcher.gather(new Service.FileList(setting, places), this::fetchFile).offer(prompts, "The demo", "Watch");
        if (!page.parameter("at").isEmpty()) {
            opened.seek(DemoTime.frameAt(page.parameter("at"), opened.meta()));
        }
        player = opened;
        return opened;
    }

    private Path fetchFile(ContentFile file, LongConsumer progress) {
        byte[] bytes = download(page, "files/" + file.sha256(), file.size(), progress);
        return PageLauncher.DOWNLOADS.keep(file, bytes);
    }

    static byte[] download(PageHost page, String url, long maxBytes, LongConsumer progress) {
        PageHost.Fetched fetched = page.fetch(url, (double) maxBytes, bytes -> {
                    try {
                        progress.accept((long) bytes);
                        return true;
                    } catch (DoppelException givenUp) {
                        return false;
                    }
                })
                .await();
        Int8Array bytes = fetched.getBytes();
        if (bytes == null) {
            throw new DoppelException("cannot download " + PlainText.line(url, 200) + ": " + fetched.getFailure());
        }
        return bytes.copyToJavaArray();
    }

    String moment() {
        if (player == null || screen == null) {
            return "{}";
        }
        long seconds =
                (long) (player.time() - player.firstFrame()) / player.meta().ticsPerSecond();
        return JsonText.write(
                Map.of("at", Text.appendClock(new StringBuilder(), seconds).toString(), "player", screen.followed()));
    }
}
