package doppel.client.doom.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.client.platform.audio.Capture;
import doppel.client.platform.audio.Loopback;
import doppel.client.platform.audio.Speakers;
import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameAudioTest {
    private static final int PISTOL = 1;
    private static final int ROCKET_LAUNCH = 14;

    private final Loopback speakers = Loopback.open();
    private final World world = new World(DoomSchema.SCHEMA);
    private final Match match = DoomWorld.createMatch(world, 0);
    private DoomWorld doom;
    private GameAudio audio;

    @BeforeEach
    void enterTheBuiltInWorld() {
        Level.write(new TestMap().room(4000).build(), world);
        match.setLabel(Match.Label.MAP, "MAP01");
        match.setLabel(Match.Label.MUSIC, "D_RUNNIN");
        doom = new DoomWorld(world);
        enter(speakers, Content.builtin());
    }

    @AfterEach
    void close() {
        audio.close();
        speakers.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShotOnTheLeftIsLouderOnTheLeftAndAFarOneIsQuieter(boolean freedoom) {
        if (freedoom) {
            enter(speakers, Library.openExactly(Needs.iwad("freedoom2.wad")));
        }
        Capture left = shot(0, 150, Channel.VOICE);
        Capture right = shot(0, -150, Channel.VOICE);
        Capture far = shot(0, 1000, Channel.VOICE);
        assertThat(left.left()).isGreaterThan(3 * left.right()).isGreaterThan(0.03);
        assertThat(right.right()).isGreaterThan(3 * right.left()).isGreaterThan(0.03);
        assertThat(far.level()).isBetween(left.level() / 8, left.level() / 4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMapHasMusic(boolean freedoom) {
        if (freedoom) {
            enter(speakers, Library.openExactly(Needs.iwad("freedoom2.wad")));
        }
        audio.setVolumes(0, 1);
        assertThat(Capture.of(speakers, 2).level()).isGreaterThan(0.01);
        audio.setVolumes(1, 0);
        assertThat(Capture.of(speakers, 0.4).between(0.2, 0.4).level()).isLessThan(0.001);
    }

    @Test
    void theTallyHasOtherMusic() {
        audio.setVolumes(0, 1);
        Capture map = Capture.of(speakers, 1);
        match.begin(Match.Phase.TALLY);
        audio.frameApplied();
        Capture tally = Capture.of(speakers, 1);
        // The first is in D and the second in C.
        assertThat(map.amplitudeAt(73.4)).isGreaterThan(map.amplitudeAt(65.4));
        assertThat(tally.amplitudeAt(65.4)).isGreaterThan(tally.amplitudeAt(73.4));
    }

    @Test
    void onlyABossIsHeardAcrossTheMap() {
        assertThat(shot(3000, 0, Channel.VOICE).level()).isLessThan(0.001);
        assertThat(shot(3000, 0, Channel.EVERYWHERE).level()).isGreaterThan(0.03);
    }

    @Test
    void aSoundFollowsItsThingAndOutlastsIt() {
        Thing rocket = doom.things().create();
        audio.event(event(ROCKET_LAUNCH, rocket.reference(), 0, 200, Channel.VOICE));
        Capture before = Capture.of(speakers, 0.1);
        rocket.setPosition(0, Fixed.of(-200), 0);
        audio.hear(Reference.NONE, 0, 0, 0);
        doom.things().remove(rocket);
        audio.hear(Reference.NONE, 0, 0, 0);
        Capture after = Capture.of(speakers, 0.3).between(0.1, 0.3);
        assertThat(before.left()).isGreaterThan(3 * before.right());
        assertThat(after.right()).isGreaterThan(3 * after.left());
    }

    @Test
    void onesOwnShotIsInTheMiddleAndIsNotEchoed() {
        Seat seat = doom.seats().create();
        Thing body = doom.things().create();
        doom.createPlayer(seat).setBody(body);
        audio.hear(seat.reference(), 500, 500, 0);
        audio.skipEchoes(event -> event.channel() == Channel.WEAPON);
        audio.playPredicted(PISTOL, Channel.WEAPON);
        Capture own = Capture.of(speakers, 0.5);
        assertThat(own.left()).isGreaterThan(0.03).isCloseTo(own.right(), within(0.001));
        audio.event(event(PISTOL, body.reference(), 500, 500, Channel.WEAPON));
        assertThat(Capture.of(speakers, 0.2).level()).isLessThan(0.001);
    }

    @Test
    void aPickupSoundsAndANumberThatNamesNothingDoesNot() {
        audio.event(new MessageEvent("Picked up a clip.", 1_000_000).toEvent());
        assertThat(Capture.of(speakers, 0.2).level()).isLessThan(0.001);
        audio.event(new MessageEvent("Picked up a clip.", 32).toEvent());
        assertThat(Capture.of(speakers, 0.2).level()).isGreaterThan(0.03);
    }

    @Test
    void aSoundThatAPatchAddsIsHeard() {
        match.setLabel(Match.Label.PATCH, "[SOUNDS]\n70000 = shotgn\n");
        audio.baseline(world);
        audio.event(event(70_000, Reference.NONE, 0, 0, Channel.EVERYWHERE));
        assertThat(Capture.of(speakers, 0.2).level()).isGreaterThan(0.03);
    }

    @Test
    void everyStockSoundHasARecipe() {
        Definitions stock = Definitions.stock();
        assertThat(SoundRecipe.stock().keySet())
                .containsAll(
                        IntStream.rangeClosed(1, 108).mapToObj(stock::soundName).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"})
    void everySoundOfFreedoomDecodes(String iwad) {
        Content content = Library.openExactly(Needs.iwad(iwad));
        List<String> warnings = new ArrayList<>();
        SoundBank bank = new SoundBank(name -> content.lump(name).map(Lump::bytes), content::isAdded, warnings::add);
        SoundRecipe.stock().keySet().forEach(bank::get);
        // Freedoom has placeholders for a few sounds, and Phase 1 has none of Doom II's.
        assertThat(warnings)
                .allMatch(warning -> warning.endsWith("it is missing") || warning.endsWith("a stub of 4 bytes"));
        assertThat(warnings).noneMatch(warning -> warning.contains("DSPISTOL"));
    }

    private void enter(Speakers output, Content content) {
        audio = new GameAudio(output, content);
        audio.setVolumes(1, 0);
        audio.baseline(world);
    }

    private Capture shot(int x, int y, Channel channel) {
        audio.event(event(PISTOL, Reference.NONE, x, y, channel));
        return Capture.of(speakers, 1.5).between(0, 0.3);
    }

    private static Event event(int sound, int thing, int x, int y, Channel channel) {
        return SoundEvent.write(new Event(SoundEvent.LAYOUT), sound, thing, Fixed.of(x), Fixed.of(y), channel);
    }
}
