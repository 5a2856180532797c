package doppel.common.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class AddressLimitsTest {
    private long nanos;
    private final AddressLimits limits =
            new AddressLimits(AddressLimits.Limit.remote(2), AddressLimits.Limit.remote(6), () -> nanos);

    @Test
    void attemptsComeBackAtTheirRate() {
        for (int attempt = 0; attempt < 6; attempt++) {
            assertThat(limits.enter("192.0.2.1")).isEmpty();
            limits.leave("192.0.2.1");
        }
        assertThat(limits.enter("192.0.2.1")).contains("your address is over the limit of 6 attempts a minute");
        assertThat(limits.enter("192.0.2.2")).isEmpty();

        nanos += TimeUnit.SECONDS.toNanos(10);
        assertThat(limits.enter("192.0.2.1")).isEmpty();
        assertThat(limits.enter("192.0.2.1")).isPresent();
    }

    @Test
    void anIpv6NetworkCountsAsOneAddress() {
        limits.enter("2001:db8::1");
        limits.enter("2001:db8::ffff:2");
        assertThat(limits.enter("2001:db8::3")).contains("your address is at the limit of 2 connections");
        assertThat(limits.enter("2001:db8:0:1::3")).isEmpty();
    }

    @Test
    void loopbackMeetsOnlyTheLimitOnAll() {
        for (int connection = 0; connection < 8192; connection++) {
            assertThat(limits.enter(connection % 2 == 0 ? "127.0.0.1" : "::1")).isEmpty();
        }
        assertThat(limits.enter("127.0.0.1")).contains("the server is at its limit of 8192 connections");
    }
}
