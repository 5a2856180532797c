package doppel.server.doom.cheats;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.wad.MapNames;
import doppel.common.doom.world.Cheat;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerExtras;
import doppel.common.doom.world.Thing;
import doppel.common.text.PlainText;
import doppel.server.doom.items.Inventory;
import doppel.server.doom.match.MapOrder;
import doppel.server.doom.match.Requests;
import doppel.server.game.Stage;
import java.util.List;
import java.util.Locale;

/** Grants each {@link Cheat} where they are allowed, marks the match, and tells the others. */
public final class Cheats {

    private static final List<String> REVEALED = List.of(
            "The map shows what you have seen", "The map shows every line", "The map shows every line and thing");

    private final DoomWorld doom;
    private final Match match;
    private final Gifts gifts;
    private final MapOrder mapOrder;
    private final Stage stage;

    public Cheats(DoomWorld doom, Inventory inventory, MapOrder mapOrder, Stage stage, Requests requests) {
        this.doom = doom;
        this.match = doom.match();
        this.gifts = new Gifts(doom.definitions(), inventory, !isEpisodic());
        this.mapOrder = mapOrder;
        this.stage = stage;
        for (Cheat cheat : Cheat.values()) {
            requests.on(cheat.verb(), (player, argument) -> grant(cheat, player, argument));
        }
    }

    private boolean isEpisodic() {
        return MapNames.hasEpisode(match.map());
    }

    private void grant(Cheat cheat, Player player, String argument) {
        Thing body = player.body();
        if (!match.allowsCheats()) {
            throw new DoppelException("The host has not allowed cheats");
        }
        if (body == null || player.isSpectator()) {
            throw new DoppelException("Spectators cannot cheat");
        }
        if (cheat != Cheat.WARP && (player.isDead() || !match.isPlaying())) {
            throw new DoppelException("That cheat needs you alive and on a map");
        }
        String outcome = switch (cheat) {
            case GOD -> toggleGod(player, body);
            case NOCLIP -> toggleNoclip(player, body);
            case GIVE -> gifts.give(player, body, argument);
            case REVEAL -> reveal(player.extras());
            case WARP -> warp(argument);
        };
        match.setFigure(Match.Figure.CHEATED, 1);
        for (Player each : doom.players()) {
            String news = each.equals(player) ? outcome : player.name() + " cheats: " + cheat.verb();
            stage.tell(each.seat(), new MessageEvent(news, Sounds.NONE).toEvent());
        }
    }

    private String toggleGod(Player player, Thing body) {
        boolean on = !player.extras().isGod();
        player.extras().setGod(on);
        if (on) {
            body.setHealth(Math.max(1, doom.definitions().misc(Misc.GOD_MODE_HEALTH)));
        }
        return on ? "God mode on" : "God mode off";
    }

    private static String toggleNoclip(Player player, Thing body) {
        player.extras().setNoclip(!player.extras().hasNoclip());
        flag(player, body);
        return player.extras().hasNoclip() ? "Noclip on" : "Noclip off";
    }

    private static void flag(Player player, Thing body) {
        body.setFlag(Flags.NOCLIP, player.extras().hasNoclip() || body.def().has(Flags.NOCLIP));
    }

    private static String reveal(PlayerExtras extras) {
        extras.setRevealed(Math.floorMod(extras.revealed() + 1, REVEALED.size()));
        return REVEALED.get(extras.revealed());
    }

    /** Takes a name or numbers: 12 is MAP12, or E1M2 from a map of an episode. */
    private String warp(String where) {
        String map = where.replace(" ", "").toUpperCase(Locale.ROOT);
        if (map.isEmpty()) {
            throw new DoppelException("Name a map to warp to");
        }
        if (isEpisodic() && map.matches("\\d\\d")) {
            map = MapNames.of(map.charAt(0) - '0', map.charAt(1) - '0');
        } else if (map.matches("\\d{1,9}")) {
            map = MapNames.of(Integer.parseInt(map));
        }
        if (!mapOrder.has(map)) {
            throw new DoppelException("There is no map " + PlainText.line(map, Limits.NAME_CHARACTERS));
        }
        stage.travel(map);
        return "Warping to " + map;
    }

    /** Gives noclip to each new body of a player who has it, and ends lasting cheats at death or once not allowed. */
    public void tic() {
        for (int slot = 0; match.isCheated() && slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            Thing body = player.isPlaying() ? player.body() : null;
            if (body != null) {
                if (!match.allowsCheats() || player.isDead()) {
                    player.extras().setGod(false);
                    player.extras().setNoclip(false);
                }
                if (!match.allowsCheats()) {
                    player.extras().setRevealed(0);
                }
                flag(player, body);
            }
        }
    }
}
