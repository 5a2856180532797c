package doppel.server.doom.plugins;

import doppel.common.Limits;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.weapons.WeaponCycle;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.option.GameOption;
import doppel.common.option.OptionType;
import doppel.common.state.Chat;
import doppel.common.text.PlainText;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.game.Stage;
import java.util.Locale;

/** A player as a plug-in sees them. */
record PlayerView(Player player, DoomWorld doom, WeaponCycle weapons, Stage stage) implements LivePlayer {
    private static final GameOption<Weapon> WEAPON = GameOption.of(
            "weapon",
            "Weapon",
            OptionType.choice(
                    "",
                    Weapon.ALL,
                    weapon -> weapon.name().toLowerCase(Locale.ROOT).replace('_', '-')),
            Weapon.PISTOL,
            GameOption.Effect.NOW,
            "");

    @Override
    public String name() {
        return player.name();
    }

    @Override
    public String team() {
        return player.team() == Team.NONE ? "" : player.team().name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean isSpectator() {
        return player.isSpectator();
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
        player.addScore(Player.Score.FRAGS, frags);
        if (!doom.match().hasPoints()) {
            doom.match().addScore(player.team(), frags);
        }
    }

    @Override
    public void arm(String name, boolean alone) {
        Weapon weapon = WEAPON.parse(name);
        if (player.isDead() || player.isSpectator()) {
            return;
        }
        player.setWeapons((alone ? 0 : player.weapons()) | weapon.bit());
        Ammo kind = doom.definitions().weapon(weapon).ammo();
        if (kind != null) {
            player.setAmmo(kind, player.maxAmmo(kind));
        }
        if (alone && player.weapon() != weapon) {
            player.setWeapon(weapon);
            player.setNextWeapon(null);
            weapons.draw(player);
        }
    }

    @Override
    public void tell(String text) {
        stage.tell(player.seat(), new Chat("", PlainText.line(text, Limits.CHAT_CHARACTERS)).toEvent());
    }
}
