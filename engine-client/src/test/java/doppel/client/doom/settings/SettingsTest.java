package doppel.client.doom.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.platform.window.Key;
import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("settings.ini");
    }

    private Settings load(String text) throws IOException {
        Files.writeString(file(), text);
        return Settings.load(file());
    }

    @Test
    void wrongLinesAreReportedByNumberAndTheRestApplies() throws IOException {
        Settings settings = load("vsync = off\nfield-of-view = 900\nvolume = 3\njust words\nkey.use = Banana\nbob = 0");

        assertThat(settings.get(Options.VSYNC)).isFalse();
        assertThat(settings.get(Options.BOB)).isZero();
        assertThat(settings.get(Options.FIELD_OF_VIEW)).isEqualTo(90);
        assertThat(settings.problems())
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("settings.ini, line 2", "900", "from 60 to 130"),
                        problem -> assertThat(problem).contains("line 3", "no setting is called volume"),
                        problem -> assertThat(problem).contains("line 4", "NAME = VALUE"),
                        problem -> assertThat(problem).contains("line 5", "no key is called Banana"));
    }

    @Test
    void savingKeepsCommentsWrongLinesAndLineEnds() throws IOException {
        Settings settings = load("# mine\r\nnonsense\r\nBob = 10 # seasick\r\n");

        settings.set(Options.BOB, 20);
        settings.save();

        assertThat(Files.readString(file())).isEqualTo("# mine\r\nnonsense\r\nbob = 20 # seasick\r\n");
    }

    @Test
    void anEditMadeWhileTheGameRunsSurvivesASave() throws IOException {
        Settings settings = load("bob = 10\n");
        Files.writeString(file(), "bob = 55\n");

        settings.set(Options.VSYNC, false);
        settings.save();

        Settings again = Settings.load(file());
        assertThat(again.get(Options.BOB)).isEqualTo(55);
        assertThat(again.get(Options.VSYNC)).isFalse();
    }

    @Test
    void aNewFileListsEverySettingAndReadsBackCleanly() throws IOException {
        Path file = folder.resolve("new/settings.ini");

        Settings.load(file).save();

        assertThat(Files.readString(file)).contains("window-size = 1280x720", "key.forward = W, Up", "host-bind =");
        Settings again = Settings.load(file);
        assertThat(again.problems()).isEmpty();
        assertThat(Options.withKeys())
                .allSatisfy(option -> assertThat(again.get(option)).isEqualTo(option.initial()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Ζωή", "Игрок #1", "#1", " padded ", "\"quoted\"", "'x'", "a = b", "C:\\x", "\"a\" # b", "玩家"})
    void aNameSurvivesTheFile(String name) {
        Settings settings = Settings.load(file());

        settings.set(Options.NAME, name);
        settings.save();

        assertThat(Settings.load(file()).get(Options.NAME)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void readsFilesAsEditorsSaveThem(String charset, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "") + "NAME\t=\tRenée \r\n[video]\r\nFull_Screen: Yes\rkey.use = e,SPACE";
        Files.write(file(), text.getBytes(Charset.forName(charset)));

        Settings settings = Settings.load(file());

        assertThat(settings.problems()).isEmpty();
        assertThat(settings.get(Options.NAME)).isEqualTo("Renée");
        assertThat(settings.get(Options.FULL_SCREEN)).isTrue();
        assertThat(settings.text(KeyAction.USE.keys())).isEqualTo("E, Space");
    }

    @Test
    void invisibleCharactersDoNotChangeAName() throws IOException {
        assertThat(load("name = Ann\u00A0Lee\0\n").playerName()).isEqualTo("Ann Lee");
    }

    @Test
    void aFileThatCannotBeReadIsNeverOverwritten() throws IOException {
        Settings settings = load("x".repeat(2 << 20));
        settings.set(Options.BOB, 1);

        assertThat(settings.problems()).singleElement().asString().contains("1 MiB");
        assertThatThrownBy(settings::save).isInstanceOf(DoppelException.class);
        assertThat(file()).hasSize(2 << 20);
    }

    @Test
    void aBoundCommandIsKeptInANewFile(@TempDir Path home) {
        Settings first = Settings.load(home.resolve("bound.txt"));
        first.set("bind.Mouse3", "say gg # 1");
        first.save();
        assertThat(Settings.load(home.resolve("bound.txt")).get(KeyCommands.of(Key.of("Mouse3"))))
                .isEqualTo("say gg # 1");
    }
}
