/**
 * The art that needs no WAD. Surfaces and pictures are painted from short recipes, and sprites are rendered from models
 * of shaded solids, each when first asked for. The recipes and models are text resources beside these classes
 * (docs/built-in-world.md).
 */
package doppel.client.doom.art.drawn;
