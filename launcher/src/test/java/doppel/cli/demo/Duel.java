package doppel.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Testbed;
import doppel.client.doom.DoomClient;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.link.Faults;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A deathmatch in one empty room, in which Ann shoots a player who never moves. It is played twice, as two maps. */
record Duel(Path server, Path client, int secondMapFrame, int bulletsSpent) {
    static final String VICTIM = "=1+1,\"x\"";

    private static final int STARTING_BULLETS = 50;

    static Duel in(Path folder) {
        MapData room = new TestMap()
                .room(512)
                .start(64, 0)
                .thing(11, 64, 0, 0)
                .thing(11, 400, 0, 180)
                .build();
        Path wad = new WadBuilder().map("MAP01", MapLumps.binary(room)).writeTo(folder.resolve("duel.wad"));
        Library library = Library.of(null, List.of());
        Game game = new DoomGame(
                library.open(Library.BUILTIN, List.of(wad)),
                DoomOptions.of(Mode.DEATHMATCH).withMap("MAP01"));
        Testbed bed = new Testbed(game, new DoomClient(library), RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        Path server = folder.resolve("server.demo.zip");
        bed.room.broadcast().startRecording(server);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(30, 0));
        Testbed.Guest victim = bed.join(VICTIM, Faults.NONE);
        Path client = folder.resolve("client.demo.zip");
        ann.client().startRecording(client);
        ann.client().steerWith(Bots.fight(1));

        int spent = fight(bed, ann, victim);
        int secondMapFrame = bed.room.status().frame();
        bed.room.controls().travel("MAP01");
        spent += fight(bed, ann, victim);
        bed.room.broadcast().finishRecording().join();
        ann.client().finishRecording().join();
        return new Duel(server, client, secondMapFrame, spent);
    }

    private static int fight(Testbed bed, Testbed.Guest ann, Testbed.Guest victim) {
        DoomWorld doom = new DoomWorld(bed.room.world());
        assertThat(bed.network.runUntil(() -> doom.playerIn(victim.seat()).isDead(), Duration.ofMinutes(1)))
                .isTrue();
        bed.run(0.7);
        return STARTING_BULLETS - doom.playerIn(ann.seat()).ammo(Ammo.BULLETS);
    }
}
