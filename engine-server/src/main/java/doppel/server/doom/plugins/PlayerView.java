package doppel.server.doom.plugins;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.state.Chat;
import doppel.common.text.PlainText;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugin.Position;
import java.util.Optional;

/** A player as a plug-in sees them. */
record PlayerView(Player player, MatchView match) implements LivePlayer {
    @Override
    public String name() {
        return player.name();
    }

    @Override
    public String team() {
        return player.team() == Team.NONE ? "" : player.team().label();
    }

    @Override
    public boolean isSpectator() {
        return player.isSpectator();
    }

    @Override
    public String side() {
        return player.side();
    }

    @Override
    public boolean isConnected() {
        return !player.is(Player.Status.ABSENT);
    }

    @Override
    public Optional<Position> position() {
        return Optional.ofNullable(player.body()).map(body -> MatchView.positionOf(body.x(), body.y()));
    }

    @Override
    public int lives() {
        return player.livesLeft();
    }

    @Override
    public boolean isOut() {
        return player.isOut();
    }

    @Override
    public int health() {
        return player.health();
    }

    @Override
    public void setHealth(int health) {
        Thing body = player.body();
        if (body != null && !player.isDead()) {
            body.setHealth(Math.max(1, health));
        }
    }

    @Override
    public int frags() {
        return player.score(Player.Score.FRAGS);
    }

    @Override
    public void addFrags(int frags) {
        player.addFrags(frags);
    }

    @Override
    public int points() {
        return player.extras().points();
    }

    @Override
    public void addPoints(int points) {
        player.extras().setPoints(points() + points);
    }

    @Override
    public void arm(String name, boolean alone) {
        Weapon weapon = Weapon.named(name)
                .orElseThrow(() -> new DoppelException("there is no weapon called " + PlainText.quote(name)));
        if (player.isDead() || player.isSpectator()) {
            return;
        }
        player.setWeapons((alone ? 0 : player.weapons()) | weapon.bit());
        Ammo kind = match.doom.definitions().weapon(weapon).ammo();
        if (kind != null) {
            player.setAmmo(kind, player.maxAmmo(kind));
        }
        if (alone && player.weapon() != weapon) {
            player.setWeapon(weapon);
            player.setNextWeapon(null);
            match.parts().weapons().draw(player);
        }
    }

    @Override
    public void tell(String text) {
        match.stage.tell(player.seat(), new Chat("", MatchView.line(text)).toEvent());
    }

    @Override
    public String note(String key) {
        return match.notes.read(player.seat(), key);
    }

    @Override
    public void setNote(String key, String text) {
        match.notes.write(player.seat(), key, text);
    }
}
