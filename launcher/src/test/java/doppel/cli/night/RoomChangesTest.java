package doppel.cli.night;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import doppel.cli.Doppel;
import doppel.cli.net.Testbed;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SavedGame;
import doppel.common.archive.StoredFile;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.game.ContentFile;
import doppel.common.socket.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An operator changes a room while people play in it. */
class RoomChangesTest {
    @TempDir
    Path folder;

    private static List<String> files(Testbed.Guest guest) {
        return guest.client().mirror().setting().content().stream()
                .map(ContentFile::name)
                .toList();
    }

    @Test
    void aLimitChangesAtOnceAndAModeAtTheNextMapAlsoAfterASave() {
        Night night = new Night(folder, "mode=deathmatch");
        Testbed.Guest ann = night.join("Ann");
        night.order("set frag-limit 7");
        assertThat(new DoomWorld(ann.world()).match().figure(Match.Figure.FRAG_LIMIT))
                .isEqualTo(7);
        assertThat(night.order("set mode = \"team\"").text()).isEqualTo("mode = team, from the next map");
        assertThat(night.match().mode()).isEqualTo(Mode.DEATHMATCH);

        Night resumed = new Night(folder, Night.game(folder, List.of()), Optional.of(night.saved()));
        resumed.order("nextmap");
        assertThat(resumed.match().map()).isEqualTo("MAP02");
        assertThat(resumed.match().mode()).isEqualTo(Mode.TEAM);
        assertThat(resumed.match().figure(Match.Figure.FRAG_LIMIT)).isEqualTo(7);
    }

    @Test
    void aNewModeBringsItsDefaultsButNotOverWhatWasChosen() {
        Night night = new Night(folder, "weapons-stay=off");
        night.order("set mode duel");
        night.order("restart");
        assertThat(night.match().has(DoomOptions.ITEMS_RESPAWN)).isTrue();
        assertThat(night.match().has(DoomOptions.SHARED_KEYS)).isFalse();
        assertThat(night.match().has(DoomOptions.WEAPONS_STAY)).isFalse();
    }

    @Test
    void coopHasItsThingsAfterADeathmatchUnlessSomeoneChoseOtherwise() {
        Night night = new Night(folder, "mode=deathmatch");
        night.join("Ann");
        night.order("set mode coop");
        night.order("restart");
        assertThat(night.match().has(DoomOptions.MULTIPLAYER_THINGS)).isTrue();
        night.order("set multiplayer-things off");
        night.order("restart");
        assertThat(night.match().has(DoomOptions.MULTIPLAYER_THINGS)).isFalse();
    }

    @Test
    void whatIsSetOrVotedInTheWarmUpOutlastsTheStartAndEachRound() {
        Night night = new Night(folder, "mode=lms", "votes=all", "vote-seconds=60", "rotation=MAP01, MAP02");
        Testbed.Guest ann = night.join("Ann");
        Testbed.Guest bob = night.join("Bob");
        night.order("set score-limit 2");
        night.order("set mode team");
        night.say(ann, "/vote nextmap MAP01");
        night.order("start");
        night.bed.run(7);
        night.say(bob, "/kill");
        night.bed.run(6);
        assertThat(night.match().figure(Match.Figure.ROUND)).isEqualTo(2);
        assertThat(night.match().mode()).isEqualTo(Mode.LMS);

        night.say(bob, "/yes");
        night.say(bob, "/kill");
        assertThat(night.match().winner()).isEqualTo("Ann");
        night.bed.run(13);
        assertThat(night.match().mode()).isEqualTo(Mode.TEAM);
        assertThat(night.match().map()).isEqualTo("MAP01");
    }

