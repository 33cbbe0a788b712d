// What options call a level's layers, tiles and objects. Names and ids may repeat, so keys count.
import type { Layer, Level, LevelObject, Tile } from "../model/level.ts";

/** The ways to call something. */
export interface Keys {
  /** Its name or id, which stands for all that share it. */
  shared: string;
  /** With its number among those: `Walls#2` is the second layer called `Walls`. */
  own: string;
}

function keysOf<Item>(items: Item[], nameOf: (item: Item) => string): Map<Item, Keys> {
  const counts = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const shared = nameOf(item);
      const count = (counts.get(shared) ?? 0) + 1;
      counts.set(shared, count);
      return [item, { shared, own: `${shared}#${count}` }];
    }),
  );
}

/** An IntGrid's auto tiles have no keys: they share its name, which stands for its values. */
export function layerKeysOf({ layers }: Level): Map<Layer, Keys> {
  const named = layers.filter(({ name }, at) => {
    const under = layers[at - 1];
    const isValues = (layer?: Layer): boolean => layer?.kind === "tiles" && layer.values === true;
    return !(isValues(under) && under.name === name && !isValues(layers[at]));
  });
  return keysOf(named, ({ name }) => name);
}

/** For the objects of one layer, or all the kinds of tile of a level. */
export function idKeysOf<Thing extends Tile | LevelObject>(things: Thing[]): Map<Thing, Keys> {
  return keysOf(things, ({ id }) => String(id));
}
