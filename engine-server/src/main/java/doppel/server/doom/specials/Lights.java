package doppel.server.doom.specials;

import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.LightEffect;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;

/** Sets sectors' lights, and starts the effects that then run by themselves. */
final class Lights {
    private static final int STROBE_SCATTER_TICS = 8;

    private static final int BRIGHTEST = 255;

    private final Level level;
    private final Dice dice;

    Lights(Level level, Dice dice) {
        this.level = level;
        this.dice = dice;
    }

    /** Starts the effect that a sector's type names, if any. */
    void setUp(Sector sector) {
        switch (SectorSpecials.kind(sector.special())) {
            case SectorSpecials.BLINK -> sector.setLightEffect(LightEffect.BLINK, darkest(sector), 0);
            case SectorSpecials.GLOW -> sector.setLightEffect(LightEffect.GLOW, darkest(sector), 0);
            case SectorSpecials.FLICKER -> sector.setLightEffect(LightEffect.FLICKER, darkest(sector), 0);
            case SectorSpecials.FAST_STROBE, SectorSpecials.BURNING_STROBE ->
                strobe(sector, LightEffect.FAST_STROBE, dice.die(STROBE_SCATTER_TICS));
            case SectorSpecials.SLOW_STROBE -> strobe(sector, LightEffect.SLOW_STROBE, dice.die(STROBE_SCATTER_TICS));
            case SectorSpecials.FAST_STROBE_IN_STEP -> strobe(sector, LightEffect.FAST_STROBE, 1);
            case SectorSpecials.SLOW_STROBE_IN_STEP -> strobe(sector, LightEffect.SLOW_STROBE, 1);
            default -> {}
        }
    }

    /** A light with an effect keeps it, and its levels too. */
    boolean change(Sector sector, LineAction.Light light) {
        if (sector.lightEffect() == LightEffect.FADE) {
            stop(sector);
        }
        if (sector.lightEffect() == LightEffect.STEADY) {
            switch (light.kind()) {
                case SET -> sector.setLight(light.level());
                case ADD -> sector.setLight(clamp(sector.light() + light.level()));
                case BRIGHTEST_NEIGHBOUR -> sector.setLight(brightest(sector));
                case DARKEST_NEIGHBOUR -> sector.setLight(darkest(sector));
                case STROBE -> strobe(sector, LightEffect.SLOW_STROBE, dice.die(STROBE_SCATTER_TICS));
            }
        }
        return true;
    }

    /** Replaces any effect that the light has. */
    boolean start(Sector sector, LineAction.LightShow show) {
        stop(sector);
        int tic = level.world().tic();
        int dark = clamp(show.dark());
        switch (show.kind()) {
            case FADE -> sector.setLightEffect(LightEffect.FADE, sector.light(), tic);
            case GLOW -> sector.setLightEffect(LightEffect.TIMED_GLOW, dark, tic);
            case FLICKER -> sector.setLightEffect(LightEffect.BLINK, dark, tic);
            case STROBE -> sector.setLightEffect(LightEffect.TIMED_STROBE, dark, tic);
            case DOOM_STROBE -> strobe(sector, LightEffect.TIMED_STROBE, 0);
            case STOP -> {}
        }
        if (show.kind() != LineAction.LightShow.Kind.STOP && show.kind() != LineAction.LightShow.Kind.DOOM_STROBE) {
            sector.setLight(clamp(show.bright()));
        }
        sector.setLightPace(show.tics(), show.darkTics());
        return true;
    }

    /** Holds a light where its effect has brought it. */
    private void stop(Sector sector) {
        sector.setLight(sector.lightAt(level.world().tic()));
        sector.setLightEffect(LightEffect.STEADY, 0, 0);
    }

    private static int clamp(int light) {
        return Math.max(0, Math.min(BRIGHTEST, light));
    }

    /** Lights the sectors with a door's tag between their darkest and brightest neighbours, by how far it is open. */
    void followDoor(Line door, long gap, long fullGap) {
        for (Sector sector : level.sectorsTagged(door.tag())) {
            int dark = darkest(sector);
            long gain = fullGap <= 0 ? 0 : (brightest(sector) - dark) * Math.max(0, Math.min(gap, fullGap)) / fullGap;
            sector.setLight(dark + (int) gain);
        }
    }

    /** One with no darker neighbour goes out altogether. */
    private void strobe(Sector sector, LightEffect effect, int delayTics) {
        int dark = darkest(sector);
        sector.setLightEffect(
                effect, dark == sector.light() ? 0 : dark, level.world().tic() + delayTics);
    }

    private int darkest(Sector sector) {
        return level.neighbours(sector).mapToInt(Sector::light).reduce(sector.light(), Math::min);
    }

    private int brightest(Sector sector) {
        return level.neighbours(sector).mapToInt(Sector::light).reduce(0, Math::max);
    }
}
