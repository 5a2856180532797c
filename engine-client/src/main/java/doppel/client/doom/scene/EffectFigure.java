package doppel.client.doom.scene;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.EffectEvent;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;

/** A puff, a spurt of blood or a fog, which plays from the moment that word of it arrives. */
final class EffectFigure extends Figure {
    private final EffectEvent effect;
    private final double startTic;

    EffectFigure(Scene scene, EffectEvent effect) {
        super(scene);
        this.effect = effect;
        startTic = scene.viewTic();
        x = Fixed.toDouble(effect.x());
        y = Fixed.toDouble(effect.y());
        z = Fixed.toDouble(effect.z());
    }

    @Override
    public int flags() {
        return Flags.NOGRAVITY | scene.doom().definitions().thing(effect.type()).flags();
    }

    @Override
    public int colour() {
        return 0;
    }

    @Override
    public int reference() {
        return Reference.NONE;
    }

    @Override
    int frameAt(int tic) {
        return scene.doom().definitions().animations().frameAt(effect.frame(), tic - (int) Math.floor(startTic));
    }

    @Override
    boolean advance() {
        double age = scene.viewTic() - startTic;
        z = Fixed.toDouble(effect.z()) + effect.rise(Math.max(0, age));
        return Math.abs(age) < EffectEvent.MAX_TICS && frameAt((int) Math.floor(scene.viewTic())) != 0;
    }
}
