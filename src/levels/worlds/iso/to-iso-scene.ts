import type { Box, IsoScene, IsoSlope } from "../../../iso/index.ts";
import { checkedFunction } from "../../../iso/internal.ts";
import { decideMaterials, type MaterialOptions } from "../../markup/rules.ts";
import { checkLevel } from "../../model/check-level.ts";
import type { Layer, Level, LevelObject, Tile } from "../../model/level.ts";
import { LevelError, quote } from "../../model/level-error.ts";
import { limits } from "../../model/limits.ts";
import { SceneBuilder } from "./scene-builder.ts";

/** What {@link toIsoScene} takes. */
export interface IsoLevelOptions extends MaterialOptions {
  /**
   * Asked about each placed tile and each object, with the box that it would get. What it returns
   * replaces those parts of the box, and the picture stays where it is. A new `width` or `depth`
   * keeps the middle, and a new `z` keeps the place on screen, unless `x` or `y` is given too.
   */
  readonly box?: (
    thing: Tile | LevelObject,
    layer: Layer,
    box: Readonly<Box & { slope?: IsoSlope }>,
  ) => Partial<Box & { slope?: IsoSlope }> | undefined;
}

/** Whether a level's cells are diamonds, so that `toIsoScene` takes it. */
export function hasDepth({ orientation }: Level): boolean {
  return orientation === "isometric" || orientation === "staggered";
}

/**
 * A scene with a box for each tile and object of an isometric or staggered Tiled map. Its screen
 * points are the level's pixels, and its picture is the one that Tiled draws. Each handle's `data`
 * is its tile or object, and `Data` is the type of what the caller adds. Image layers, text,
 * parallax and the rotation of objects are left out, and animated tiles show their first frame.
 */
export function toIsoScene<Data = never>(
  level: Level,
  options: IsoLevelOptions = {},
): IsoScene<Data | Tile | LevelObject> {
  const { file, orientation, layers } = checkLevel(level);
  if (!hasDepth(level)) {
    throw new LevelError(file, `toIsoScene needs an isometric map, and this is ${orientation}`);
  }
  let count = 0;
  for (const layer of layers) {
    if (layer.kind !== "image")
      count += layer.kind === "tiles" ? layer.count : layer.objects.length;
  }
  if (count > limits.sceneBoxes) {
    const reason = `${count} tiles and objects are over a scene's limit of ${limits.sceneBoxes}`;
    throw new LevelError(file, reason);
  }
  const decide = decideMaterials(level, options);
  if (options.box !== undefined) checkedFunction("box", options.box);
  const builder = new SceneBuilder(level, decide, options.box);
  for (const layer of layers) {
    try {
      builder.addLayer(layer);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new LevelError(file, error.message, `layer ${quote(layer.name)}`);
    }
  }
  return builder.finish() as IsoScene<Data | Tile | LevelObject>;
}
