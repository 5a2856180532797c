package doppel.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.lobby.Advert;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DirectoryTest {
    private final Directory<String> directory = new Directory<>();

    private static long seconds(int count) {
        return TimeUnit.SECONDS.toNanos(count);
    }

    private String advertise(String secret, String line, String game, long nanos) {
        RoomInfo room = new RoomInfo("main", "K7P2QX", game, "MAP01", "coop", 0, 16, false, Map.of());
        return directory
                .advertise(
                        secret,
                        new Advert(secret, "", 13666, 1, "", true, List.of(room)),
                        Directory.Terms.NONE,
                        "192.0.2.1",
                        line,
                        nanos)
                .rooms()
                .get(0)
                .code();
    }

    private List<String> names(String game, String protocol) {
        return directory.list(game, protocol).stream().map(Advert::name).toList();
    }

    private String claim(String secret, String key) {
        RoomInfo room = new RoomInfo("main", "K7P2QX", "doom", "", "", 0, 8, false, Map.of());
        Advert advert = new Advert(secret, "", 13666, 1, "", true, List.of(room));
        return directory
                .advertise(secret, advert, new Directory.Terms(Map.of("main", key), true), "192.0.2.1", secret, 0)
                .rooms()
                .get(0)
                .code();
    }

    @Test
    void hostsOfOneGameShareItsCodeWhichLeadsToTheLastThatCame() {
        claim("first", "key");
        assertThat(claim("stranger", "guess")).isNotEqualTo("K7P2QX");
        assertThat(claim("next", "key")).isEqualTo("K7P2QX");
        assertThat(claim("first", "key")).isEqualTo("K7P2QX");
        assertThat(directory.find("K7P2QX").orElseThrow().line()).isEqualTo("next");
        assertThat(directory.list("", "")).extracting(Advert::name).containsExactlyInAnyOrder("stranger", "next");

        directory.advertise(
                "next",
                new Advert("", "", 1, 1, "", true, List.of()),
                new Directory.Terms(Map.of(), true),
                "192.0.2.1",
                "next",
                0);

        assertThat(directory.find("K7P2QX").orElseThrow().line()).isEqualTo("first");
        assertThat(directory.server(Directory.idOf("next"))).isPresent();
    }

    @Test
    void anEntryCannotBeTakenByAnotherAtTheSameAddress() {
        assertThat(advertise("ann", "a", "doom", 0)).isEqualTo("K7P2QX");
        assertThat(advertise("bob", "b", "maze", 0)).isNotEqualTo("K7P2QX").matches(RoomCode::isCode);
        assertThat(directory.find("K7P2QX").orElseThrow().line()).isEqualTo("a");
        assertThat(names("maze", "1")).containsExactly("bob");
        assertThat(names("", "2")).isEmpty();
    }

    @Test
    void aDroppedServerIsUnlistedButItsCodeWaitsForIt() {
        advertise("ann", "a", "doom", 0);
        directory.dropped("a");
        assertThat(directory.find("K7P2QX")).isEmpty();
        assertThat(advertise("bob", "b", "doom", 0)).isNotEqualTo("K7P2QX");

        assertThat(advertise("ann", "again", "doom", 0)).isEqualTo("K7P2QX");
        directory.dropped("a");
        assertThat(names("", "")).containsExactlyInAnyOrder("ann", "bob");
    }

    @Test
    void anEntryExpiresUnlessItIsRenewed() {
        advertise("ann", "a", "doom", 0);
        advertise("bob", "b", "doom", 0);
        advertise("bob", "b", "doom", seconds(10));
        directory.expire(seconds(30));
        assertThat(names("", "")).hasSize(2);
        directory.expire(seconds(31));
        assertThat(names("", "")).containsExactly("bob");
        assertThat(advertise("cy", "c", "doom", seconds(31))).isEqualTo("K7P2QX");
    }

    @Test
    void oneAddressCannotFillTheLobby() {
        IntStream.range(0, 256).forEach(server -> advertise("s" + server, "line", "doom", 0));
        advertise("s0", "line", "doom", 0);
        assertThatThrownBy(() -> advertise("more", "line", "doom", 0)).hasMessageContaining("limit of 256 rooms");
    }
}
