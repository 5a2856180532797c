package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.archive.SaveFolder;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.link.SimulatedNetwork;
import doppel.common.option.OptionValues;
import doppel.common.state.Seat;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.server.admin.RoomChanges;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Migration never ends or sets back a healthy game. */
class NewestGameTest {
    private static final RoomSettings SAVING = RoomSettings.DEFAULT.withSaving(false, 300);
    private static final int SAVES = 7;

    @TempDir
    Path folder;

    private Village village;

    private Room room(Village.Machine machine) {
        return machine.hosted().orElseThrow();
    }

    private List<Long> savedProgress() {
        return new SaveFolder(folder)
                .list().stream().map(save -> save.identity().playedTics()).toList();
    }

    @Test
    void aServerWhosePlayersStalledTogetherSavesAndTakesTheirNewerGameBack() {
        village = new Village(1, SAVING, folder);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", false);
        village.split(14, ann, bob);
        village.run(13.9);
        assertThat(village.hosts()).containsExactly(village.host, ann);
        long stalledAt = room(village.host).identity().playedTics();
        int steps = bob.steps();

        village.run(1);
        assertThat(savedProgress()).contains(stalledAt).anyMatch(played -> played > stalledAt + 5 * Dots.RATE);
        village.run(3);

        assertThat(village.assertTogether(ann, bob)).isSameAs(village.host);
        assertThat(bob.steps()).isGreaterThan(steps + 2 * Dots.RATE);
        assertThat(bob.heard).containsSubsequence("Ann hosts the game now", "Another server hosts the game now");
    }

    @Test
    void aServerWhoseRelayRestartsOutlastsItsEmptyRoomAndTakesTheGameBack() {
        village = new Village(new SimulatedNetwork(1), SAVING, folder, true);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", false);
        // Every relayed link closes, and none can be opened for a while.
        village.host.loseLinks();
        village.run(0.01);
        village.host.cutOff(14);
        village.run(13.9);
        assertThat(village.hosts()).containsExactly(village.host, ann);
        assertThat(room(village.host).playerCount()).isZero();
        int tic = room(ann).world().tic();

        village.run(5);

        assertThat(village.assertTogether(ann, bob)).isSameAs(village.host);
        assertThat(room(village.host).world().tic()).isGreaterThan(tic);
    }

    @Test
    void aServerRestartedFromAnOldSaveGetsTheLiveGameAfterTheStandbyHasSavedIt() {
        village = new Village(1, SAVING, folder);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", true);
        Path old = room(village.host).saves().save("old").join().file();
        village.run(10);
        village.host.kill();
        village.run(3);
        // Even by way of a second standby.
        ann.kill();
        village.run(5);
        int tic = room(bob).world().tic();
        long played = room(bob).identity().playedTics();

        village.startHost(Optional.of(old));
        village.run(3);

        assertThat(village.assertTogether(bob)).isSameAs(village.host);
        assertThat(room(village.host).world().tic()).isGreaterThan(tic);
        assertThat(savedProgress()).anyMatch(saved -> saved >= played);
    }

    @Test
    void aServerThatIsBackBeforeItsStandbyNoticesDoesNotSetTheGameBack() {
        village = new Village(1, SAVING, folder);
        Village.Machine ann = village.join("Ann", true);
        Path old = room(village.host).saves().save("old").join().file();
        village.run(10);
        int tic = room(village.host).world().tic();

        village.host.kill();
        village.startHost(Optional.of(old));
        village.run(3);

        assertThat(village.assertTogether(ann)).isSameAs(village.host);
        assertThat(room(village.host).world().tic()).isGreaterThan(tic);
    }

    @Test
    void aStrangerCannotBringAGameBack() {
        village = new Village(1, SAVING, folder);
        Link link = village.newMachine("Eve").dial(village.host.contact());
        link.send(new Migration.Return("main", "0".repeat(64)).encode());
        village.network.start(nanos -> link.flush(), Duration.ofMillis(5));
        village.run(1);

        assertThat(Packet.decode(link.poll().packet()))
                .isEqualTo(
                        new Packet.Goodbye(Packet.Goodbye.Cause.DENIED, "you did not get this game from this server"));
    }

    @Test
    void aStandbyThatHasNotGotTheNewMapComesAfterOneThatHas() {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        Village.Machine slow = village.newMachine("Slow");
        slow.faults = Faults.lag(30, 0).withBytesPerSecond(7000);
        village.join(slow, true);
        village.run(2);
        Village.Machine bob = village.join("Bob", true);
        village.run(2);

        room(village.host).controls().travel("second");
        // Ten seconds' worth of a modem.
        Seat seat = Seat.in(room(village.host).world()).get(0);
        seat.setKey(HexFormat.of().formatHex(noise(70_000)));
        village.run(5);
        village.host.kill();
        village.run(20);

        assertThat(village.hosts()).containsExactly(bob);
        assertThat(room(bob).summary().map()).isEqualTo("second");
        assertThat(bob.client.stats().migrations()).isEqualTo(1);
    }

