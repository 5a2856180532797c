package doppel.common.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Needs;
import doppel.common.link.Address;
import doppel.common.link.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** OpenSSL is the other opinion on what a certificate is and what its pin is. */
class CertificateTest {
    @TempDir
    Path folder;

    private String openssl(String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(Needs.program("openssl").toString()));
        command.addAll(List.of(arguments.split(" ")));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    private String pinOfKey(String file) throws IOException {
        openssl("pkey -in " + file + " -pubout -outform DER -out public.der");
        return openssl("dgst -sha256 -r public.der").substring(0, 64);
    }

    @Test
    void ownCertificateIsValidPrivateAndKept() throws IOException {
        Path file = folder.resolve("own.pem");
        String pin = Certificate.own(file).pin();
        assertThat(openssl("verify -check_ss_sig -CAfile own.pem own.pem")).contains("OK");
        assertThat(pin)
                .isEqualTo(pinOfKey("own.pem"))
                .isEqualTo(Certificate.own(file).pin());
        assertThat(Files.getPosixFilePermissions(file))
                .allMatch(permission -> permission.name().startsWith("OWNER"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rsa:2048", "ec -pkeyopt ec_paramgen_curve:P-384", "ed25519"})
    void givenCertificateServesTls(String kind) throws IOException {
        openssl("req -x509 -nodes -subj /CN=test -keyout key.pem -out cert.pem -newkey " + kind);
        ConnectionGate gate =
                ConnectionGate.tls(Certificate.read(folder.resolve("cert.pem"), folder.resolve("key.pem")));
        try (Network network = new Network()) {
            Address address = network.listen(Links.LOOPBACK, gate, link -> {
                        link.send(new byte[] {7});
                        link.close();
                    })
                    .address();
            try (Link link = network.connect(address, ServerTrust.pinned(pinOfKey("key.pem")))) {
                assertThat(Links.next(link)).containsExactly(7);
            }
        }
    }

    @Test
    void wrongFilesAreNamed() throws IOException {
        Path first = folder.resolve("first.pem");
        Path second = folder.resolve("second.pem");
        Certificate.own(first);
        Certificate.own(second);
        openssl("ec -in first.pem -out old.pem");
        Path old = folder.resolve("old.pem");
        assertThatThrownBy(() -> Certificate.read(first, second))
                .hasMessageContaining("second.pem does not hold the key");
        assertThatThrownBy(() -> Certificate.read(first, old)).hasMessageContaining("openssl pkcs8");
        assertThatThrownBy(() -> Certificate.read(old, first))
                .hasMessageContaining("old.pem holds no \"BEGIN CERTIFICATE\"");
    }
}
