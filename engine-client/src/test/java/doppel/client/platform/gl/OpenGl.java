package doppel.client.platform.gl;

import doppel.client.platform.desktop.OffscreenContext;
import doppel.common.DoppelException;
import doppel.common.Needs;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** {@code @ExtendWith(OpenGl.class)} gives a test class an offscreen context, or skips it where there is none. */
public final class OpenGl implements BeforeAllCallback, AfterAllCallback {
    private OffscreenContext context;

    @Override
    public void beforeAll(ExtensionContext test) {
        try {
            context = OffscreenContext.open();
        } catch (DoppelException e) {
            Needs.that(false, e.getMessage());
        }
    }

    @Override
    public void afterAll(ExtensionContext test) {
        if (context != null) {
            context.close();
        }
    }
}
