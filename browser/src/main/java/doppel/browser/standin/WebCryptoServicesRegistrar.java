package doppel.browser.standin;

import org.bouncycastle.crypto.CryptoServiceProperties;

/** Bouncy Castle's own reads system properties and sets up big numbers, to hold ciphers to limits that nobody sets here. */
public final class WebCryptoServicesRegistrar {
    private WebCryptoServicesRegistrar() {}

    public static void checkConstraints(CryptoServiceProperties service) {}
}
