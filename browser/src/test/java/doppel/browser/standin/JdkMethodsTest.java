package doppel.browser.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import org.junit.jupiter.api.Test;

class JdkMethodsTest {
    @Test
    void removingFromTheMiddleOfADequeKeepsTheRestInOrder() {
        ArrayDeque<Integer> deque = new ArrayDeque<>(List.of(5, 2, 7, 4, 6, 1));

        assertThat(JdkMethods.removeIf(deque, number -> number % 2 == 0)).isTrue();
        assertThat(JdkMethods.removeIf(deque, number -> number > 9)).isFalse();

        assertThat(deque).containsExactly(5, 7, 1);
    }
}
