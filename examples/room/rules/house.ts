// All of the room that is built in: a living room, and beside it a loft, a hall and a bathroom.
import sizes from "../fixtures.json";
import { Lift } from "./lift.ts";
import { fence, put, type Scene, type Triple } from "./thing.ts";

const TILE = 24;
export const WIDTH = 12 * TILE;
export const DEPTH = 9 * TILE;
/** The parquet ends at this x, and the bathroom begins at this y. */
const HALL = 9 * TILE;
const BATHROOM = 7 * TILE;
/** The level of the loft's floor. */
export const LOFT = 44;
const WALL = 6;

const FIXTURES: readonly [keyof typeof sizes, Triple][] = [
  ["post", [216, 0]],
  ["post", [216, 68]],
  ["post", [284, 0]],
  ["post", [284, 68]],
  ["loft", [216, 0, 40]],
  ["railing", [216, 0, LOFT]],
  ["bed", [234, 2, LOFT]],
  ["mast", [216, 72]],
  ["mast", [248, 72]],
  ["partition", [228, BATHROOM]],
  ["bath", [242, 192]],
];

/** Builds the house, and returns the one part of it that moves. */
export function buildHouse(scene: Scene): Lift {
  layFloor(scene);
  const long = [WIDTH + 2 * WALL, WALL, 84];
  const short = [WALL, DEPTH, 84];
  put(scene, { name: "northWall" }, [-WALL, -WALL, -8], long);
  put(scene, { name: "southWall" }, [-WALL, DEPTH, -8], long);
  put(scene, { name: "westWall" }, [-WALL, 0, -8], short);
  put(scene, { name: "eastWall" }, [WIDTH, 0, -8], short);
  fence(scene, WIDTH, DEPTH);

  put(scene, { name: "shelf" }, [0, 130, 46], [14, 32, 3]);
  const decal = { trigger: true, order: 1 };
  put(scene, { name: "rug" }, [38, 46], [76, 88, 0], decal);
  put(scene, { name: "sunlight" }, [140, 12], [60, 44, 0], decal);
  for (const [name, place] of FIXTURES) {
    put(scene, { name, fades: name !== "bath" }, place, sizes[name]);
  }
  put(scene, { name: "stairs", fades: true }, [262, 72], sizes.stairs, { slope: "-y" });
  return new Lift(scene, put(scene, { name: "lift" }, [220, 72], sizes.lift), LOFT);
}

function layFloor(scene: Scene): void {
  for (let row = 0; row < DEPTH / TILE; row++) {
    for (let column = 0; column < WIDTH / TILE; column++) {
      const [x, y] = [column * TILE, row * TILE];
      // Odd variants have their boards the other way, which makes a parquet.
      const boards = ((row + column) % 2) + 2 * ((row * 5 + column * column) % 3);
      const name = x < HALL ? "tile" : "flagstone";
      const variant = x < HALL ? boards : Number(y >= BATHROOM);
      put(scene, { name, variant }, [x, y, -8], [TILE, TILE, 8]);
    }
  }
}
