package doppel.client.doom.play;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.menu.InviteLink;
import doppel.common.link.Address;
import doppel.common.lobby.Entrances;
import doppel.common.lobby.LobbyUrl;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvitationTest {
    @ParameterizedTest
    @CsvSource({
        "0.0.0.0:13666, 192.168.1.7:13666",
        "[::]:5, 192.168.1.7:5",
        "127.0.0.1:5, 127.0.0.1:5",
        "[::1]:5, [::1]:5"
    })
    void namesAnAddressThatOthersCanType(String listening, String expected) throws UnknownHostException {
        InetAddress local = InetAddress.getByAddress(new byte[] {(byte) 192, (byte) 168, 1, 7});

        assertThat(Invitation.to(listening, () -> Stream.of(InetAddress.getLoopbackAddress(), local)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "browsers, true, false, https://lobby.example/r/K7P2QX/join, false",
        "desktops, true, false, http://10.0.0.5:8080/join, false",
        "none, true, true, https://10.0.0.5:8080/join, false",
        "desktops, false, true, https://lobby.example/r/K7P2QX/join, true",
        "none, false, false, doppel://10.0.0.5:13666, true"
    })
    void theLinkIsTheLobbysElseTheWebPortsElseTheGames(
            String lobby, boolean http, boolean tls, String url, boolean improvable) {
        Entrances open = new Entrances(
                Optional.of(new Address("10.0.0.5", 13666)),
                Optional.of(new Address("10.0.0.5", 8080)).filter(address -> http),
                tls,
                false,
                Optional.of(new Entrances.Listed(
                                LobbyUrl.parse("https://lobby.example"), 13666, lobby.equals("browsers")))
                        .filter(listed -> !lobby.equals("none")));

        InviteLink link = Invitation.link(open, "K7P2QX");

        assertThat(link.url()).isEqualTo(url);
        assertThat(link.mayOpenToBrowsers()).isEqualTo(improvable);
    }

    @Test
    void withNoLocalNetworkItGivesThePort() {
        assertThat(Invitation.to("0.0.0.0:13666", Stream::empty)).isEqualTo("port 13666");
    }
}
