package doppel.client.doom.render;

/** How a surface is coloured. Mutable, so that frames allocate nothing. */
final class SurfacePaint {
    /** The light step at which distance makes no difference. */
    static final int FULL_BRIGHT = 15;
    /** The opacity of Boom's translucent walls and things. */
    static final float TRANSLUCENT = 0.66f;
    /** In place of an opacity, for a spectre. */
    static final float SHIMMERING = 0;

    Pass pass = Pass.SOLID;
    Tile tile;
    /** A sixteenth of Doom's light level. */
    int lightStep;
    /** Whether it is a floor or a ceiling, whose light falls off sooner than that of what stands upright. */
    boolean level;
    /** What the pass's shader calls its extra value. */
    float extra;

    SurfacePaint(Tile tile) {
        this.tile = tile;
    }

    static int lightStep(int level) {
        return level >> 4;
    }

    void set(Pass pass, Tile tile, int lightStep, float extra) {
        this.pass = pass;
        this.tile = tile;
        this.lightStep = lightStep;
        this.extra = extra;
    }
}
