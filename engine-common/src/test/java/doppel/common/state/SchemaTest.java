package doppel.common.state;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A schema that no client or save could read is refused where it is declared. */
class SchemaTest {
    @ParameterizedTest
    @CsvSource({
        "my game, 10, dots, bad name",
        "game, 0, dots, tic rate",
        "game, 1001, dots, tic rate",
        "game, 10, two words, bad name",
        "game, 10, values, two tables named values",
        "game, 10, meta.json, no dot"
    })
    void itsFaultIsNamed(String game, int ticsPerSecond, String table, String fault) {
        assertThatThrownBy(() -> Schema.of(
                        game, ticsPerSecond, List.of(Layout.named(table).build()), List.of(), List.of()))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining(fault);
    }
}
