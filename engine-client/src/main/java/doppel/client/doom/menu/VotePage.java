package doppel.client.doom.menu;

import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.RotationEntry;
import doppel.common.doom.world.Vote;
import doppel.common.doom.world.VoteKind;
import doppel.common.option.GameOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Casts a vote, or calls one of those that the room allows. */
final class VotePage extends Page {
    private static final float WIDTH = 480;

    private final MenuContext context;
    private final DoomWorld doom;

    VotePage(MenuContext context, Player player) {
        super("Vote", WIDTH);
        this.context = context;
        doom = player.doom();
        Vote vote = doom.vote();
        List<VoteKind> allowed = VoteKind.ALL.stream()
                .filter(kind -> kind.isAllowed(doom.agenda().chosen()))
                .toList();
        if (vote != null && vote.isOpen()) {
            add(new Paragraph(vote.question() + "?"), send("Yes", "yes"), send("No", "no"));
        } else if (allowed.isEmpty()) {
            add(
                    new Paragraph(
                            "This room has no votes. Its host can allow them at the console, with: set votes all"),
                    new Button("OK", context.menu()::closeAll));
        } else {
            allowed.forEach(kind -> offer(kind, player));
        }
    }

    private void offer(VoteKind kind, Player player) {
        switch (kind) {
            case MAP -> add(context.link("Change the map now", () -> maps("Change the map", "map")));
            case NEXTMAP ->
                add(
                        context.link("Choose the next map", () -> maps("The next map", "nextmap")),
                        send("Skip this map", "nextmap"));
            case RESTART -> add(send("Restart the map", "restart"));
            case MODE -> add(context.link("Change the mode", this::modes));
            case LIMITS -> add(context.link("Change a limit", this::limits));
            case SHUFFLE ->
                add(send("Shuffle the teams", "shuffle")
                        .onlyIf(() -> doom.match().has(ModeTrait.TEAMS)));
            case KICK ->
                add(context.link("Kick someone", () -> list("Kick", PeoplePage.others(player), "kick"))
                        .onlyIf(() -> !PeoplePage.others(player).isEmpty()));
        }
    }

    private Page maps(String title, String verb) {
        List<String> rotation = RotationEntry.parseAll(doom.match().label(Match.Label.ROTATION)).stream()
                .map(RotationEntry::title)
                .distinct()
                .sorted()
                .toList();
        return list(title, rotation.isEmpty() ? context.actions().mapNames() : rotation, verb);
    }

    private Page list(String title, List<String> names, String verb) {
        Page page = new Page(title, WIDTH);
        names.forEach(name -> page.add(send(name, verb + " " + name)));
        return page;
    }

    private Page modes() {
        Page page = new Page("Change the mode", WIDTH);
        Map<String, String> titles = new LinkedHashMap<>();
        Mode.ALL.forEach(mode -> titles.put(mode.label(), mode.title()));
        titles.putAll(doom.agenda().addedModes());
        titles.remove(doom.match().mode().label());
        titles.forEach((label, title) -> page.add(send(title, "mode " + label)));
        return page;
    }

    private Page limits() {
        Match match = doom.match();
        Page page = new Page("Change a limit", WIDTH);
        if (match.hasPoints()) {
            addLimit(page, DoomOptions.SCORE_LIMIT, match.figure(Match.Figure.SCORE_LIMIT));
        } else if (match.has(ModeTrait.FRAGS)) {
            addLimit(page, DoomOptions.FRAG_LIMIT, match.figure(Match.Figure.FRAG_LIMIT));
        }
        addLimit(
                page,
                DoomOptions.TIME_LIMIT,
                match.figure(Match.Figure.TIME_LIMIT_TICS) / (60 * Definitions.TICS_PER_SECOND));
        if (match.has(ModeTrait.LIVES)) {
            addLimit(page, DoomOptions.LIVES, match.figure(Match.Figure.LIVES));
        }
        return page;
    }

    private void addLimit(Page page, GameOption<Integer> limit, int present) {
        OptionRows chosen = new OptionRows();
        chosen.set(limit, present);
        page.add(
                chosen.row(limit),
                new Button(
                                "Vote on this " + limit.label().toLowerCase(Locale.ROOT),
                                () -> send(limit.key() + " " + chosen.get(limit)))
                        .primary());
    }

    private Button send(String label, String words) {
        return new Button(label, () -> send(words));
    }

    private void send(String words) {
        context.actions().ask(new PlayerRequest(Vote.REQUEST, words));
        context.menu().closeAll();
    }
}
