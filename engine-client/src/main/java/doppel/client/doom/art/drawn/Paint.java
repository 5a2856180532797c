package doppel.client.doom.art.drawn;

/** A colour and how it takes light, written {@code ramp:percent} or {@code ramp:percent:finish}. */
record Paint(Ramp ramp, float level, Finish finish) {
    enum Finish {
        MATTE,
        /** With a highlight. */
        SHINY,
        /** Mottled, as hide and stone are. */
        ROUGH,
        /** Unshaded, like a lamp. */
        LIT,
        /** Hottest in the middle, with a ragged rim. */
        FLAME
    }

    static Paint parse(String word, Words where) {
        String[] parts = word.split(":", -1);
        if (parts.length < 2 || parts.length > 3) {
            throw where.error("\"" + word + "\" is not a paint");
        }
        return new Paint(
                where.choice(Ramp.class, parts[0]),
                where.toNumber(parts[1]) / 100,
                parts.length == 3 ? where.choice(Finish.class, parts[2]) : Finish.MATTE);
    }
}
