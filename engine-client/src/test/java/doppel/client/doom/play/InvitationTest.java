package doppel.client.doom.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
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

    @Test
    void withNoLocalNetworkItGivesThePort() {
        assertThat(Invitation.to("0.0.0.0:13666", Stream::empty)).isEqualTo("port 13666");
    }
}
