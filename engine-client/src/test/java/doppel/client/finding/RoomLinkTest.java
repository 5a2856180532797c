package doppel.client.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomLinkTest {
    @ParameterizedTest
    @CsvSource({
        "doppel://example.org, example.org:13666, ''",
        "doppel://example.org:5029/, example.org:5029, ''",
        "DOPPEL://my_box:1/duel/, my_box:1, duel",
        "doppel://[::1]:5029/night%20owls, [::1]:5029, night owls"
    })
    void aDoppelLinkNamesAPortAndARoom(String text, String address, String room) {
        RoomLink link = RoomLink.parse(text);
        assertThat(link.isWeb()).isFalse();
        assertThat(link.address()).hasToString(address);
        assertThat(link.room()).isEqualTo(room);
    }

    @ParameterizedTest
    @CsvSource({
        "http://example.org:8080, http://example.org:8080/play, ''",
        "http://example.org:8080/#room=duel, http://example.org:8080/play, duel",
        "https://example.org/doom/join?name=Ann&room=night+owls, https://example.org/doom/play, night owls",
        "http://example.org/games/gems/, http://example.org/play, ''",
        "wss://example.org/play, https://example.org/play, ''"
    })
    void aPagesAddressLeadsToItsSocket(String text, String socket, String room) {
        RoomLink link = RoomLink.parse(text);
        assertThat(link.isWeb()).isTrue();
        assertThat(link.socket()).hasToString(socket);
        assertThat(link.room()).isEqualTo(room);
    }

    @ParameterizedTest
    @CsvSource({
        "http://example.org:13667/r/K7P2QX/join, http://example.org:13667 K7P2QX",
        "https://example.org/lobby/r/k7p2qx, https://example.org/lobby K7P2QX",
        "https://example.org/r/K7P2QX/#room=duel, https://example.org K7P2QX",
        "https://example.org/r/K7P2QX/join?room=K7P2QX, https://example.org K7P2QX",
        "https://example.org/r/doom/join, ''",
        "doppel://example.org/r/K7P2QX, ''"
    })
    void aLobbysLinkNamesItAndACode(String text, String expected) {
        assertThat(RoomLink.parse(text)
                        .code()
                        .map(listed -> listed.lobby() + " " + listed.code())
                        .orElse(""))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "doppel://",
                "doppel:///duel",
                "ftp://example.org",
                "http://a b/",
                "//a/b://c",
                "http://a/?room=%"
            })
    void anythingElseIsRefusedWithTheRightForm(String text) {
        assertThatThrownBy(() -> RoomLink.parse(text))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining("doppel://HOST:PORT/ROOM");
    }
}
