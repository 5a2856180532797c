package doppel.client.doom.app;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.world.Cheat;
import doppel.common.doom.world.PlayerRequest;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CheatCodesTest {
    private final CheatCodes codes = new CheatCodes();

    private List<PlayerRequest> type(String text) {
        return text.codePoints().mapToObj(codes::type).flatMap(Optional::stream).toList();
    }

    @Test
    void codesAreFoundAmongOtherKeysInAnyCase() {
        assertThat(type("wwiiddqdaIDKFAidclidclev07idclev1x2idbeholdr"))
                .containsExactly(
                        Cheat.GOD.request(""),
                        Cheat.GIVE.request("all"),
                        Cheat.WARP.request("07"),
                        Cheat.GIVE.request("radiation-suit"));
    }

    @Test
    void keysAreHeldBackOnlyWhileACodeIsUnderWay() {
        assertThat("iddtidw".codePoints().mapToObj(letter -> {
                    codes.type(letter);
                    return codes.isBegun();
                }))
                .containsExactly(false, true, true, false, false, true, false);
    }
}
