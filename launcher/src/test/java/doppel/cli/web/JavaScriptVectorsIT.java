package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import doppel.common.link.Address;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.web.Routes;
import doppel.common.web.WebResponse;
import doppel.common.web.WebServer;
import doppel.server.page.ServerPage;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Chromium.Shared.class)
class JavaScriptVectorsIT {
    private static final Network NETWORK = new Network();
    private static Tab tab;

    @BeforeAll
    static void open(Chromium browser) {
        Routes routes = new Routes()
                .get("/", request -> WebResponse.text(200, "vectors"))
                .resource("/doppel.js", ServerPage.class, "doppel.js")
                .resource("/vectors.js", Vectors.class, "vectors.js")
                .resource("/vectors.json", Vectors.class, "vectors.json");
        tab = browser.open("http://"
                + WebServer.listen(NETWORK, new Address("127.0.0.1", 0), ConnectionGate.plain(), routes)
                        .address());
        tab.evaluate("const vectors = await import('/vectors.js')");
    }

    @AfterAll
    static void close() {
        NETWORK.close();
        if (tab != null) {
            tab.close();
        }
    }

    @Test
    void everyFieldTypeHasItsBytesAtTheEdges() {
        assertThat(tab.evaluate("vectors.values()")).containsExactlyElementsOf(Vectors.section("values"));
    }

    @Test
    void packetsHaveTheirFieldsAndAreWrittenBackTheSame() {
        JsonNode expected = Vectors.section("packets");
        expected.forEach(vector ->
                ((ObjectNode) vector).put("bytes", HexFormat.of().formatHex(Vectors.bytes(vector.get("bytes")))));
        assertThat(tab.evaluate("vectors.packets()")).containsExactlyElementsOf(expected);
        assertThat(tab.evaluate("vectors.welcome()").asText())
                .isEqualTo(Vectors.section("welcome").asText());
    }

    @Test
    void aStreamLeavesTheRowsAndEventsThatItShould() {
        assertThat(tab.evaluate("await vectors.stream()")).containsExactlyElementsOf(Vectors.outcomes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"crypto.subtle", "null"})
    void passwordsGiveTheirProofsWithAndWithoutWebCrypto(String subtle) {
        assertThat(tab.evaluate("await vectors.proofs(" + subtle + ")"))
                .containsExactlyElementsOf(Vectors.section("passwords").findValues("proof"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            '0f 05 6162'                  | a packet ends too soon
            '10 ffffffffffffffffffff01'   | a number has more than 64 bits
            '0d 00 0b'                    | there is no table 2
            '0d 00 04 01 00'              | ships has no row 1
            '0d 00 02 03 8008 00'         | ships has no field 10
            '0d 10 01 04 00'              | there is no event 1
            '09 00 61'                    | a chunk belongs to no packet
            '08 00 01 01aa', '09 00 6162' | a chunk belongs to no packet
            '08 00 01 01aa', '09 00 61'   | a packet was damaged on its way
            '08 00 ffffffff0f 00'         | a packet of 4294967295 bytes is too large
            '7f 010203', '0f 01 61 ffff'  | ""
            """)
    void damageIsNamedAndWhatIsUnknownIsSkipped(String packets, String reason) {
        assertThat(tab.evaluate("vectors.refusal(" + packets + ")").asText()).isEqualTo(reason);
    }
}
