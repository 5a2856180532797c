package doppel.server.doom.match;

import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.game.Stage;

/** What is different in a game that nobody else can join, and what changes once they can. */
public final class SoloPlay {
    private final DoomWorld doom;
    private final Match match;
    private final EventEmitter emitter;
    private final Stage stage;

    public SoloPlay(DoomWorld doom, EventEmitter emitter, Stage stage) {
        this.doom = doom;
        this.match = doom.match();
        this.emitter = emitter;
        this.stage = stage;
    }

    /** A map for one may shut the way behind its player, so a new life needs the map as it was. */
    public boolean restartsOnDeath() {
        return match.has(DoomOptions.ALONE)
                && !match.has(DoomOptions.SOLO_RESPAWN)
                && match.mode().equals(Mode.COOP);
    }

    /** Goes back to the last save from before a player's death, or else to the start of the map, with a pistol. */
    public void retry(Player dead) {
        stage.retry(match.map(), dead.deathTic());
    }

    /** Makes it a game with others. This map's things are in place already, so it tells the players what will change. */
    public void end() {
        if (!match.has(DoomOptions.ALONE)) {
            return;
        }
        DoomOptions shared = DoomOptions.of(Mode.COOP).withOthers();
        match.options().set(DoomOptions.ALONE, shared);
        if (!match.has(DoomOptions.MULTIPLAYER_THINGS)) {
            match.options().set(DoomOptions.MULTIPLAYER_THINGS, shared);
            doom.agenda()
                    .setChosen(doom.agenda()
                            .chosen()
                            .over(match.options().unusual())
                            .with(DoomOptions.MULTIPLAYER_THINGS, true));
            if (!match.has(ModeTrait.RIVALS)) {
                doom.players().forEach(player -> emitter.message(player, "OPENEDMIDWAY", Sounds.NONE));
            }
        }
    }
}
