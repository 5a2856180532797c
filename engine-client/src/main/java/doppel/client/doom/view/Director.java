package doppel.client.doom.view;

/** Decides, for each picture, where the camera is and whose eyes it is. */
public interface Director {
    /** The fractional tic at which floors and ceilings are drawn. */
    default double planeTic(double viewTic) {
        return viewTic;
    }

    /** @param seconds since the last picture */
    void aim(Shot shot, double seconds);
}
