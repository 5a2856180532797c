package doppel.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    private static String csvOf(Object cell) {
        Spreadsheet sheet = new Spreadsheet("cell");
        sheet.add(cell);
        return sheet.csv().lines().toList().get(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@A1", "007", "1e5", "1/2", "TRUE", "Mar 3", "dec1", "＝1", "'quoted"})
    void whatASpreadsheetWouldConvertGetsAnApostrophe(String name) {
        assertThat(csvOf(name)).isEqualTo("\"'" + name + "\"");
    }

    @Test
    void otherCellsStayAsTheyAre() {
        assertThat(csvOf("Zoë, \"the\" Marine")).isEqualTo("\"Zoë, \"\"the\"\" Marine\"");
        assertThat(csvOf("\t=1\r\n2")).isEqualTo("\"'=1  2\"");
        assertThat(csvOf(-3)).isEqualTo("-3");
    }

    @Test
    void textIsInColumns() {
        Spreadsheet sheet = new Spreadsheet("name", "frags", "damage");
        sheet.add("Ann%s", 12, null);
        sheet.add("Bo", -1, 300);

        assertThat(sheet.text()).isEqualTo("""
                name   frags  damage
                Ann%s     12       -
                Bo        -1     300""");
    }
}
