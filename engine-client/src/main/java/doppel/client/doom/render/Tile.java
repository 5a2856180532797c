package doppel.client.doom.render;

import doppel.client.doom.art.Picture;

/** Where a picture lies in the atlas. */
record Tile(Picture picture, int x, int y) {
    int width() {
        return picture.width();
    }

    int height() {
        return picture.height();
    }
}
