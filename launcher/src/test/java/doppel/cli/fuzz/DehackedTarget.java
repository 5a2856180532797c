package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.patch.Dehacked;
import doppel.common.doom.patch.Patch;
import doppel.common.doom.patch.PatchPacking;
import doppel.common.doom.patch.PatchRelease;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.TextFile;
import java.util.List;
import java.util.Optional;

/** A patch, applied and played. What travels in a world must mean what the patch meant. */
final class DehackedTarget implements Target {
    private static final String SEED = """
            Patch File for DeHackEd v3.0
            Doom version = 21
            Thing 12 (Imp)
            ID # = 3001
            Initial frame = 442
            Width = 2097152
            Mass = 1
            Speed = 9
            Bits = SOLID+SHOOTABLE+4194304
            Alert sound = 3
            Frame 442
            Sprite number = 2
            Sprite subnumber = 32770
            Duration = 0
            Next frame = 970
            Unknown 1 = 12
            Pointer 100 (Frame 174)
            Codep Frame = 176
            Weapon 1
            Ammo type = 2
            Shooting frame = 21
            Ammo 1
            Max ammo = 80
            Misc 0
            Initial Health = 150
            Text 4 4
            TROOGARG
            [CODEPTR]
            Frame 970 = Spawn
            [SOUNDS]
            pistol = zap
            [PARS]
            par 2 3 45
            [STRINGS]
            GOTARMOR = a \\
              b\\n
            """;

    private static final String MBF21_SEED = """
            Doom version = 2021
            INCLUDE NOTEXT more.deh
            Thing 12
            Initial frame = 60000
            Bits = SOLID+SHOOTABLE+TOUCHY+FRIEND
            MBF21 Bits = LOGRAV+BOSS
            Dropped item = 5000
            Splash group = 1
            Melee range = 9830400
            Thing 5000
            Initial frame = 60001
            Bits = MISSILE+BOUNCES
            MBF21 Bits = RIP
            Rip sound = 900
            Frame 60000
            Duration = 3
            Next frame = 60001
            Args1 = 5000
            Args6 = 655360
            Frame 60001
            Sprite number = 300
            Duration = 2
            Next frame = 60000
            MBF21 Bits = SKILL5FAST
            Args1 = 9
            Args2 = 64
            Frame 14
            Args1 = 5000
            Weapon 1
            Ammo per shot = 2
            MBF21 Bits = SILENT
            [CODEPTR]
            Frame 60000 = SpawnObject
            Frame 60001 = RadiusDamage
            Frame 14 = WeaponProjectile
            [SPRITES]
            300 = NEW1
            [SOUNDS]
            900 = TEAR
            """;

    @Override
    public List<byte[]> seeds() {
        return List.of(
                SEED.getBytes(UTF_8),
                MBF21_SEED.getBytes(UTF_8),
                PatchPacking.pack("Frame 5\nArgs1 = 2\n".repeat(30_000)).getBytes(UTF_8));
    }

    @Override
    public void read(byte[] input) {
        Warnings warnings = new Warnings("fuzz.deh");
        String text = TextFile.decode(input);
        Patch patch = Patch.parse(text, name -> Optional.of(SEED), warnings);
        Dehacked.apply(Definitions.stock(), patch, warnings);
        // As a stranger's server might send it.
        PatchRelease.of(text, Dehacked.apply(Definitions.stock(), text));
        if (SmallGame.isChosen(input)) {
            SmallGame.play(SmallGame.of(SmallGame.wad().lump("DEHACKED", input).read()), Optional.empty());
        }
        String sent = patch.rulesText();
        String received = Patch.parse(sent, warnings).rulesText();
        if (!received.equals(sent)) {
            throw new AssertionError("sent:\n" + sent + "received:\n" + received);
        }
    }
}
