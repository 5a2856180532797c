package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.cli.Doppel;
import doppel.cli.process.Home;
import doppel.client.finding.Downloads;
import doppel.client.finding.RemoteServer;
import doppel.common.Limits;
import doppel.common.Needs;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.link.Address;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Links;
import doppel.common.wire.Bytes;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A client finds the server's files by hash, or fetches them, and keeps nothing that is not what was announced. */
class DownloadTest {
    private static final byte[] WAD =
            new WadBuilder().lump("FILLER", new byte[300_000]).bytes();

    @RegisterExtension
    final Party party = new Party();

    @TempDir
    Path folder;

    private Daemon serve(Object... flags) throws IOException {
        Path wad = Files.write(Files.createDirectories(folder.resolve("server")).resolve("Extra.wad"), WAD);
        return Daemon.serve(
                folder.resolve("server"),
                Stream.concat(Stream.of("--file", wad), Stream.of(flags)).toArray());
    }

    private Doppel.Result bots(Daemon server, Object... flags) {
        return new Doppel(folder.resolve("player"))
                .run(Stream.concat(Stream.of("bots", server.address, "--seconds", 0), Stream.of(flags))
                        .toArray());
    }

    private List<Path> kept() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !file.startsWith(folder.resolve("server"))
                            && file.toString().matches(".*\\.(wad|tmp)"))
                    .toList();
        }
    }

    @Test
    void aFileIsFetchedOnlyWithConsentAndThePasswordAndOnlyOnce() throws IOException {
        try (Daemon server = serve("--password", "x")) {
            assertThat(bots(server, "--password", "x").status()).isZero();
            assertThat(bots(server, "--download").err()).contains("needs a password");
            assertThat(bots(server, "--password", "x", "--download", "--max-download", 0)
                            .err())
                    .contains("over the limit of 0 MiB");
            assertThat(kept()).isEmpty();

            assertThat(bots(server, "--password", "x", "--download").err()).contains("Extra.wad: 100%");
            assertThat(kept())
                    .singleElement()
                    .satisfies(file -> assertThat(file).hasBinaryContent(WAD));
            assertThat(bots(server, "--password", "x", "--download").err()).isEmpty();
        }
    }

    @Test
    void theRightFileUnderAnotherNameIsFound() throws IOException {
        Files.write(Files.createDirectories(folder.resolve("player/wads")).resolve("RENAMED.WAD"), WAD);
        try (Daemon server = serve()) {
            Doppel.Result result = bots(server, "--download");
            assertThat(result.status()).isZero();
            assertThat(result.err()).isEmpty();
        }
    }

    @Test
    void aClientWithAnotherIwadJoinsWithANoteAndCannotFetchTheServers() throws IOException {
        Needs.iwad("freedoom2.wad");
        Path iwad = Files.write(
                Files.createDirectories(folder.resolve("server")).resolve("doom2.wad"),
                WadBuilder.iwad().lump("ONLYHERE", "makes its hash its own").bytes());
        try (Daemon server = serve("--iwad", iwad, "--file", Needs.iwad("freedm.wad"))) {
            Setting setting = party.join(server.address, "Ann").mirror().setting();
            assertThat(Home.at(folder.resolve("player"))
                            .library()
                            .find(setting.content(), setting.map())
                            .notes())
                    .anyMatch(note -> note.matches("doom2.wad is not on this machine; the art differs.*Freedoom.*"));

            Service.FileList list = party.remote(server.address).files("", "");
            assertThat(list.offered())
                    .extracting(place -> setting.content().get(place).name())
                    .containsExactly("Extra.wad");
            for (ContentFile base :
                    setting.content().stream().filter(ContentFile::base).toList()) {
                ContentFile disguised = new ContentFile(base.name(), base.size(), base.sha256(), false);
                assertThatThrownBy(() -> fetch(party.remote(server.address), disguised))
                        .hasMessageContaining("does not offer that file");
            }
        }
    }

    @Test
    void freedoomIsOfferedUnlessTheOperatorSaysNo() throws IOException {
        Path iwad = Needs.iwad("freedm.wad");
        try (Daemon server = Daemon.of(folder, "serve --no-lan --autosave 0", "--iwad", iwad)) {
            assertThat(party.remote(server.address).files("", "").offered()).containsExactly(0);
        }
        try (Daemon server = Daemon.of(folder, "serve --no-lan --autosave 0 --no-free-iwad", "--iwad", iwad)) {
            assertThat(party.remote(server.address).files("", "").offered()).isEmpty();
        }
    }

    @Test
    void aGuestWithNoIwadFetchesAFreeOne() throws IOException {
        byte[] free = WadBuilder.iwad()
                .lump("FREEDOOM", "")
                .map("MAP01", MapLumps.ofSample())
                .bytes();
        Path iwad =
                Files.write(Files.createDirectories(folder.resolve("server")).resolve("freedoom2.wad"), free);
        try (Daemon server = serve("--iwad", iwad)) {
            assertThat(bots(server, "--download").err()).contains("freedoom2.wad: 100%");
            assertThat(kept()).anySatisfy(file -> assertThat(file).hasBinaryContent(free));
            assertThat(bots(server, "--download").err()).isEmpty();
        }
    }

    @Test
    void aNameDoesNotGrowAsItsFilePassesFromHostToHost() {
        Downloads downloads = new Downloads(folder, Limits.WAD_BYTES);
        String hash = HexFormat.of().formatHex(Bytes.sha256(WAD));
        Path first = downloads.keep(new ContentFile("Extra.wad", WAD.length, hash, false), WAD);
        ContentFile passedOn = new ContentFile(first.getFileName().toString(), WAD.length, hash, false);
        assertThat(downloads.keep(passedOn, WAD)).isEqualTo(first);
    }

    @Test
    void anOperatorMayOfferNothing() throws IOException {
        try (Daemon server = serve("--no-downloads")) {
            assertThat(bots(server, "--download").err())
                    .contains("Extra.wad was not downloaded: the server does not offer it");
        }
    }

    private void fetch(RemoteServer server, ContentFile file) {
        new Downloads(folder.resolve("player/wads"), Limits.WAD_BYTES).fetch(server, "", "", file, bytes -> {});
    }

    /** A server that says its lines whatever it is asked, and hangs up. */
    private RemoteServer liar(byte[]... pieces) {
        Address address = party.network
                .listen(Links.LOOPBACK, ConnectionGate.plain(), link -> {
                    link.send(new Packet.Challenge(new byte[24], new byte[0]).encode());
                    link.send(new Service.FileList(Setting.NONE, List.of()).encode());
                    Arrays.stream(pieces).forEach(piece -> link.send(new Service.Piece(piece).encode()));
                    link.close();
                })
                .address();
        return party.remote(address);
    }

    private static ContentFile announced(String name) {
        return new ContentFile(name, WAD.length, HexFormat.of().formatHex(Bytes.sha256(WAD)), false);
    }

    @Test
    void aBadDownloadLeavesNothingAndSaysWhy() throws IOException {
        byte[] page = "<html>404 Not Found</html>".getBytes(UTF_8);
        byte[] end = {};
        assertThatThrownBy(() -> fetch(liar(page, end), announced("x.wad")))
                .hasMessage("x.wad was not downloaded: what the server sent is a web page");
        assertThatThrownBy(() -> fetch(liar(new byte[WAD.length], end), announced("x.wad")))
                .hasMessageContaining("its SHA-256 is not the one announced");
        assertThatThrownBy(() -> fetch(liar(Arrays.copyOf(WAD, 1000)), announced("x.wad")))
                .hasMessageContaining("cut short after 1000 of");
        assertThatThrownBy(() -> fetch(liar(WAD, page, end), announced("x.wad")))
                .hasMessageContaining("more than its");
        for (String name : List.of("../x.wad", "..\\x.wad", "/tmp/x.wad", "C:x.wad", "..", ".hidden.wad", "")) {
            assertThatThrownBy(() -> fetch(liar(WAD, end), announced(name)))
                    .hasMessageContaining("its name is not that of a plain file");
        }
        assertThat(kept()).isEmpty();

        fetch(liar(WAD, end), announced("x.wad"));
        assertThat(kept()).hasSize(1);
    }
}
