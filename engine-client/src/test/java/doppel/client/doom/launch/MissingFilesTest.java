package doppel.client.doom.launch;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.game.ContentFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MissingFilesTest {
    private static final Prompts AGREEING = new Prompts() {
        @Override
        public boolean ask(String title, String question, String yes, String no) {
            return true;
        }

        @Override
        public boolean suggest(String title, String question, String yes, String no) {
            return true;
        }

        @Override
        public String askPassword(String reason) {
            return "";
        }

        @Override
        public void progress(String step, double share) {}
    };

    @Test
    void aPatchIsFetchedOnlyAlongWithArt() {
        assertThat(fetchedOf("mod.deh")).isEmpty();
        assertThat(fetchedOf("maps.wad", "mod.deh")).containsExactly("maps.wad", "mod.deh");
    }

    private static List<String> fetchedOf(String... names) {
        List<String> fetched = new ArrayList<>();
        List<ContentFile> files = Stream.of(names)
                .map(name -> new ContentFile(name, 1, "", false))
                .toList();
        MissingFiles missing = new MissingFiles(files, (file, progress) -> {
            fetched.add(file.name());
            return Path.of(file.name());
        });
        missing.offer(AGREEING, "The server", "Join");
        return fetched;
    }
}
