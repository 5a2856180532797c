package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.state.Table;
import doppel.common.wire.Tv;
import doppel.server.doom.DoomGame;
import doppel.server.doom.tv.ActionDirector;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.tv.TvGame;
import doppel.server.tv.TvRelay;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A broadcast of a deathmatch between four bots. */
class TvDoomTest {
    @TempDir
    Path folder;

    private Village village;

    private static TvGame doom() {
        return new TvGame(DoomSchema.SCHEMA, DoomGame.class, new ActionDirector(), setting -> Optional.empty());
    }

    private Client watch(DoomOptions options, int delaySeconds) {
        village = new Village(
                1,
                RoomSettings.DEFAULT,
                folder,
                new DoomGame(Content.builtin(), options),
                new DoomClient(Library.of(null, List.of())));
        for (int number = 0; number < 4; number++) {
            village.join("bot" + number, false).client.steerWith(Bots.fight(number));
        }
        Village.Machine relay = village.newMachine("relay");
        village.relay(relay, village.host, "relay", doom(), Studio.delayed(delaySeconds));
        Village.Machine second = village.newMachine("second");
        village.relay(second, relay, "relay", doom(), Studio.delayed(0));
        village.run(delaySeconds);
        return village.connect(Testbed.login("Vic"), second, false).client;
    }

    /** The share of the frags for which the killer had been on the screen for a second, at the end of a chain. */
    private double fragsShown(int delaySeconds) {
        Mirror mirror =
                watch(DoomOptions.of(Mode.DEATHMATCH).orSeed(1), delaySeconds).mirror();
        List<Integer> followed = new ArrayList<>();
        List<Boolean> shown = new ArrayList<>();
        mirror.addListener(new Mirror.Listener() {
            @Override
            public void announced(Event event) {
                ObituaryEvent death = event.is(ObituaryEvent.LAYOUT) ? ObituaryEvent.of(event) : null;
                if (death != null
                        && death.killer() != Reference.NONE
                        && death.killer() != death.victim()
                        && followed.size() > 35) {
                    shown.add(followed.subList(followed.size() - 30, followed.size()).stream()
                            .allMatch(seat -> seat == death.killer()));
                }
            }

            @Override
            public void frameApplied() {
                Table views = mirror.world().table("followedViews").orElseThrow();
                followed.add(
                        views.get(Tv.SEAT_SLOT, views.layout().field("followed").orElseThrow()));
            }
        });
        village.network.runUntil(() -> shown.size() >= 20, Duration.ofMinutes(10));
        assertThat(shown).hasSizeGreaterThanOrEqualTo(20);
        return shown.stream().filter(Boolean::booleanValue).count() / (double) shown.size();
    }

    @Test
    void withADelayTheDirectorIsWithTheKillerBeforeMostFrags() {
        // One in four would be chance, and some frags come too close together to show both.
        assertThat(fragsShown(5)).isGreaterThan(0.6);
    }

    @Test
    void aFoggedRoomShowsEveryPlayerAndTheirInventoryOnlyToAnAdminsRelay() {
        Client viewer = watch(
                DoomOptions.of(Mode.DEATHMATCH).with(DoomOptions.FOG, true).orSeed(1), 0);
        Client spectator = village.connect(Testbed.login("Sue").asSpectator(), village.host, false).client;
        TvRelay stranger =
                village.relay(village.newMachine("stranger"), village.host, "stranger", doom(), Studio.delayed(0));
        village.run(10);
        Room room = village.host.hosted().orElseThrow();
        room.controls().setPaused(true);
        village.run(1);

        assertThat(stranger.refusal().getNow("")).contains("--admin-key");
        assertThat(players(spectator)).hasSize(4).allMatch(hidden -> hidden.body() == null);
        DoomWorld game = new DoomWorld(room.world());
        assertThat(players(viewer)).hasSize(4).allSatisfy(seen -> {
            Player real = game.playerIn(seen.seat());
            assertThat(seen.body().x()).isEqualTo(real.body().x());
            assertThat(seen.weapons()).isEqualTo(real.weapons()).isNotZero();
            assertThat(seen.health()).isEqualTo(real.health());
        });
    }

    private static List<Player> players(Client client) {
        return new DoomWorld(client.mirror().world())
                .players().stream().filter(Player::isPlaying).toList();
    }
}
