package doppel.server.doom;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.RotationEntry;
import doppel.common.doom.world.Vote;
import doppel.common.text.PlainText;
import doppel.server.doom.match.MapFlow;
import doppel.server.doom.votes.Proposals;
import doppel.server.game.GameCommand;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the operator and the players can type, and the requests that menus send for the same. */
final class DoomCommands {
    private final DoomWorld doom;
    private final Subsystems subsystems;

    DoomCommands(DoomWorld doom, Subsystems subsystems) {
        this.doom = doom;
        this.subsystems = subsystems;
        subsystems.requests.on(Vote.REQUEST, subsystems.voting::take);
        subsystems.requests.on(PlayerRequest.KILL, (player, none) -> subsystems.lives.suicide(player));
        subsystems.requests.on(
                PlayerRequest.GO_TO, (player, name) -> subsystems.lives.goTo(player, ally(player, name)));
    }

    List<GameCommand> forConsole() {
        MapFlow flow = subsystems.flow;
        Stream<GameCommand> own = Stream.of(
                order("nextmap", "go on to the next map; in co-op, with what people carry", () -> {
                    flow.skip();
                    return "now on " + doom.match().label(Match.Label.NEXT_MAP);
                }),
                order("restart", "start the map again; in co-op, with what people carry", () -> {
                    flow.leaveFor(flow.rotation().playing());
                    return "restarted " + doom.match().map();
                }),
                order("shuffle", "deal the players out to the teams", () -> {
                    if (!doom.match().has(ModeTrait.TEAMS)) {
                        throw new DoppelException("this mode has no teams");
                    }
                    subsystems.proposals.shuffle();
                    return "shuffled";
                }),
                order("maps", "list the rotation, or else the maps", this::maps));
        return Stream.concat(own, subsystems.hooks.consoleCommands().stream()).toList();
    }

    private static GameCommand order(String name, String purpose, Supplier<String> action) {
        return new GameCommand(name, purpose, none -> action.get());
    }

    List<GameCommand> forChat(Player player) {
        Stream<GameCommand> own = Stream.of(
                request(player, "vote WHAT", "yes, no, or call a vote on " + Proposals.USAGE, Vote.REQUEST, ""),
                request(player, "yes", "vote for it", Vote.REQUEST, "yes"),
                request(player, "no", "vote against it", Vote.REQUEST, "no"),
                order("maps", "list the maps to vote on", () -> PlainText.line(maps(), Limits.CHAT_CHARACTERS)),
                request(player, "kill", "end your life, if you are stuck", PlayerRequest.KILL, ""),
                request(player, "goto [NAME]", "go to a teammate in co-op", PlayerRequest.GO_TO, ""),
                request(player, "ready [off]", "say that you are ready", PlayerRequest.READY, ""),
                request(player, "play", "play, or queue to", PlayerRequest.PLAY, ""),
                request(player, "watch", "become a spectator", PlayerRequest.WATCH, ""),
                request(player, "side TEAM", "play for red or blue", PlayerRequest.TEAM, ""));
        return Stream.concat(own, subsystems.hooks.chatCommands(player).stream())
                .toList();
    }

    private GameCommand request(Player player, String usage, String purpose, String verb, String fixed) {
        return new GameCommand(usage, purpose, argument -> {
            subsystems.requests.grant(player, new PlayerRequest(verb, fixed + argument));
            return "";
        });
    }

    private String maps() {
        List<RotationEntry> entries = subsystems.flow.rotation().entries();
        return String.join(
                ", ",
                entries.isEmpty()
                        ? subsystems.options.entries().content().mapNames()
                        : entries.stream().map(RotationEntry::title).distinct().toList());
    }

    /** With no name, the first who is alive. */
    private Player ally(Player asker, String name) {
        return doom.players().stream()
                .filter(other -> other != asker && other.isPlaying())
                .filter(other -> name.isEmpty() ? !other.isDead() : other.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new DoppelException(name.isEmpty() ? "No teammate is alive" : "No teammate is called " + name));
    }
}
