package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.client.playback.DemoPlayer;
import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.archive.SaveFile;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import doppel.common.state.Gathering;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import doppel.server.doom.Scene;
import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugins.Plugins;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Matches in real rooms, with real clients on a simulated network. */
class GameNightTest {
    private static final Faults LAG = Faults.lag(60, 10);

    @TempDir
    Path folder;

    private final DoomClient doomClient = new DoomClient(Library.of(null, List.of()));
    private Testbed bed;

    private void host(DoomOptions options, RoomSettings settings) {
        bed = new Testbed(new DoomGame(Content.builtin(), options), doomClient, settings, Optional.empty(), folder, 1);
    }

    private DoomWorld doom() {
        return new DoomWorld(bed.room.world());
    }

    private static void ask(Client client, String verb, String argument) {
        PlayerRequest request = new PlayerRequest(verb, argument);
        client.peers().setValue(request.key(), request.value());
    }

    private Testbed.Guest watch(String name) {
        Testbed.Guest guest = bed.connect(Testbed.login(name).asSpectator(), LAG);
        bed.awaitPlay(guest);
        return guest;
    }

    @Test
    void theRoomsReadyCheckFreezesNobodyCountsOnlyThoseWhoPlayAndHoldsEachMap() {
        host(DoomOptions.of(Mode.DEATHMATCH), RoomSettings.DEFAULT);
        bed.room.quorum().setQuorum(Quorum.OPEN.withPlayersToStart(1).withNeedsReady(true));
        Testbed.Guest ann = bed.join("Ann", LAG);
        Testbed.Guest bob = bed.join("Bob", LAG);
        watch("Cy");
        for (String next : List.of("MAP02", "MAP03")) {
            bed.run(2);
            assertThat(doom().tic()).isGreaterThan(35);
            assertThat(doom().match().period()).isEqualTo(Period.WARM_UP);
            assertThat(bed.room.neededRelease()).isEqualTo(Release.V1_0);

            // As the console of release 1.0 does.
            ann.client().peers().setValue(Seat.READY, "yes");
            bed.run(1);
            if (next.equals("MAP02")) {
                assertThat(doom().match().period()).isEqualTo(Period.WARM_UP);
                bob.client().close();
            }
            bed.run(7);
            assertThat(doom().match().isLive()).isTrue();
            bed.room.controls().travel(next);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 20})
    void aMatchWaitsUpToFiveSecondsForASlowLoader(int loadingSeconds) {
        host(DoomOptions.of(Mode.DUEL), RoomSettings.DEFAULT);
        Testbed.Guest ann = bed.join("Ann", LAG);
        Testbed.Guest bob = bed.join("Bob", LAG);
        Stream.of(ann, bob).forEach(guest -> ask(guest.client(), PlayerRequest.READY, "on"));
        World warmUp = bed.room.world();
        bed.network.runUntil(() -> bed.room.world() != warmUp, Duration.ofSeconds(10));
        bob.runner().freeze(Duration.ofSeconds(loadingSeconds));

        bed.run(Math.min(loadingSeconds, 5) - 0.5);
        assertThat(doom().tic()).isZero();
        bed.run(1.5);
        assertThat(doom().match().playedTics()).isPositive();
    }

    @Test
    void aSpectatorOfAFullRoomQueuesAndGetsThePlaceOfOneWhoWatches() {
        host(DoomOptions.of(Mode.COOP), RoomSettings.DEFAULT.withMaxPlayers(1));
        Testbed.Guest ann = bed.join("Ann", LAG);
        Testbed.Guest bob = watch("Bob");
        ask(bob.client(), PlayerRequest.PLAY, "");
        bed.run(1);
        assertThat(doom().playerIn(bob.seat()).placeInQueue()).isOne();

        ask(ann.client(), PlayerRequest.WATCH, "");
        Testbed.Guest cy = bed.connect(Testbed.login("Cy"), LAG);
        bed.run(1);
        assertThat(doom().playerIn(bob.seat()).isPlaying()).isTrue();
        assertThat(cy.client().reason()).contains(Limits.ROOM_IS_FULL + ": it takes 1 player, but");
        assertThat(bed.room.status().players())
                .filteredOn(RoomStatus.Player::spectator)
                .extracting(RoomStatus.Player::name)
                .containsExactly("Ann");
    }

