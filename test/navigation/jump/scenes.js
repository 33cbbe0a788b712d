// Small levels, drawn as text.
import { JumpMap } from "abut/navigation";
import { PlatformWorld, Terrain } from "abut/platformer";

export const TILE = 16;
const MATERIALS = { "#": "solid", "-": "oneWay", H: "ladder", "~": "water", "^": "hurt" };

/**
 * A world from rows of tiles, with an open bottom. The hero stands in `@`, and `*` is the goal.
 * `prepare` may add solids before the hero comes. By default a jump rises three tiles.
 */
export function scene(picture, options = {}, prepare = () => {}) {
  const rows = picture
    .trim()
    .split("\n")
    .map((row) => [...row.trim()]);
  const size = { width: rows[0].length * TILE, height: rows.length * TILE };
  const terrain = new Terrain({ ...size, open: ["bottom"] });
  const marks = {};
  rows.forEach((symbols, row) => {
    symbols.forEach((symbol, column) => {
      marks[symbol] = tile(column, row);
      const material = MATERIALS[symbol];
      const height = material === "oneWay" ? 1 : TILE;
      if (material) terrain.fill({ ...marks[symbol], height, material });
    });
  });
  const world = new PlatformWorld({ terrain });
  prepare(world);
  const { height = 24 } = options;
  const hero = world.addCharacter({ ...options, x: marks["@"].x, y: marks["@"].y + TILE - height });
  return { world, terrain, hero, goal: marks["*"] };
}

/** The same, with a map for the hero. */
export function mapped(...description) {
  const game = scene(...description);
  return { ...game, map: new JumpMap(game.world, game.hero) };
}

export function tile(column, row, columns = 1, rows = 1) {
  return { x: column * TILE, y: row * TILE, width: columns * TILE, height: rows * TILE };
}