    @Test
    void aSaveWithNoAgendaKeepsItsOptionsOnTheNextMap() {
        SavedGame save = new Night(
                        folder, "mode=team", "time-limit=7", "skill=5", "complevel=boom", "items-respawn=off")
                .saved();
        save.world().table("agenda").orElseThrow().remove(0);
        Night night = new Night(folder, Night.game(folder, List.of()), Optional.of(save));
        night.order("nextmap");
        assertThat(night.bed.room.controls().options())
                .containsAllEntriesOf(
                        Map.of("mode", "team", "time-limit", "7", "skill", "5", "items-respawn", "false"));
        assertThat(night.match().figure(Match.Figure.TIME_LIMIT_TICS)).isEqualTo(7 * 60 * 35);
        assertThat(night.match().complevel()).isEqualTo(Complevel.BOOM);
    }

    @Test
    void theRoomsOwnOptionsChangeAndAWrongValueChangesNothing() {
        Night night = new Night(folder);
        night.order("set password two words");
        night.order("set max-players 3");
        assertThat(night.bed.room.settings().password()).isPresent();
        assertThat(night.saved().room().options().given()).containsEntry("max-players", "3");
        Object before = night.order("options").fields();
        assertThat(before.toString()).doesNotContain("words");
        for (String wrong : List.of(
                "skill 9",
                "min-players 4",
                "mode golf",
                "file nowhere.wad",
                "rotation MAP01, MAP77",
                "port 1",
                "seed 1")) {
            assertThatThrownBy(() -> night.order("set " + wrong)).as(wrong).isInstanceOf(DoppelException.class);
        }
        assertThat(night.order("options").fields()).isEqualTo(before);
        night.order("set password \"\"");
        assertThat(night.bed.room.settings().password()).isEmpty();
    }

    @Test
    void anEntryHasItsOwnFilesAndOptionsAndTheNextGoesBackToTheRooms() {
        Night.wad(folder.resolve("my arena.wad"));
        Night night = new Night(
                folder,
                "mode=deathmatch",
                "frag-limit=20",
                "rotation=MAP01, MAP01 file=my arena.wad frag-limit=3, MAP02");
        Testbed.Guest ann = night.join("Ann");
        night.order("nextmap");
        assertThat(files(ann)).containsExactly("my arena.wad");
        assertThat(new DoomWorld(ann.world()).level().lines().count()).isEqualTo(4);
        assertThat(night.match().figure(Match.Figure.FRAG_LIMIT)).isEqualTo(3);
        assertThat(night.saved().setting().content())
                .extracting(ContentFile::name)
                .containsExactly("my arena.wad");

        night.order("nextmap");
        assertThat(night.match().map()).isEqualTo("MAP02");
        assertThat(files(ann)).isEmpty();
        assertThat(night.match().figure(Match.Figure.FRAG_LIMIT)).isEqualTo(20);
        night.bed.assertConverges(List.of(ann));
    }

    @Test
    void anEntryWhoseFileHasGoneIsSkipped() throws IOException {
        Path wad = Night.wad(folder.resolve("arena.wad"));
        Night night =
                new Night(folder, "mode=deathmatch", "time-limit=1", "rotation=MAP03, MAP01 file=arena.wad, MAP02");
        Night.hold(night.join("Ann"), Controls.BUTTONS, 0);
        Files.delete(wad);
        assertThatThrownBy(() -> night.order("map MAP01"))
                .hasMessageContaining("arena.wad is not on the host's machine");
        night.bed.run(125);
        assertThat(night.match().map()).isEqualTo("MAP02");
    }

    @Test
    void filesThatAreSetComeWithTheNextMap() {
        Night night = new Night(folder, "map=MAP03");
        Testbed.Guest ann = night.join("Ann");
        night.order("set file " + Night.wad(folder.resolve("arena.wad")));
        assertThat(files(ann)).isEmpty();
        night.order("nextmap");
        assertThat(night.match().map()).isEqualTo("MAP01");
        assertThat(files(ann)).containsExactly("arena.wad");
    }

