package doppel.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import java.nio.file.Path;
import java.util.List;

/** Runs commands that are expected to succeed, or to fail with one clear line. */
public record Shell(Path home) {
    public Doppel.Result run(Object... words) {
        Doppel.Result result = new Doppel(home).run(words);
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    public String refusal(Object... words) {
        Doppel.Result result = new Doppel(home).run(words);
        List<String> lines =
                result.err().lines().filter(line -> !line.endsWith(" left")).toList();
        assertThat(result.status()).isEqualTo(1);
        assertThat(lines).singleElement().asString().doesNotContain("internal error");
        return lines.get(0);
    }
}