    @Test
    void aFollowerAloneIsToldWhatTheFollowedHolds() {
        host(DoomOptions.of(Mode.DEATHMATCH).with(DoomOptions.NO_MONSTERS, true), RoomSettings.DEFAULT);
        Testbed.Guest ann = bed.join("Ann", LAG);
        Testbed.Guest bob = bed.join("Bob", LAG);
        Testbed.Guest cy = watch("Cy");
        doom().playerIn(ann.seat()).setArmor(77, 1);
        doom().playerIn(ann.seat()).body().setHealth(63);
        ask(cy.client(), PlayerRequest.FOLLOW, "next");
        bed.run(1);

        DoomWorld seen = new DoomWorld(cy.world());
        Player shown = seen.playerIn(ann.seat()).copy();
        seen.viewOf(seen.playerIn(cy.seat())).complete(shown);
        assertThat(List.of(shown.health(), shown.armor())).containsExactly(63, 77);
        DoomWorld rivals = new DoomWorld(bob.world());
        Player hidden = rivals.playerIn(ann.seat()).copy();
        rivals.viewOf(rivals.playerIn(cy.seat())).complete(hidden);
        assertThat(List.of(hidden.health(), hidden.armor())).containsOnly(0);
    }

    @Test
    void jumpsAndALevelViewArePredicted() {
        host(
                DoomOptions.of(Mode.COOP)
                        .with(DoomOptions.NO_MONSTERS, true)
                        .with(DoomOptions.JUMP, true)
                        .with(DoomOptions.NO_FREE_LOOK, true),
                RoomSettings.DEFAULT);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(150, 30));
        bed.run(3);
        long corrections = ann.client().stats().corrections();
        ann.client().steerWith((world, seat) -> () -> {
            int[] values = Controls.none();
            values[Controls.FORWARD] = 25;
            values[Controls.TURN] = 900;
            values[Controls.PITCH] = 100;
            values[Controls.JUMP] = 1;
            return values;
        });
        Thing body = doom().playerIn(ann.seat()).body();
        bed.network.runUntil(() -> body.z() - body.floorZ() > Fixed.of(30), Duration.ofSeconds(2));
        assertThat(body.z() - body.floorZ()).isGreaterThan(Fixed.of(30));
        bed.run(4);
        assertThat(ann.client().stats().corrections()).isEqualTo(corrections);
    }

    @Test
    void oneWhoCameToWatchKeepsTheirPlaceInTheQueueAtANewHost() {
        Village village = new Village(
                1,
                RoomSettings.DEFAULT.withMaxPlayers(2),
                folder,
                new DoomGame(Content.builtin(), DoomOptions.of(Mode.DUEL).with(DoomOptions.FOG, false)),
                doomClient);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", false);
        Village.Machine cy = village.connect(Testbed.login("Cy").asSpectator(), village.host, false);
        ask(cy.client, PlayerRequest.PLAY, "");
        village.run(3);

        village.host.kill();
        village.run(4);
        DoomWorld doom = new DoomWorld(
                village.assertTogether(ann, bob, cy).hosted().orElseThrow().world());
        assertThat(doom.players().stream().map(Player::placeInQueue)).containsExactly(0, 0, 1);
    }

    /** Unlike a room's own bots, these know only what the fog lets through. */
    @ParameterizedTest
    @CsvSource({"duel, 2", "ctf, 4", "lms, 3"})
    void botsThatAreClientsFinishAMatchInFog(String mode, int count) {
        host(
                DoomOptions.of(Mode.named(mode)).with(DoomOptions.FRAG_LIMIT, 3).with(DoomOptions.SCORE_LIMIT, 2),
                RoomSettings.DEFAULT);
        for (int number = 0; number < count; number++) {
            Client client = bed.join("Bot " + number, LAG).client();
            client.steerWith(Bots.fight(number));
            client.peers().setValue(Seat.READY, Seat.READY_ALWAYS);
        }
        bed.run(7);
        assertThat(doom().match().isLive() && doom().match().hasFog()).isTrue();

        for (int second = 0; second < 360 && doom().match().isPlaying(); second++) {
            bed.run(1);
        }

        assertThat(doom().match().isPlaying()).isFalse();
    }

    /** A game with fog goes to a dedicated standby, and one without it to a player. */
    @ParameterizedTest
    @CsvSource({"duel, true", "ctf, true", "ctf, false", "survival, false", "lms, true", "team-lms, false"})
    void aSaveAMigrationAndATakeOverInMidRoundGiveTheUninterruptedHash(String mode, boolean fog) {
        DoomGame game =
                new DoomGame(Content.builtin(), DoomOptions.of(Mode.named(mode)).with(DoomOptions.FOG, fog));
        Village village = new Village(1, RoomSettings.DEFAULT, folder, game, doomClient);
        Room room = village.host.hosted().orElseThrow();
        Path demo = folder.resolve("night.demo.zip");
        room.broadcast().startRecording(demo);
        List<Village.Machine> players = Stream.of("Ann", "Bob", "Cy")
                .map(name -> village.join(name, name.equals("Ann")))
                .toList();
        Village.Machine next = fog ? village.standBy(village.newMachine("spare"), village.host) : players.get(0);
        for (Village.Machine player : players) {
            player.client.steerWith(Bots.fight(player.port));
            player.client.peers().setValue(Seat.READY, Seat.READY_ALWAYS);
        }
        village.network.runUntil(() -> isInMidRound(new DoomWorld(room.world())), Duration.ofMinutes(3));
        assertThat(isInMidRound(new DoomWorld(room.world()))).isTrue();

        World uninterrupted = room.world().copy();
        Path save = room.saves().save("middle").join().file();
        room.broadcast().finishRecording().join();
        room.abdicate("unused");
        village.network.runUntil(() -> next.hosted().isPresent(), Duration.ofSeconds(1));
        World migrated = next.hosted().orElseThrow().world().copy();

        long expected = hashAfterPlay(game, uninterrupted, false);
        assertThat(hashAfterPlay(game, SaveFile.read(save).world(), true))
                .as("save")
                .isEqualTo(expected);
        assertThat(hashAfterPlay(game, migrated, true)).as("migration").isEqualTo(expected);
        try (DemoPlayer replay = DemoPlayer.open(demo, game.schema())) {
            replay.seek(replay.lastFrame());
            assertThat(hashAfterPlay(game, replay.fork().world(), true))
                    .as("take-over")
                    .isEqualTo(expected);
        }
    }

    /** Where there are flags one is being carried, and elsewhere someone has died. */
    private static boolean isInMidRound(DoomWorld doom) {
        boolean eventful = doom.flags().count() > 0
                ? doom.flags().stream().anyMatch(TeamFlag::isCarried)
                : doom.players().stream().anyMatch(player -> player.isDead() || player.score(Player.Score.KILLS) > 3);
        return doom.match().isLive() && eventful;
    }

    /** Twenty seconds more, in which everyone dies once, so that rounds end and flags fall. */
    private static long hashAfterPlay(DoomGame game, World world, boolean reconnects) {
        // Who the host is, is the one thing that must differ.
        Gathering.of(world).orElseThrow().setHost(Reference.NONE);
        Scene scene = Scene.resuming(game, world);
        List<Player> players = scene.doom().players().stream().toList();
        if (reconnects) {
            players.forEach(scene::leave);
            players.forEach(player -> scene.join(player.name()));
        }
        players.forEach(player -> scene.hold(player, Controls.FORWARD, 50)
                .hold(player, Controls.TURN, 200)
                .hold(player, Controls.BUTTONS, Controls.FIRE | Controls.USE));
        scene.step(100);
        scene.doom().players().forEach(player -> scene.kill(player.body()));
        return scene.step(600).doom().world().hash();
    }

    @Test
    void aPluginHearsNothingOfADedicatedStandbysRehearsal() {
        List<String> joined = new ArrayList<>();
        GameListener listener = new GameListener() {
            @Override
            public void joined(LiveMatch match, LivePlayer player) {
                joined.add(player.name());
            }
        };
        DoomGame game = new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP))
                .withPlugins(new Plugins(List.of(registry -> registry.addListener(listener))));
        Village village = new Village(1, RoomSettings.DEFAULT, folder, game, doomClient);
        village.standBy(village.newMachine("spare"), village.host);
        village.join("Ann", false);

        assertThat(village.host.hosted().orElseThrow().migration().hasDedicatedStandby())
                .isTrue();
        assertThat(joined).containsExactly("Ann");
    }
}
