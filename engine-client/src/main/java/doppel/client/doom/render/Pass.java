package doppel.client.doom.render;

/** The kinds of surface, in the order in which they are drawn. */
enum Pass {
    SOLID("solid.frag"),
    /** A wall with no texture, over which Doom's floors and ceilings spill. */
    FLOOD("flood.frag"),
    SKY("sky.frag"),
    /** A flood that hides nothing: it only fills what would be a hole. */
    BACKDROP("flood.frag"),
    SKY_BACKDROP("sky.frag"),
    /** Has clear pixels. Discarding them is slow on every driver, so these stand apart from the solid ones. */
    MASKED("masked.frag"),
    BLENDED("blended.frag");

    final String fragmentShader;

    Pass(String fragmentShader) {
        this.fragmentShader = fragmentShader;
    }

    boolean isBehindAll() {
        return this == BACKDROP || this == SKY_BACKDROP;
    }
}
