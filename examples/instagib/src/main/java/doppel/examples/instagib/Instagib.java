package doppel.examples.instagib;

import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugin.Registry;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Deathmatch with no items, in which every hit kills. It also keeps each player's streak. */
public final class Instagib implements Plugin, GameListener {
    private static final int DEADLY = 500;
    private static final int NOTEWORTHY = 5;

    @Override
    public void install(Registry registry) {
        Map<String, String> options = Map.of("no-monsters", "on", "no-exit", "on", "frag-limit", "30");
        registry.addMode("instagib", "Instagib", "deathmatch", options, this);
        registry.addMode("team-instagib", "Team instagib", "team", options, this);
        registry.addChatCommand(
                "streak", "your frags since you died", (match, player, none) -> describe(match, player));
        registry.addConsoleCommand(
                "streaks",
                "everyone's frags since they died",
                (match, none) -> match.players().stream()
                        .map(player -> describe(match, player))
                        .collect(Collectors.joining("\n")));
    }

    @Override
    public boolean places(int editorNumber, boolean isItem) {
        return !isItem;
    }

    @Override
    public void spawned(LiveMatch match, LivePlayer player) {
        player.arm("shotgun", true);
    }

    @Override
    public int damage(LiveMatch match, LivePlayer victim, @Nullable LivePlayer attacker, int amount) {
        return attacker == null ? amount : DEADLY;
    }

    @Override
    public void died(LiveMatch match, LivePlayer victim, @Nullable LivePlayer killer) {
        match.setNote(key(victim), "");
        if (killer != null && !killer.equals(victim)) {
            killer.arm("shotgun", true);
            int streak = streak(match, killer) + 1;
            match.setNote(key(killer), String.valueOf(streak));
            if (streak % NOTEWORTHY == 0) {
                match.say(describe(match, killer));
            }
        }
    }

    private static String describe(LiveMatch match, LivePlayer player) {
        return player.name() + " has " + streak(match, player) + " in a row";
    }

    /** It is kept in a note and not in a field, so that saves and standbys have it too. */
    private static int streak(LiveMatch match, LivePlayer player) {
        return Integer.parseInt("0" + match.note(key(player)));
    }

    private static String key(LivePlayer player) {
        return "streak " + player.name().replace("=", "%3D");
    }
}
