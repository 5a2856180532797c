package doppel.common.doom.wad;

/** Lumps of different namespaces may share a name. Patches, pictures, sounds and music are global. */
public enum Namespace {
    GLOBAL,
    FLATS,
    SPRITES,
    /** Pictures that are wall textures by themselves. */
    TEXTURES,
    COLORMAPS
}
