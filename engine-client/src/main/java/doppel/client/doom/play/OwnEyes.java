package doppel.client.doom.play;

import doppel.client.connection.Client;
import doppel.client.doom.scene.DeathCamera;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.Soundtrack;
import doppel.client.doom.view.Bob;
import doppel.client.doom.view.Director;
import doppel.client.doom.view.PlayerEyes;
import doppel.client.doom.view.Shot;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.physics.PlayerPredictor.Pose;
import doppel.common.doom.physics.PlayerState;
import doppel.common.doom.weapons.WeaponPreview;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent;
import doppel.common.game.Pilot;
import doppel.common.math.Angles;
import doppel.common.state.Command;
import doppel.common.state.Event;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The player at this window, in one world: steers by their hands, and shows the predicted outcome at once. */
final class OwnEyes implements Pilot, Director, PlayerPredictor.Effects {
    private final Client client;
    private final PlayerPredictor predictor;
    private final Shot shot;
    private final CommandMaker commands;
    private final Soundtrack soundtrack;
    private final PlayerEyes unpredicted;
    private final Bob bob;
    private final EyeSmoother smoother = new EyeSmoother();
    private final DeathCamera gaze = new DeathCamera();
    private @Nullable WeaponPreview weapon;
    private int latestTic;

    OwnEyes(Client client, PlayerPredictor predictor, Shot shot, CommandMaker commands, ScreenContext context) {
        this.client = client;
        this.predictor = predictor;
        this.shot = shot;
        this.commands = commands;
        soundtrack = context.soundtrack();
        unpredicted = new PlayerEyes(context.settings(), client.mirror().seat());
        bob = new Bob(context.settings());
        predictor.showEffectsWith(this);
    }

    @Nullable
    Player player() {
        return shot.doom().playerIn(client.mirror().seat());
    }

    /** Takes in this frame's looking, before any command that is due is made. */
    void look(double seconds) {
        commands.look(seconds, predictor.current().pitch());
        boolean running =
                shot.doom().match().isPlaying() && !client.mirror().moment().paused();
        if (!running || !predictor.state().canSteer() || isRiding()) {
            commands.holdStill();
        } else if (predictor.state().maxPitch() == 0) {
            commands.holdLevel();
        }
    }

    private boolean isFollowing() {
        Player player = player();
        return player != null && shot.doom().viewOf(player) != null;
    }

    /** A spectator who follows someone leaves their own camera where it was. */
    private boolean isRiding() {
        Player player = player();
        return player != null && player.isSpectator() && isFollowing();
    }

    @Override
    public int[] steer() {
        noteCorrection();
        Player player = player();
        int[] values = commands.next(player != null && player.isSpectator());
        return isRiding() ? Controls.none() : values;
    }

    @Override
    public void issued(Command command) {
        latestTic = command.tic();
        Player player = player();
        if (player == null || !predictor.hasBody()) {
            return;
        }
        smoother.stepped(predictor.previous(), predictor.current());
        if (weapon == null) {
            weapon = new WeaponPreview(shot.doom(), player);
        }
        soundtrack.playPredicted(weapon.step(command), SoundEvent.Channel.WEAPON);
    }

    private void noteCorrection() {
        if (predictor.hasBody()) {
            smoother.revised(predictor.current());
        }
    }

    /** Whether an event is the server's word of a sound that was played here already. */
    boolean isEcho(SoundEvent sound) {
        return weapon != null && weapon.isEcho(sound);
    }

    @Override
    public double planeTic(double viewTic) {
        return isFollowing() ? viewTic : client.predictedTic();
    }

    @Override
    public void aim(Shot aimed, double seconds) {
        Player player = player();
        if (player == null || !predictor.hasBody() || !aimed.equals(shot) || isFollowing()) {
            unpredicted.aim(aimed, seconds);
            return;
        }
        noteCorrection();
        double tic = client.predictedTic();
        shot.lookThrough(player, Math.max(shot.tic(), shot.doom().tic()));
        if (weapon != null && !player.isSpectator()) {
            shot.viewer().showWeapon(weapon.frameAt(latestTic), weapon.flashAt(latestTic));
        }
        boolean walks = predictor.state().isGrounded() && !player.isSpectator() && !player.isDead();
        PlayerState state = predictor.state();
        bob.advance(shot, walks ? state.momentumX() : 0, walks ? state.momentumY() : 0, tic, seconds);
        Vector3d eye = smoother.advance(Math.max(0, Math.min(1, tic - (latestTic - 1))), seconds);
        double z = player.isSpectator() ? eye.z : Bob.confine(shot, eye.x, eye.y, eye.z + bob.lift(tic));
        double pitch = Angles.toRadians(predictor.current().pitch()) + commands.unsentTilt();
        double yaw = gaze.yaw(shot.scene(), player, smoother.yaw() + commands.unsentTurn());
        shot.camera().place(eye.x, eye.y, z).look(yaw, pitch);
    }

    @Override
    public void teleported(Pose from, Pose to) {
        int ahead = 20;
        showFog(from.x(), from.y(), from.z());
        showFog(to.x() + ahead * Angles.cosine(to.angle()), to.y() + ahead * Angles.sine(to.angle()), to.z());
        soundtrack.playPredicted(Sounds.TELEPORT, SoundEvent.Channel.EVERYWHERE);
    }

    private void showFog(int x, int y, int z) {
        int frame = shot.doom().definitions().thing(Types.TELEPORT_FOG).spawnFrame();
        shot.scene().event(EffectEvent.write(new Event(EffectEvent.LAYOUT), Types.TELEPORT_FOG, frame, x, y, z));
    }

    @Override
    public void landed() {
        soundtrack.playPredicted(Sounds.OOF, SoundEvent.Channel.VOICE);
    }
}
