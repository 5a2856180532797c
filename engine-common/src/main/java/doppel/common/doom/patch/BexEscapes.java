package doppel.common.doom.patch;

/** Backslashes in the values of [STRINGS]. */
final class BexEscapes {
    private BexEscapes() {}

    static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n");
    }

    static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        boolean escaped = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (escaped) {
                plain.append(c == 'n' || c == 'N' ? '\n' : c);
            } else if (c != '\\') {
                plain.append(c);
            }
            escaped = !escaped && c == '\\';
        }
        return plain.toString();
    }

    /** Whether the line ends in a backslash that no other escapes, and so goes on in the next. */
    static boolean continues(String line) {
        int start = line.length();
        while (start > 0 && line.charAt(start - 1) == '\\') {
            start--;
        }
        return (line.length() - start) % 2 == 1;
    }
}
