package doppel.cli.hosting;

import doppel.cli.net.Dots;
import doppel.cli.net.DotsVariant;
import doppel.common.state.World;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.Function;

/** {@link Dots}, but with one method of its rules answered by the test. */
record Meddled(Dots dots, String method, Function<Object[], Object> answer) implements DotsVariant {

    @Override
    public Rules open(World world, Stage stage) {
        Rules rules = dots.open(world, stage);
        return (Rules) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Rules.class}, (proxy, called, arguments) -> {
                    try {
                        return called.getName().equals(method)
                                ? answer.apply(arguments)
                                : called.invoke(rules, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
