package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.patch.Dehacked;
import doppel.common.doom.patch.Patch;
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

    @Override
    public List<byte[]> seeds() {
        return List.of(SEED.getBytes(UTF_8));
    }

    @Override
    public void read(byte[] input) {
        Warnings warnings = new Warnings("fuzz.deh");
        Patch patch = Patch.parse(TextFile.decode(input), warnings);
        Dehacked.apply(Definitions.stock(), patch, warnings);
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
