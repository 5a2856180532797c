package doppel.examples.instagib;

import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugin.Registry;
import doppel.server.doom.plugin.Trait;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Deathmatch with no items, in which every hit kills. It also keeps each player's streak. */
public final class Instagib implements Plugin, GameMode {
    private static final int DEADLY = 500;
    private static final int NOTEWORTHY = 5;
    private static final String STREAK = "streak";

    @Override
    public void install(Registry registry) {
        Map<String, String> options = Map.of("no-monsters", "on", "no-exit", "on", "frag-limit", "30");
        registry.addMode("instagib", "Instagib", Set.of(), options, this);
        registry.addMode("team-instagib", "Team instagib", Set.of(Trait.TEAMS), options, this);
        registry.addChatCommand("streak", "your frags since you died", (match, player, none) -> describe(player));
        registry.addConsoleCommand(
                "streaks",
                "everyone's frags since they died",
                (match, none) -> match.players().stream()
                        .filter(LivePlayer::isConnected)
                        .map(player -> describe(player))
                        .collect(Collectors.joining("\n")));
    }

    @Override
    public boolean spawnsThing(int editorNumber, boolean isItem) {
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
        victim.setNote(STREAK, "");
        if (killer != null && !killer.equals(victim)) {
            killer.arm("shotgun", true);
            int streak = streak(killer) + 1;
            killer.setNote(STREAK, String.valueOf(streak));
            if (streak % NOTEWORTHY == 0) {
                match.say(describe(killer));
            }
        }
    }

    private static String describe(LivePlayer player) {
        return player.name() + " has " + streak(player) + " in a row";
    }

    /** It is kept in a note and not in a field, so that saves and standbys have it too. */
    private static int streak(LivePlayer player) {
        return Integer.parseInt("0" + player.note(STREAK));
    }
}
