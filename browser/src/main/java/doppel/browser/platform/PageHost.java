package doppel.browser.platform;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** What the page lends to the client; {@code main.js} makes it. Only a thread of TeaVM's may wait for a promise. */
public interface PageHost extends JSObject {
    /** The canvas and the player's hands, in {@code surface.js}. */
    interface Surface extends JSObject {
        @JSProperty
        HTMLCanvasElement getCanvas();

        @JSProperty
        WebGL2RenderingContext getGl();

        /** The oldest input that has not been taken, or null. */
        @Nullable
        Input nextInput();

        /** Reads the gamepad and the stick on a touch screen, and says whether there is either. */
        boolean readPad();

        /** @param button by the standard layout of the Gamepad API */
        boolean isPadDown(int button);

        float padTilt(int axis);

        boolean isFocused();

        boolean isHidden();

        void setCaptured(boolean captured);

        void setTyping(boolean typing);

        /** Gives a touch screen a broadcast's buttons in place of a player's. */
        void showViewersButtons();

        void setFullScreen(boolean fullScreen);

        /** Ends at the display's next picture, or about a tic from now while there are none. */
        JSPromise<JSObject> nextFrame();
    }

    /** One call of an {@link InputListener}, by the method's name. */
    interface Input extends JSObject {
        @JSProperty
        String getKind();

        /** A key's name, or what was typed. */
        @JSProperty
        String getText();

        @JSProperty
        float getX();

        @JSProperty
        float getY();
    }

    /** The files that the browser keeps, in {@code store.js}. */
    interface Store extends JSObject {
        JSPromise<JSArray<StoredFile>> list();

        JSPromise<Int8Array> read(String path);

        JSPromise<JSObject> write(String path, Int8Array bytes, double modified);

        JSPromise<JSObject> remove(String path);
    }

    /** One of them. */
    interface StoredFile extends JSObject {
        @JSProperty
        String getPath();

        @JSProperty
        double getSize();

        /** In milliseconds since 1970. */
        @JSProperty
        double getModified();
    }

    /** Is told how many bytes have come, and says whether to go on. */
    @JSFunctor
    interface FetchProgress extends JSObject {
        boolean reached(double bytes);
    }

    /** How a fetch ended: with bytes, or else with a reason. */
    interface Fetched extends JSObject {
        @JSProperty
        @Nullable
        Int8Array getBytes();

        @JSProperty
        String getFailure();
    }

    @JSProperty
    Surface getSurface();

    @JSProperty
    Store getStore();

    /** At 44,100 samples a second. It is suspended until the player has touched the page. */
    @JSProperty
    AudioContext getAudio();

    /** Ends with null for a file that the browser cannot decode. */
    JSPromise<@Nullable AudioBuffer> decodeSound(Int8Array file);

    JSPromise<Fetched> fetch(String url, double maxBytes, FetchProgress progress);

    /** A parameter of the page's address; empty if it has none of that name. */
    String parameter(String name);

    /** @param usual the name in the settings */
    JSPromise<JSString> askName(String usual);

    /** @param refusal what the server said to the last one */
    JSPromise<JSString> askPassword(String refusal);

    /** Puts the canvas in place of the forms. */
    void showGame();

    /** @param reason empty if the player left */
    void ended(String reason);
}
