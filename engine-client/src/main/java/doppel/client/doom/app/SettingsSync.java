package doppel.client.doom.app;

import doppel.client.doom.screen.Notices;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.settings.WindowSize;
import doppel.client.platform.Background;
import doppel.client.platform.window.Window;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.option.GameOption;
import doppel.common.text.PlainText;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the window in step with the settings, and the settings' file in step with the player's changes. */
final class SettingsSync implements AutoCloseable {
    /** A slider changes many times a second; the file is written once it has come to rest. */
    private static final long SAVE_DELAY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final Logger LOG = LoggerFactory.getLogger(SettingsSync.class);

    private final Settings settings;
    private final Window window;
    private final Notices notices;
    private boolean unsaved = true;
    private long changedNanos = System.nanoTime();

    SettingsSync(Settings settings, Window window, Notices notices) {
        this.settings = settings;
        this.window = window;
        this.notices = notices;
        settings.problems().forEach(this::report);
        window.setVsync(settings.get(Options.VSYNC));
        window.setFullScreen(settings.get(Options.FULL_SCREEN));
        settings.watch(this::changed);
    }

    private void report(String problem) {
        LOG.warn("{}", PlainText.line(problem, Limits.CHAT_CHARACTERS));
        notices.warn(problem);
    }

    private void changed(GameOption<?> option) {
        unsaved = true;
        changedNanos = System.nanoTime();
        if (option.equals(Options.VSYNC)) {
            window.setVsync(settings.get(Options.VSYNC));
        } else if (option.equals(Options.FULL_SCREEN)) {
            window.setFullScreen(settings.get(Options.FULL_SCREEN));
        } else if (option.equals(Options.WINDOW_SIZE)) {
            WindowSize size = settings.get(Options.WINDOW_SIZE);
            window.resize(size.width(), size.height());
        }
    }

    void update(long nanos) {
        if (unsaved && nanos - changedNanos > SAVE_DELAY_NANOS) {
            save();
        }
    }

    private void save() {
        unsaved = false;
        try {
            settings.save();
        } catch (DoppelException e) {
            report(Background.describe(e));
        }
    }

    @Override
    public void close() {
        if (unsaved) {
            save();
        }
    }
}
