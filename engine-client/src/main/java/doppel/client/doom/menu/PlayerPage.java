package doppel.client.doom.menu;

import doppel.client.doom.settings.Options;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Team;
import java.util.Locale;
import java.util.function.Predicate;

/** A player's part in the game: ready or not, playing or watching, their team and colour, and whom they follow. */
final class PlayerPage extends Page {
    private final MenuContext context;

    PlayerPage(MenuContext context, Player first) {
        super("Your part", 480);
        this.context = context;
        add(new Paragraph(
                () -> context.actions().player().map(PlayerPage::describe).orElse("")));
        offer(
                "I am ready",
                PlayerRequest.READY,
                "on",
                player -> isWarmingUp(player) && !player.is(Player.Status.READY));
        offer(
                "I am not ready",
                PlayerRequest.READY,
                "off",
                player -> isWarmingUp(player) && player.is(Player.Status.READY));
        offer("Play, or queue to", PlayerRequest.PLAY, "", player -> player.isSpectator() && !player.isQueued());
        for (Team team : Team.SIDES) {
            offer(
                    "Join the " + team.label() + " team",
                    PlayerRequest.TEAM,
                    team.label(),
                    player -> player.match().has(ModeTrait.TEAMS) && player.team() != team);
        }
        offer("Watch", PlayerRequest.WATCH, "", player -> !player.isSpectator());
        offer("Leave the queue", PlayerRequest.WATCH, "", Player::isQueued);
        add(new Choice<>(
                        "Colour",
                        () -> PlayerColour.ALL,
                        PlayerPage::word,
                        () -> context.actions().player().map(Player::colour).orElse(PlayerColour.GREEN),
                        this::wear)
                .onlyIf(() -> holds(player -> !player.match().has(ModeTrait.TEAMS))));
        offer(
                "Go to a teammate",
                PlayerRequest.GO_TO,
                "",
                player -> player.isPlaying()
                        && !player.isDead()
                        && !player.match().has(ModeTrait.RIVALS));
        offer("End this life", PlayerRequest.KILL, "", player -> player.isPlaying() && !player.isDead());
        add(context.link(
                        "People",
                        () -> new PeoplePage(context, context.actions().player().orElse(first)))
                .help("Whisper to someone, ignore them or go to them"));
        offer(
                "Stop following",
                PlayerRequest.FOLLOW,
                "",
                player -> player.doom().viewOf(player) != null);
        first.doom().players().stream()
                .filter(other -> other.isPlaying() && other.seat() != first.seat())
                .forEach(other -> offer(
                        "Follow " + other.name(),
                        PlayerRequest.FOLLOW,
                        String.valueOf(other.seat()),
                        Player::mayFollow));
    }

    private static String describe(Player player) {
        if (player.isQueued()) {
            return "You are number " + player.placeInQueue() + " in the queue.";
        }
        if (player.isSpectator()) {
            return "You are watching.";
        }
        Team team = player.team();
        return team == Team.NONE
                ? "You are playing."
                : "You play for " + team.label() + ", " + player.doom().teamSize(team) + " against "
                        + player.doom().teamSize(team.rival()) + ".";
    }

    private static boolean isWarmingUp(Player player) {
        return player.isPlaying() && player.match().isWarmingUp();
    }

    /** The menu closes, so that the player sees what comes of it. */
    private void offer(String label, String verb, String argument, Predicate<Player> applies) {
        Runnable ask = () -> {
            context.actions().ask(new PlayerRequest(verb, argument));
            context.menu().closeAll();
        };
        add(new Button(label, ask).onlyIf(() -> holds(applies)));
    }

    /** The player is looked up each time, since the map may change while the page is open. */
    private boolean holds(Predicate<Player> condition) {
        return context.actions().player().filter(condition).isPresent();
    }

    private void wear(PlayerColour colour) {
        context.settings().set(Options.COLOUR, word(colour));
        context.actions().ask(new PlayerRequest(PlayerRequest.COLOUR, word(colour)));
    }

    private static String word(PlayerColour colour) {
        return colour.name().toLowerCase(Locale.ROOT);
    }
}
