package doppel.common.doom.patch;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.AmmoDef;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.defs.WeaponOffsets;
import doppel.common.doom.wad.Editors;
import doppel.common.doom.wad.Warnings;
import doppel.common.math.Fixed;
import doppel.common.text.TextFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stock numbers here are Doom 1.9's: frame 176 chases, sprite 0 is TROO, and thing 12 is the imp. */
class DehackedTest {
    private static final String SAMPLE = """
            Patch File for DeHackEd v3.0
            # By Zo\u00eb
            Doom version = 19
            Patch format = 6

            Thing 12 (Imp)
            ID # = 4001
            Hit points = 500
            Width = 2097152
            Bits = SOLID+shootable | COUNTKILL
            Death sound = 3

            FRAME 442
            Sprite subnumber = 32770
            Duration = -1
            Next frame = 1000

            Frame 1000
            Sprite number = 1

            Pointer 100 (Frame 174)
            Codep Frame = 176

            Pointer 102 (Frame 176)
            Codep Frame = 174

            Weapon 1 (Pistol)
            Ammo type = 2
            Deselect frame = 20
            Select frame = 19
            Firing frame = 30

            Ammo 1 (Shells)
            Max ammo = 80

            Misc 0
            Initial Health = 150
            BFG Cells/Shot = 30
            Monsters Infight = 221
            IDFA Armor = 100

            [CODEPTR]
            Frame 1000 = A_Explode

            [SOUNDS]
            pistol = zap

            [PARS]
            par 2 3 45 # a note
            par 7 90

            [STRINGS]
            GOTARMOR = Voil\u00e0, \\
                a vest=#1\\nC:\\\\
            """;

    private final Warnings warnings = new Warnings("test.deh");

    private Patch parse(String text) {
        return Patch.parse(text, warnings);
    }

    private Definitions apply(String text) {
        return Dehacked.apply(Definitions.stock(), parse(text), warnings);
    }

    @Test
    void everyKindOfBlockSurvivesTheJourneyInAWorld() {
        for (Definitions patched : List.of(
                apply(SAMPLE), Dehacked.apply(Definitions.stock(), parse(SAMPLE).rulesText()))) {
            ThingDef imp = patched.placedAs(4001);
            assertThat(List.of(imp.number(), imp.health(), imp.radius(), imp.flags(), imp.deathSound()))
                    .containsExactly(12, 500, Fixed.of(32), 0x400006, 3);
            assertThat(patched.frame(442)).isEqualTo(new FrameDef(0, 2, true, -1, Action.LOOK, 1000, 0, 0));
            assertThat(patched.frame(1000).action()).isEqualTo(Action.EXPLODE);
            assertThat(List.of(patched.frame(174).action(), patched.frame(176).action()))
                    .containsExactly(Action.CHASE, Action.LOOK);
            WeaponDef pistol = patched.weapon(Weapon.PISTOL);
            assertThat(pistol)
                    .isEqualTo(new WeaponDef(
                            pistol.name(), Ammo.CELLS, 1, false, WeaponDef.AUTOSWITCHFROM, 20, 19, 10, 13, 30));
            assertThat(patched.weapon(Weapon.BFG).ammoPerShot()).isEqualTo(30);
            assertThat(patched.ammo(Ammo.SHELLS)).isEqualTo(new AmmoDef(80, 4));
            assertThat(patched.misc(Misc.INITIAL_HEALTH)).isEqualTo(150);
            assertThat(patched.misc(Misc.MONSTERS_INFIGHT)).isEqualTo(1);
            assertThat(patched.soundName(1)).isEqualTo("zap");
            assertThat(patched.string("GOTARMOR")).isEqualTo("Voil\u00e0, a vest=#1\nC:\\");
        }
        assertThat(warnings.list()).isEmpty();
        assertThat(Definitions.stock().thing(12).health()).isEqualTo(60);
    }

    @Test
    void parTimesAreKeptByMap() {
        assertThat(parse(SAMPLE).parSeconds("E2M3")).contains(45);
        assertThat(parse(SAMPLE).parSeconds("MAP07")).contains(90);
    }

    @Test
    void anyEditorsTextGivesTheSamePatch() {
        String expected = parse(SAMPLE).rulesText();
        Editors.variantsOf(SAMPLE)
                .forEach((editor, bytes) -> assertThat(
                                parse(TextFile.decode(bytes)).rulesText())
                        .as(editor)
                        .isEqualTo(expected));
        assertThat(warnings.list()).isEmpty();
    }

