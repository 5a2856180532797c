package doppel.cli.night;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Testbed;
import doppel.common.Release;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Vote;
import doppel.common.game.ContentFile;
import doppel.common.link.Faults;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VotesTest {
    @TempDir
    Path folder;

    @Test
    void aMajorityPicksTheNextMapFromAnotherFileAndAnOpenVoteIsSaved() {
        Night.wad(folder.resolve("arena.wad"));
        Night night = new Night(folder, "mode=deathmatch", "votes=all", "rotation=MAP01, MAP02, MAP01 file=arena.wad");
        Testbed.Guest ann = night.join("Ann");
        night.join("Bob");
        night.join("Cid");
        night.say(ann, "/vote nextmap map01 arena");
        Vote seen = new DoomWorld(ann.world()).vote();
        assertThat(List.of(seen.question(), seen.yes(), seen.needed()))
                .containsExactly("Play MAP01 (arena.wad) next", 1, 2);
        assertThat(night.bed.room.neededRelease()).isEqualTo(Release.V1_0);

        Night resumed = new Night(folder, Night.game(folder, List.of()), Optional.of(night.saved()));
        resumed.say(resumed.join("Bob"), "/yes");
        resumed.order("nextmap");
        assertThat(resumed.bed.room.game().content())
                .extracting(ContentFile::name)
                .containsExactly("arena.wad");
    }

    @Test
    void theFirstOneBackDoesNotDecideAVoteWhileTheOthersAreWaitedFor() {
        Night night = new Night(folder, "mode=deathmatch", "votes=all");
        Testbed.Guest ann = night.join("Ann");
        night.join("Bob");
        night.say(ann, "/vote map MAP02");

        Night resumed = new Night(folder, Night.game(folder, List.of()), Optional.of(night.saved()));
        resumed.join("Ann");
        resumed.bed.run(8);
        assertThat(resumed.match().map()).isEqualTo("MAP01");
        resumed.bed.run(4);
        assertThat(resumed.match().map()).isEqualTo("MAP02");
    }

    @Test
    void onlyWhatTheOperatorAllowsIsPutToTheVoteAndAVoterNamesNoFile() {
        Night.wad(folder.resolve("arena.wad"));
        Night night = new Night(folder, "votes=map,limits");
        Testbed.Guest ann = night.join("Ann");
        night.say(ann, "/vote restart");
        assertThat(Night.lastHeard(ann)).contains("no votes on restart");
        night.say(ann, "/vote map MAP01 file=arena.wad");
        assertThat(Night.lastHeard(ann)).contains("has no map");
        night.say(ann, "/vote time-limit 10");
        assertThat(night.match().figure(Match.Figure.TIME_LIMIT_TICS)).isEqualTo(10 * 60 * 35);
    }

    @Test
    void aLatecomerHasNoSayAndAFailedVoteBarsItsCallerUnderAnyName() {
        Night night = new Night(folder, "votes=all", "vote-seconds=5");
        Testbed.Guest ann = night.join("Ann");
        Testbed.Guest bob = night.join("Bob");
        night.say(ann, "/vote map MAP02");
        night.say(ann, "/yes");
        Testbed.Guest twin = night.join("Ann again");
        night.say(twin, "/yes");
        assertThat(Night.lastHeard(twin)).contains("too late");
        night.bed.run(8);
        assertThat(Night.lastHeard(bob)).isEqualTo("The vote has failed, 1 to 0: Go to MAP02 now");
        for (Testbed.Guest barred : List.of(ann, twin)) {
            night.say(barred, "/vote restart");
            assertThat(Night.lastHeard(barred)).containsPattern("can call a vote in 5\\d s");
        }
        night.say(bob, "/vote restart");
        assertThat(night.doom().vote().isOpen()).isTrue();
    }

    @Test
    void manyConnectionsFromOneAddressHaveOneSay() {
        Night night = new Night(folder, "votes=all");

        List<Testbed.Guest> puppets = Stream.of("A", "B", "C")
                .map(name -> night.joinFrom("192.0.2.1", name))
                .toList();
        night.joinFrom("192.0.2.2", "Dee");
        night.say(puppets.get(0), "/vote kick Dee");
        puppets.forEach(puppet -> night.say(puppet, "/yes"));
        assertThat(List.of(night.doom().vote().yes(), night.doom().vote().needed()))
                .containsExactly(1, 2);
    }

    @Test
    void whoIsVotedOutStaysOutForFiveMinutes() {
        Night night = new Night(folder, "votes=kick");
        Testbed.Guest ann = night.join("Ann");
        Testbed.Guest bob = night.join("Bob");
        Testbed.Guest pest = night.join("A pest");
        night.say(ann, "/vote kick a pest");
        night.say(bob, "/vote yes");
        assertThat(pest.client().reason()).contains("was voted out");
        Testbed.Guest again = night.bed.connect(Testbed.login("A pest"), Faults.NONE);
        night.bed.run(300);
        assertThat(again.client().reason()).contains("may come back 5 minutes");
        night.join("A pest");
    }

    @Test
    void aModeIsVotedInAndItsTeamsAreShuffledEvenly() {
        Night night = new Night(folder, "votes=all", "vote-majority=0");
        List<Testbed.Guest> guests =
                Stream.of("A", "B", "C", "D").map(night::join).toList();
        night.say(guests.get(0), "/vote mode team");
        assertThat(night.match().mode()).isEqualTo(Mode.TEAM);
        night.bed.run(3);
        guests.forEach(guest -> night.player(guest).setTeam(Team.RED));
        night.say(guests.get(0), "/vote shuffle");
        assertThat(guests.stream().map(guest -> night.player(guest).team()))
                .containsExactlyInAnyOrder(Team.RED, Team.RED, Team.BLUE, Team.BLUE);
    }
}
