package doppel.client.platform.window;

/** A gamepad's two sticks, each way from -1 to 1 and zero at rest; positive is right and down. */
public interface Sticks {
    float moveX();

    float moveY();

    float lookX();

    float lookY();
}