    @Test
    void textBlocksRenameSpritesSongsAndMaps() {
        String text =
                "Text 4 4\nTROOGARG\n\nText 6 4\nrunninmine\n\nText 17 9\nlevel 1: entrywayTwo\nlines\nThing 1\nMass = 7\n";
        assertThat(apply(text).sprites().get(0)).isEqualTo("GARG");
        assertThat(apply(text).thing(1).mass()).isEqualTo(7);
        assertThat(parse(text).music("D_RUNNIN")).isEqualTo("D_MINE");
        assertThat(parse(text).string("HUSTR_1")).contains("Two\nlines");
        assertThat(warnings.list()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n\n", "\n"})
    void aTextWhoseTrailingSpacesWereTrimmedDoesNotSwallowTheNextBlock(String gap) {
        for (int trimmed = 0; trimmed < 30; trimmed++) {
            String text = "Text 17 " + (4 + trimmed) + "\nlevel 1: entrywayDock" + gap
                    + "Thing 1\nMass = 7\n\nThing 2\nMass = 8\n";
            assertThat(parse(text).string("HUSTR_1")).as("%d trimmed", trimmed).contains("Dock");
            assertThat(apply(text).thing(1).mass()).isEqualTo(7);
        }
    }

    @Test
    void theLaterOfTwoPatchesWinsFieldByField() {
        Patch both = Patch.merge(List.of(parse("Thing 2\nMass = 1\nSpeed = 2"), parse("Thing 2\nMass = 3")));
        ThingDef zombie = Dehacked.apply(Definitions.stock(), both, warnings).thing(2);
        assertThat(List.of(zombie.mass(), zombie.speed())).containsExactly(3, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Thing 1;Gib health = -5             | fields that Doppel ignores: "gib health"
                    [CODEPTR];Frame 1 = MonsterMelee    | "MonsterMelee", a code pointer that Doppel lacks
                    Thing 1;Bits = SOLID+WOBBLY         | unknown flag "WOBBLY"
                    Thing 1;Mass = 1,000                | "1,000", not a number
                    Thing 1;Death frame = 99999         | is 99999, a frame that the patch does not define
                    Thing 0;Mass = 1                    | Thing 0 is past the numbers
                    Thing 1;Rip sound = 700             | is 700, which has no name
                    Frame 5;Args1 = 3                   | Frame 5 has more arguments than the 0
                    Weapon 9;Ammo type = 1              | Weapon 9 is past the numbers
                    INCLUDE other.deh                   | INCLUDE is not followed
                    Text 999 999;short                  | line 1: "Text 999 999"
                    Thing 1;;what is this               | line 3: "what is this" is not understood
                    Thing 1;Mass = 1;Thing two;Mass = 2 | line 3: "Thing two" is not supported
                    """)
    void whatCannotBeAppliedIsNamed(String lines, String warning) {
        assertThat(apply(lines.replace(';', '\n')).thing(1).mass()).isIn(100, 1);
        assertThat(warnings.list().get(0)).startsWith("test.deh: ").contains(warning);
    }

    @Test
    void anyNumberCostsOnlyItsOwnEntry() {
        Definitions patched = apply("""
        Thing 900000000
        Initial frame = 800000000
        Death sound = 600000000
        Frame 800000000
        Sprite number = 700000000
        Duration = 2
        Next frame = 5000
        [SPRITES]
        700000000 = FARS
        [SOUNDS]
        600000000 = FARSND
        """);
        ThingDef thing = patched.thing(900_000_000);

        assertThat(patched.sprites().get(patched.frame(thing.spawnFrame()).sprite()))
                .isEqualTo("FARS");
        assertThat(patched.soundName(thing.deathSound())).isEqualTo("farsnd");
        assertThat(patched.animations().frameAt(thing.spawnFrame(), 999)).isEqualTo(5000);
        assertThat(thing.meleeRange()).isEqualTo(Fixed.of(64));
        assertThat(patched.animations().numbering().size()).isEqualTo(1076 + 2);
        assertThat(List.of(patched.sprites().get(145), patched.sprites().get(244), patched.soundName(699)))
                .containsExactly("SP00", "SP99", "fre199");
        assertThat(warnings.list()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Thing 12;Hit points = 5;Bits = SOLID                         | false
        Thing 200;Initial frame = 2000;Frame 2000;Sprite number = 3  | false
        Frame 444;Unknown 1 = 445;[CODEPTR];Frame 444 = RandomJump   | false
        Frame 14;Unknown 1 = 15;[CODEPTR];Frame 14 = RandomJump      | true
        Frame 14;Unknown 1 = 15                                      | true
        Frame 444;Sprite number = 150                                | true
        Frame 444;MBF21 Bits = SKILL5FAST                            | true
        Frame 9000;Duration = 1                                      | true
        Thing 31;Death frame = 969                                   | true
        Thing 12;Dropped item = 48                                   | true
        Thing 12;Bits = FRIEND                                       | true
        Thing 12;Pain sound = 500                                    | true
        Thing 5000;Mass = 1                                          | true
        Weapon 1;MBF21 Bits = SILENT                                 | true
        [CODEPTR];Frame 444 = NoiseAlert                             | true
        """)
    void onlyWhatTheFirstReleaseWouldMisreadNeedsALaterOne(String lines, boolean later) {
        assertThat(PatchRelease.of(apply(lines.replace(';', '\n')))).isEqualTo(later ? Release.V1_1 : Release.V1_0);
    }

    @Test
    void aWeaponKeepsAFramesOffsetUntilItIsReadyAgain() {
        WeaponOffsets offsets = new WeaponOffsets(apply("Frame 14\nDuration = 0\nUnknown 1 = 11\nUnknown 2 = 52"));

        assertThat(List.of(offsets.at(15), offsets.at(16))).containsOnly(new WeaponOffsets.Offset(10, 20));
        assertThat(List.of(offsets.at(13), offsets.at(10))).containsOnly(new WeaponOffsets.Offset(0, 0));
    }
}
