package doppel.client.doom.settings;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.settings.KeyAction.Scope;
import doppel.client.platform.window.Key;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BindingsTest {
    private final Bindings bindings = new Bindings(Settings.defaults());

    @Test
    void noInitialKeyDoesTwoThingsAtOnce() {
        for (KeyAction action : KeyAction.values()) {
            for (Key key : bindings.keys(action)) {
                assertThat(new Bindings(Settings.defaults()).bind(action, key))
                        .as("what else %s does", key)
                        .isEmpty();
            }
        }
    }

    @Test
    void aKeyMeansOneThingInPlayAndAnotherInADemo() {
        assertThat(bindings.actionOf(Key.of("Space"), Scope.PLAY)).isEqualTo(KeyAction.USE);
        assertThat(bindings.actionOf(Key.of("Space"), Scope.DEMO)).isEqualTo(KeyAction.DEMO_PAUSE);
    }

    @Test
    void bindingAKeyTakesItFromWhatItClashesWith() {
        assertThat(bindings.bind(KeyAction.ATTACK, Key.of("Space"))).containsExactly(KeyAction.USE);

        assertThat(bindings.actionOf(Key.of("Space"), Scope.PLAY)).isEqualTo(KeyAction.ATTACK);
        assertThat(bindings.actionOf(Key.of("Space"), Scope.DEMO)).isEqualTo(KeyAction.DEMO_PAUSE);
    }

    @Test
    void newKeysPushOutOldOnesButNotTheGamepads() {
        Stream.of("F", "G", "H").forEach(name -> bindings.bind(KeyAction.USE, Key.of(name)));

        assertThat(bindings.keys(KeyAction.USE)).map(Key::name).containsExactly("H", "G", "F", "PadA");
    }

    @Test
    void resetBringsBackAClearedAction() {
        bindings.clear(KeyAction.FORWARD);
        assertThat(bindings.actionOf(Key.of("W"), Scope.PLAY)).isNull();

        bindings.reset();
        assertThat(bindings.actionOf(Key.of("W"), Scope.PLAY)).isEqualTo(KeyAction.FORWARD);
    }
}
