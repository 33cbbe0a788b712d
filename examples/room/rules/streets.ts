// The city's plan: a grid of streets, and what stands between them.
import type { Random } from "../../common/random.ts";
import sizes from "../town.json";
import { put, type Scene, type Triple } from "./thing.ts";

/** A street is one tile wide, and runs along the two back edges of each block. */
export const TILE = 32;
export const BLOCK = 6 * TILE;
export const BLOCKS = 12;
export const SIDE = BLOCK * BLOCKS;
/** The y of each overhead railway, and the z of its rail's top. */
export const RAILWAYS = [0, 3, 6, 9].map((row) => row * BLOCK + TILE);
export const RAIL_LEVEL = sizes.pillar[2] + sizes.track[2];

const PLOT = 44;
/** From a block's corner to its first plot: a street, a kerb and a footpath. */
const SETBACK = TILE + 14;

type Prop = keyof typeof sizes;

const SUBURB: readonly Prop[] = ["house", "house", "house", "shop", "tree", "tree"];
const MIDTOWN: readonly Prop[] = ["house", "shop", "shop", "block", "block", "tree", "fountain"];
const DOWNTOWN: readonly Prop[] = ["tower", "tower", "block"];
/** The buildings that she could be lost behind, and what stands on their roofs. */
const FADING: readonly Prop[] = ["tower", "block", "house", "shop", "vent", "waterTank"];

/** The back corner of every block. */
export const CORNERS = Array.from({ length: BLOCKS ** 2 }, (_, at) => [
  (at % BLOCKS) * BLOCK,
  Math.floor(at / BLOCKS) * BLOCK,
]);

export function putProp(scene: Scene, random: Random, name: Prop, place: Triple) {
  const variant = Math.floor(random.between(0, 1000));
  return put(scene, { name, variant, fades: FADING.includes(name) }, place, sizes[name]);
}

export function buildStreets(scene: Scene, random: Random): void {
  for (const [x, y] of CORNERS) {
    pave(scene, x, y);
    // Towers gather in a few districts.
    const downtown = Math.sin(x / 260) * Math.sin(y / 210) > 0.2;
    for (let plot = 0; plot < 9; plot++) {
      const [column, row] = [plot % 3, Math.floor(plot / 3)];
      // A tall building at the back of a block would hide the street behind it.
      const tall = column > 0 && row > 0;
      const name = random.pick(tall && downtown ? DOWNTOWN : downtown || tall ? MIDTOWN : SUBURB);
      buildPlot(scene, random, name, x + SETBACK + column * PLOT, y + SETBACK + row * PLOT);
    }
    if (!RAILWAYS.includes(y + TILE)) continue;
    putProp(scene, random, "track", [x, y + TILE, sizes.pillar[2]]);
    for (const along of [TILE, BLOCK - 6]) putProp(scene, random, "pillar", [x + along, y + TILE]);
  }
}

/** Lines the kerbs with trees, lamps and benches until the scene has so many objects. */
export function furnishStreets(scene: Scene, random: Random, total: number): void {
  const [near, far] = [BLOCK - 6, TILE];
  for (const along of [108, 60, 156, 84, 132, 42, 172]) {
    for (const [x, y] of CORNERS) {
      const places = [
        [x + along, y + near],
        [x + near, y + along],
        [x + along, y + far],
        [x + far, y + along],
      ];
      for (const [side, place] of places.entries()) {
        if (scene.size >= total) return;
        const bench = side === 2 && along === 60;
        putProp(scene, random, along === 108 ? "lamppost" : bench ? "bench" : "sapling", place);
      }
    }
  }
}

function pave(scene: Scene, x: number, y: number): void {
  /** Whether a tile is the first of five, one of the middle ones, or the last. */
  const piece = (at: number) => (at === 1 ? 0 : at === 5 ? 2 : 1);
  for (let row = 0; row < 6; row++) {
    for (let column = 0; column < 6; column++) {
      const place = [x + column * TILE, y + row * TILE];
      const name = row > 0 ? (column > 0 ? "lot" : "roadY") : column > 0 ? "roadX" : "junction";
      const variant = name === "lot" ? piece(row) * 3 + piece(column) : piece(row + column);
      put(scene, { name, variant }, place, [TILE, TILE, 0]);
    }
  }
}

function buildPlot(scene: Scene, random: Random, name: Prop, x: number, y: number): void {
  if (name === "tree") {
    for (const place of [
      [x + 2, y + 6],
      [x + 24, y + 2],
      [x + 16, y + 25],
    ])
      putProp(scene, random, name, place);
    return;
  }
  const [width, depth, height] = sizes[name];
  const [left, back] = [x + (PLOT - width) / 2, y + (PLOT - depth) / 2];
  putProp(scene, random, name, [left, back]);
  if (name === "house" || name === "fountain") return;
  const onRoof = name === "shop" ? "vent" : random.pick<Prop>(["vent", "waterTank"]);
  putProp(scene, random, onRoof, [
    left + random.pick([6, 18]),
    back + random.pick([6, 14]),
    height,
  ]);
}
