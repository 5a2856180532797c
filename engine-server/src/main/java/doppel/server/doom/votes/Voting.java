package doppel.server.doom.votes;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Vote;
import doppel.common.state.Chat;
import doppel.common.state.Seat;
import doppel.server.game.Stage;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Runs one vote at a time. Those who are here when it is called have a say, one to a household, so neither a second
 * connection nor a late one adds to it.
 */
public final class Voting {
    private static final int SECOND = Definitions.TICS_PER_SECOND;

    /** After any vote, for everyone. */
    private static final int REST_SECONDS = 3;

    /** After a vote that failed, for its caller, and for whoever might be them under another name. */
    private static final int PENALTY_SECONDS = 60;

    private final DoomWorld doom;
    private final Proposals proposals;
    private final Stage stage;

    public Voting(DoomWorld doom, Proposals proposals, Stage stage) {
        this.doom = doom;
        this.proposals = proposals;
        this.stage = stage;
    }

    /** Casts a vote with {@code yes} or {@code no}, or else calls one. */
    public void take(Player player, String words) {
        if (words.matches("(?i)yes|no")) {
            cast(player, words.equalsIgnoreCase("yes") ? Vote.Ballot.YES : Vote.Ballot.NO);
        } else {
            call(player, words);
        }
    }

    private void call(Player caller, String words) {
        Vote last = doom.vote();
        if (last != null) {
            requireTurn(caller, last);
        }
        Proposals.Proposal proposal = proposals.read(words);
        Map<Integer, Vote.Ballot> ballots = new TreeMap<>(Map.of(caller.seat(), Vote.Ballot.YES));
        Set<String> households = new HashSet<>(List.of("", stage.household(caller.seat())));
        for (Seat seat : doom.seats()) {
            if (seat.isPresent() && households.add(stage.household(seat.reference()))) {
                ballots.put(seat.reference(), Vote.Ballot.OPEN);
            }
        }
        Vote vote = last == null ? Vote.in(doom.world()).create() : last;
        int seconds = doom.agenda().chosen().get(DoomOptions.VOTE_SECONDS);
        vote.open(caller.seat(), proposal.question(), proposal.words(), doom.tic() + seconds * SECOND);
        vote.setBallots(ballots);
        tell(caller.name() + " calls a vote: " + proposal.question() + (ballots.size() > 1 ? ". Say /yes or /no" : ""));
        count(vote);
    }

    private void requireTurn(Player caller, Vote last) {
        if (last.isOpen()) {
            throw new DoppelException("Another vote is open");
        }
        boolean stranger = caller.seat() == last.caller() || !last.ballots().containsKey(caller.seat());
        int seconds = stranger && last.yes() < last.needed() ? PENALTY_SECONDS : REST_SECONDS;
        int waitTics = last.endTic() + seconds * SECOND - doom.tic();
        if (waitTics > 0) {
            throw new DoppelException("You can call a vote in " + (waitTics + SECOND - 1) / SECOND + " s");
        }
    }

    private void cast(Player voter, Vote.Ballot ballot) {
        Vote vote = doom.vote();
        if (vote == null || !vote.isOpen()) {
            throw new DoppelException("No vote is open");
        }
        Map<Integer, Vote.Ballot> ballots = vote.ballots();
        if (ballots.replace(voter.seat(), ballot) == null) {
            throw new DoppelException("You came too late for this vote, or another at your address has its say");
        }
        vote.setBallots(ballots);
        count(vote);
    }

    /** People may have left, or the time be up. */
    public void tic() {
        Vote vote = doom.vote();
        if (vote != null && vote.isOpen() && (vote.endTic() - doom.tic()) % SECOND == 0) {
            count(vote);
        }
    }

    /** A ballot that was cast stays in when its voter leaves. One that was not is waited for as long as a player is. */
    private void count(Vote vote) {
        Map<Integer, Vote.Ballot> ballots = vote.ballots();
        ballots.entrySet().removeIf(ballot -> ballot.getValue() == Vote.Ballot.OPEN && isGone(ballot.getKey()));
        int yes = Collections.frequency(ballots.values(), Vote.Ballot.YES);
        int no = Collections.frequency(ballots.values(), Vote.Ballot.NO);
        int majority = doom.agenda().chosen().get(DoomOptions.VOTE_MAJORITY);
        int needed = Math.min(ballots.size(), ballots.size() * majority / 100 + 1);
        vote.setCount(yes, no, needed);
        String count = ", " + yes + " to " + no + ": " + vote.question();
        if (yes >= needed) {
            vote.close();
            tell("The vote has passed" + count);
            carryOut(vote);
        } else if (ballots.size() - no < needed || doom.tic() >= vote.endTic()) {
            vote.close();
            tell("The vote has failed" + count);
        }
    }

    /** After a load or a change of host everyone is absent at first, and the first one back must not decide alone. */
    private boolean isGone(int seat) {
        Player voter = doom.playerIn(seat);
        return voter == null || voter.isGone();
    }

    private void carryOut(Vote vote) {
        try {
            proposals.read(vote.motion()).action().run();
        } catch (DoppelException e) {
            tell("It cannot be done now: " + e.getMessage());
        }
    }

    /** In chat, which any release's client shows. */
    private void tell(String news) {
        stage.announce(new Chat("", news).toEvent());
        stage.log(news);
    }
}