    @Test
    void nextmapAndRestartKeepWhatPeopleCarryAndMapDoesNot() {
        Night night = new Night(folder);
        Testbed.Guest ann = night.join("Ann");
        night.player(ann).setArmor(77, 1);
        night.order("restart");
        night.order("nextmap");
        assertThat(night.match().map()).isEqualTo("MAP02");
        assertThat(night.player(ann).armor()).isEqualTo(77);
        night.order("map MAP03");
        assertThat(night.player(ann).armor()).isZero();
    }

    @Test
    void eachMatchLeavesAResultAndADemoAndStatusShowsItsScores() throws IOException {
        Night night = new Night(folder, "mode=deathmatch", "frag-limit=2");
        Path results = Files.writeString(folder.resolve("results.jsonl"), "{\"cut\":");
        night.bed.room.broadcast().records().keepResultsIn(results);
        night.bed.room.broadcast().records().keepDemosIn(folder.resolve("demos"), 1 << 30);
        Testbed.Guest ann = night.join("Ann");
        night.join("=Bob");
        night.player(ann).addScore(Player.Score.FRAGS, 1);
        assertThat(night.order("status").fields())
                .containsEntry("phase", "playing")
                .containsEntry("scores", Map.of("Ann", 1, "=Bob", 0));
        night.player(ann).addScore(Player.Score.FRAGS, 1);
        night.bed.run(15);
        night.bed.server.close("over", false);

        List<String> lines = Files.readAllLines(results);
        assertThat(lines).hasSize(2);
        JsonNode result = new ObjectMapper().readTree(lines.get(1));
        assertThat(Stream.of("map", "mode", "winner")
                        .map(key -> result.path(key).asText()))
                .containsExactly("MAP01", "deathmatch", "Ann");
        assertThat(result.path("players").findValuesAsText("name")).containsExactly("Ann", "=Bob");
        assertThat(folder.resolve("demos").toFile().list()).hasSize(2);
        Path demo = folder.resolve("demos").resolve(result.path("demo").asText());
        assertThat(new Doppel(folder)
                        .run("demo", "stats", demo, "--csv", "--by-match")
                        .out()
                        .lines())
                .containsExactly(
                        "match,map,mode,winner,name,team,score,frags,deaths,kills",
                        "1,\"MAP01\",\"deathmatch\",\"Ann\",\"Ann\",,2,2,0,0",
                        "1,\"MAP01\",\"deathmatch\",\"Ann\",\"'=Bob\",,0,0,0,0");
    }

    @Test
    void aDemoThatPassesTheCapOnItsOwnEndsThereAndTheMatchGoesOn() {
        Path demos = folder.resolve("demos");
        Night night = new Night(folder, "mode=deathmatch");
        night.bed.room.broadcast().records().keepDemosIn(demos, 1);
        Night.hold(night.join("Ann"), Controls.FORWARD, 25);
        // The recorder has a thread of its own, so the game runs until that has caught up.
        Links.await().until(() -> {
            night.bed.run(1);
            return StoredFile.list(demos, DemoRecorder.ENDING, begun -> {}).stream()
                    .anyMatch(demo -> demo.meta().complete());
        });
        night.bed.run(5);
        assertThat(StoredFile.list(demos, DemoRecorder.ENDING, begun -> {})).hasSize(1);
        assertThat(night.match().isLive()).isTrue();
    }

    @Test
    void theOldestDemosMakeRoomAndNoOtherFileDoes() throws IOException {
        Path demos = Files.createDirectory(folder.resolve("demos"));
        List<String> names = List.of(
                "final.demo.zip", "match-20200101-000000-000-a.demo.zip", "match-20210101-000000-000-a.demo.zip");
        for (String name : names) {
            assertThat(Files.write(demos.resolve(name), new byte[600_000])
                            .toFile()
                            .setLastModified(1000))
                    .isTrue();
        }
        Night night = new Night(folder);
        night.bed.room.broadcast().records().keepDemosIn(demos, 1 << 20);
        night.join("Ann");
        night.bed.server.close("over", false);
        assertThat(demos.toFile().list()).hasSize(3).contains(names.get(0), names.get(2));
    }
}
