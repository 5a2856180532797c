package doppel.server.doom.match;

import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Period;
import doppel.server.doom.modes.Referee;
import doppel.server.game.Stage;

/** Tells a world's players the news of their match, and ends its rounds. */
public record MatchReferee(Match match, Stage stage) implements Referee {
    @Override
    public void announce(AnnouncementEvent news) {
        stage.announce(news.toEvent());
    }

    @Override
    public void endRound(String winner) {
        match.setWinner(winner);
        match.begin(Period.BREAK);
        announce(new AnnouncementEvent("", "rndend"));
    }
}
