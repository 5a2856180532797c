package doppel.common.doom.wad;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;

/** One text, as different editors would save it. */
public final class Editors {
    private Editors() {}

    public static Map<String, byte[]> variantsOf(String text) {
        String windows = text.replace("\n", "\r\n");
        Map<String, byte[]> variants = new TreeMap<>(Map.of(
                "UTF-8", text.getBytes(UTF_8),
                "CRLF", windows.getBytes(UTF_8),
                "CR", text.replace('\n', '\r').getBytes(UTF_8),
                "byte-order mark", ("\ufeff" + windows).getBytes(UTF_8),
                "UTF-16", ("\ufeff" + windows).getBytes(StandardCharsets.UTF_16LE),
                "Latin-1", text.getBytes(StandardCharsets.ISO_8859_1),
                "tabs", text.replace(" = ", "\t=\t").getBytes(UTF_8),
                "trailing spaces", text.replace("\n", "  \n").getBytes(UTF_8),
                "no last newline", text.stripTrailing().getBytes(UTF_8),
                "DOS end of file", (windows + "\u001a").getBytes(UTF_8)));
        variants.put("no-break spaces", text.replace(" = ", "\u00a0=\u00a0").getBytes(UTF_8));
        return variants;
    }
}
