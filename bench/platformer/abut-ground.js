// What Abut's scenes share. A library is this build's classes, or those of the release.
import { Mask } from "abut";
import { PlatformWorld, presets, Terrain } from "abut/platformer";
import { releasedModule } from "../released.js";
import { COLUMNS, ROWS, TILE } from "./level.js";

export const CURRENT = { Mask, PlatformWorld, presets, Terrain };

export async function releasedLibrary() {
  return { ...(await releasedModule("core")), ...(await releasedModule("platformer")) };
}

export function makeGround(library, columns) {
  const terrain = new library.Terrain({ width: COLUMNS * TILE, height: ROWS * TILE });
  columns.forEach(({ row, left, right }, column) => {
    const isSet = (x, y) => TILE - y - 0.5 <= left + ((right - left) * (x + 0.5)) / TILE;
    const x = column * TILE;
    terrain.fill({ x, y: row * TILE, mask: library.Mask.from(TILE, TILE, isSet) });
    terrain.fill({ x, y: (row + 1) * TILE, width: TILE, height: ROWS * TILE });
  });
  return terrain;
}
