package doppel.common.doom.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Limits;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.patch.Dehacked;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.game.ContentFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchesTest {
    @TempDir
    Path folder;

    private Content open(WadBuilder wad) {
        return Library.openExactly(wad.writeTo(folder.resolve("test.wad")));
    }

    private static Definitions asSent(Content content) {
        return Dehacked.apply(Definitions.stock(), content.patchText());
    }

    @Test
    void anIncludedLumpIsReadInItsPlaceAndTravelsWithTheRest() {
        Content content = open(WadBuilder.iwad()
                .lump("DEHACKED", "Thing 2\nMass = 1\nSpeed = 1\nINCLUDE NOTEXT more.deh\nThing 2\nHit points = 3")
                .lump("MORE", "Thing 2\nSpeed = 2\nHit points = 2\nText 4 4\nTROOGARG\nINCLUDE MORE"));
        ThingDef zombie = asSent(content).thing(2);

        assertThat(List.of(zombie.mass(), zombie.speed(), zombie.health())).containsExactly(1, 2, 3);
        assertThat(asSent(content).sprites()).containsEntry(0, "TROO");
        assertThat(content.warnings()).singleElement().asString().contains("INCLUDE MORE");
    }

    @Test
    void includingALumpOverAndOverIsRefusedAtTheLimit() {
        WadBuilder wad = WadBuilder.iwad()
                .lump("DEHACKED", "INCLUDE MORE\n".repeat(1000))
                .lump("MORE", "#".repeat(1 << 20));

        assertThatThrownBy(() -> open(wad)).hasMessageContaining("over the limit of " + Limits.PATCH_BYTES);
    }

    @Test
    void aPatchTooLongForOneTextTravelsDeflated() {
        String patch = IntStream.range(5000, 25_000)
                .mapToObj(frame -> "Frame " + frame + "\nDuration = 3\nUnknown 2 = " + frame + "\n")
                .collect(Collectors.joining());
        Content content = open(WadBuilder.iwad().lump("DEHACKED", patch));
        String sent = content.patchText();

        assertThat(patch.length()).isGreaterThan(Limits.TEXT_BYTES);
        assertThat(sent.length()).isLessThan(Limits.TEXT_BYTES);
        assertThat(asSent(content).frame(24_999).second()).isEqualTo(24_999);
        assertThatThrownBy(() -> Dehacked.apply(Definitions.stock(), sent.substring(0, 999)))
                .hasMessageContaining("patch is damaged");
    }

    @Test
    void nobodyIsSentToFetchAPatchFile() {
        Path patch = WadBuilder.write(folder.resolve("heavy.deh"), "Thing 2\nMass = 900\n".getBytes(UTF_8));
        List<ContentFile> listed =
                Library.of(null, List.of()).open(null, List.of(patch)).files();

        Library.Found found = Library.of(null, List.of()).find(listed, "MAP01");

        assertThat(listed).hasSize(1);
        assertThat(found.missing()).isEmpty();
        assertThat(found.notes()).isEmpty();
    }
}
