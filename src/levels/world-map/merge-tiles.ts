import { verdictsOf } from "../markup/rules.ts";
import type { Level, Tile } from "../model/level.ts";
import { newProperties } from "../reading/defaults.ts";
import { TileKinds } from "../reading/tile-kinds.ts";

/** The tiles of a level that collide only because nothing in it is marked as solid. */
function solidByShapes(level: Level): { tiles: Set<Tile>; hasMarks: boolean } {
  const tiles = new Set<Tile>();
  let hasMarks = false;
  for (const verdicts of verdictsOf(level).values()) {
    for (const [thing, { rule, materials }] of verdicts) {
      if (rule !== 5) hasMarks ||= materials.includes("solid");
      else tiles.add("shape" in thing ? level.tiles[thing.tile as number] : thing);
    }
  }
  return { tiles, hasMarks };
}

/**
 * The kinds of tile of all the levels, each once, and for each level the new index of each of its
 * own. The first level gives the size of the merged level's cells.
 */
export function mergeTiles(file: string, levels: Level[]): { tiles: Tile[]; indexes: number[][] } {
  const kinds = new TileKinds(file);
  const imageNumbers = new Map<unknown, number>();
  const withImagesNumbered = (name: string, value: unknown): unknown => {
    if (name !== "image" || !ArrayBuffer.isView((value as { data?: unknown } | null)?.data))
      return value;
    if (!imageNumbers.has(value)) imageNumbers.set(value, imageNumbers.size);
    return imageNumbers.get(value);
  };
  const [first] = levels;
  const hasShapes = levels.some(({ tiles }) => tiles.some(({ shapes }) => shapes.length > 0));
  const findings = hasShapes ? levels.map(solidByShapes) : [];
  const anyMarks = findings.some(({ hasMarks }) => hasMarks);

  const indexes = levels.map(({ tiles, tileWidth: width, tileHeight: height }, at) =>
    tiles.map((original) => {
      const tile = { ...original };
      if (width !== first.tileWidth || height !== first.tileHeight) tile.cell = { width, height };
      // Another level's marks would now silence its shapes.
      if (anyMarks && findings[at].tiles.has(original)) {
        tile.properties = newProperties({ ...tile.properties, solid: true });
      }
      return kinds.indexOf(JSON.stringify(tile, withImagesNumbered), () => tile);
    }),
  );
  return { tiles: kinds.tiles, indexes };
}