    /** A modem carries a game of 8 dots with room to spare, and is filled by one of 40. */
    private Village.Machine soleStandbyOnAModem(long seed, int dots) {
        village = new Village(seed, RoomSettings.DEFAULT, folder, new Dots(dots), new Dots(dots));
        village.join("Bob", false);
        village.join("Cy", false);
        Village.Machine slow = village.newMachine("Slow");
        slow.faults = Faults.lag(200, 50).withBytesPerSecond(7000);
        village.join(slow, true);
        village.network.runUntil(room(village.host).migration()::hasStandby, Duration.ofSeconds(10));
        return slow;
    }

    /** Together they are as large as a small map's save. */
    private void makeSaves() {
        IntStream.range(0, SAVES)
                .forEach(number -> room(village.host).saves().save("s" + number).join());
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 40})
    void aSoleStandbyOnAModemCostsNoMoreThanASecondEvenWhileItIsSentSaves(int dots) {
        List<Integer> setbacks = new ArrayList<>();
        for (int seed = 1; seed <= 10; seed++) {
            Village.Machine slow = soleStandbyOnAModem(seed, dots);
            makeSaves();
            village.run(0.3 + seed * seed * 0.04);
            int reached = room(village.host).world().tic();

            village.host.kill();
            village.network.runUntil(() -> slow.hosted().isPresent(), Duration.ofSeconds(5));

            setbacks.add(reached - room(slow).world().tic());
        }
        assertThat(setbacks).allMatch(tics -> tics <= Dots.RATE);
    }

    @Test
    void savesStillArriveOverWhatAModemHasToSpare() {
        List<Packet.SaveCopy> copies = new ArrayList<>();
        soleStandbyOnAModem(1, 8).client.onSaveCopy(copies::add);
        makeSaves();

        village.run(10);

        assertThat(copies).extracting(Packet.SaveCopy::name).contains("s0", "s" + (SAVES - 1));
    }

    private static byte[] noise(int count) {
        byte[] bytes = new byte[count];
        new SplittableRandom(1).nextBytes(bytes);
        return bytes;
    }

    private Village.Machine joinBehindNat(String name) {
        Village.Machine machine = village.newMachine(name);
        machine.behindNat = true;
        return village.join(machine, true);
    }

    @Test
    void thoseWhoCannotBeReachedDoNotStandByAndAreToldWhy() {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        List<Village.Machine> hidden =
                Stream.of("Ann", "Bob", "Cat").map(this::joinBehindNat).toList();
        village.run(3);
        assertThat(room(village.host).migration().hasStandby()).isFalse();
        Village.Machine dan = village.join("Dan", true);
        village.run(20);
        assertThat(hidden.get(0).heard).anyMatch(line -> line.contains("the host cannot reach"));

        room(village.host).abdicate("unused");
        village.run(1);

        assertThat(village.assertTogether(hidden.get(0), hidden.get(1), hidden.get(2), dan))
                .isSameAs(dan);
    }

    @Test
    void thoseBehindNatStandByThroughTheRelay() {
        village = new Village(new SimulatedNetwork(1), RoomSettings.DEFAULT, folder, true);
        Village.Machine ann = joinBehindNat("Ann");
        Village.Machine bob = joinBehindNat("Bob");

        room(village.host).abdicate("unused");
        village.run(2);

        assertThat(village.assertTogether(ann, bob)).isSameAs(ann);
    }

    @Test
    void oneWhoNeedsNoRelayComesFirstSoThatPlayersWithNoLobbyCanFollow() {
        village = new Village(new SimulatedNetwork(1), RoomSettings.DEFAULT, folder, true);
        Village.Machine ann = joinBehindNat("Ann");
        Village.Machine bob = village.join("Bob", true);

        village.host.kill();
        village.run(3);

        assertThat(village.assertTogether(ann, bob)).isSameAs(bob);
    }

    @Test
    void aVolunteerWhosePortAnswersButWhoNeverHostsIsPassedOver() {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", true);
        Village.Machine cat = village.join("Cat", false);
        // Her client hangs, and her port goes on answering.
        ann.runners.get(1).stop();

        village.host.kill();
        village.run(5);

        assertThat(village.assertTogether(bob, cat)).isSameAs(bob);
    }

    @Test
    void theNewHostKeepsTheCodeAndThePauseAndSaysWhoItIs() {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        String code = village.host.server.rooms().all().get(0).code();
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", false);
        room(village.host).controls().setPaused(true);
        village.run(0.5);
        int tic = room(village.host).world().tic();
        long played = room(village.host).identity().playedTics();

        village.host.kill();
        village.run(3);

        assertThat(ann.server.rooms().find(code)).isPresent();
        assertThat(room(ann).world().tic()).isEqualTo(tic);
        assertThat(room(ann).identity().playedTics()).isEqualTo(played);
        assertThat(bob.heard).contains("Ann hosts the game now, and it is still paused");
    }

    @Test
    void aDedicatedStandbyTakesEveryRoomAndStandsByAgainOnceTheyHaveGoneBack() {
        village = new Village(1, SAVING, folder);
        RoomSettings second = RoomSettings.of("duel", Optional.empty(), OptionValues.NONE);
        Room duel = new Room(new Dots(3), Optional.empty(), second, village.storage, Runnable::run);
        village.host.server.add(duel);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.connect(Testbed.login("Bob").withRoom("duel"), village.host, true);
        Village.Machine spare = village.standBy(village.newMachine("spare"), village.host);
        int tic = duel.world().tic();

        village.host.server.rooms().handOverAll("unused");
        village.host.dead = true;
        village.network.runUntil(() -> spare.server.room("duel").isPresent(), Duration.ofSeconds(1));
        assertThat(spare.server.room("duel").orElseThrow().world().tic()).isEqualTo(tic);
        village.run(2);

        assertThat(village.assertTogether(ann)).isSameAs(spare);
        assertThat(spare.server.room("duel").orElseThrow().playerCount()).isEqualTo(1);
        assertThat(bob.client.stats().longestGapMillis()).isLessThan(1000);
        assertThat(spare.server.room("duel").orElseThrow().migration().hasStandby())
                .as("a room that asked no player to stand by still does not")
                .isFalse();

        village.host.kill();
        village.startHost(
                new SaveFolder(folder).newest(save -> save.isOf(room(spare).identity())));
        village.run(6);
        assertThat(village.assertTogether(ann)).isSameAs(village.host);
        assertThat(room(village.host).migration().hasDedicatedStandby()).isTrue();
    }

    /** Kills the server, has the next host change the room, and starts the server again with another rate in its config. */
    private Room returnWithChanges(Village.Machine next) {
        Optional<Path> save = new SaveFolder(folder).newest(any -> true);
        village.host.kill();
        village.run(3);
        next.server.bans().lift("pardoned");
        next.server.bans().banKey("Eve's", "Eve");
        RoomChanges.set(room(next), "max-players", "3");
        RoomChanges.set(room(next), "password", "sesame");

        village.startHost(save);
        village.host.server.bans().banKey("Mallory's", "pardoned");
        RoomChanges.set(room(village.host), "rate", "9000");
        village.network.runUntil(() -> next.hosted().isEmpty(), Duration.ofSeconds(15));
        assertThat(village.hosts()).containsExactly(village.host);
        return room(village.host);
    }

    @Test
    void whatAnAdminChangesAtADedicatedStandbyComesBackWithTheGame() {
        village = new Village(1, SAVING, folder);
        village.host.server.bans().banKey("Mallory's", "pardoned");
        village.join("Ann", false);
        Village.Machine spare = village.newMachine("spare");
        spare.server.bans().banKey("Trudy's", "only at the spare");

        RoomSettings back =
                returnWithChanges(village.standBy(spare, village.host)).settings();

        assertThat(village.host.server.bans().lines()).containsExactly("key Eve's Eve");
        assertThat(List.of(back.maxPlayers(), back.rate())).containsExactly(3, 9000);
        assertThat(back.password()).isPresent();
    }

    @Test
    void aPlayerWhoHasHostedGainsNoSayOverTheServer() {
        village = new Village(1, SAVING, folder);
        village.host.server.bans().banKey("Mallory's", "pardoned");
        Village.Machine ann = village.join("Ann", true);
        // She stands by for a dedicated standby too, which knows an admin's ticket.
        Village.Machine spare = village.standBy(village.newMachine("spare"), village.host);
        village.host.kill();
        village.run(3);
        spare.kill();

        RoomSettings back = returnWithChanges(ann).settings();

        assertThat(village.host.server.bans().lines()).containsExactly("key Mallory's pardoned");
        assertThat(back).isEqualTo(SAVING.withRate(9000));
    }

    @Test
    void whoeverYieldsSavesEvenWithAutosavesOff() {
        village = new Village(1, RoomSettings.DEFAULT.withSaving(false, 0), folder);
        Village.Machine ann = village.join("Ann", true);
        village.split(10, ann, village.join("Bob", false));
        village.run(9.9);
        long stalledAt = room(village.host).identity().playedTics();
        Room anns = room(ann);
        assertThat(savedProgress()).isEmpty();

        village.run(4);

        assertThat(savedProgress())
                .containsExactlyInAnyOrder(stalledAt, anns.identity().playedTics());
    }

    @Test
    void aNewHostDoesNotWaitAWholeIntervalToAutosave() {
        village = new Village(1, SAVING, folder);
        village.join("Ann", true);
        village.run(2);
        long reached = room(village.host).identity().playedTics();

        village.host.kill();
        village.run(2);

        assertThat(savedProgress()).anyMatch(played -> played > reached);
    }

    @Test
    void aServerThatCrashesBeforeItsFirstIntervalIsOverCanTakeItsGameBack() {
        village = new Village(1, SAVING, folder);
        Village.Machine ann = village.join("Ann", true);
        village.run(2);
        Optional<Path> own = new SaveFolder(folder).newest(save -> true);
        village.host.kill();
        village.run(3);

        village.startHost(own);
        village.run(3);

        assertThat(village.assertTogether(ann)).isSameAs(village.host);
    }
}
