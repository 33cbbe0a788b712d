// Stand-ins for pictures that are in the games themselves, or in a tileset that is missing.
import type { Picture } from "../../model/level.ts";
import { paint } from "../../reading/paint.ts";
import { TILE } from "./container.ts";

const OUTLINE = 0x1c2230ff;
const STEEL = 0xaab4c4ff;
const SHADED_STEEL = 0x66728aff;

/** What a cell's event makes of its tile; `scenery` is a tile outside the sprite layer. */
export type Role = "solid" | "oneWay" | "vine" | "scenery";

/** Muted, so that tile numbers show a level's structure without hiding what stands on it. */
const BLOCK_COLORS = [0x6f7f9c, 0x6f949c, 0x7b9c7a, 0x9c9570, 0x9c7f70, 0x8f7a9c, 0x7f8894];
export const PLACEHOLDER_COLORS: number = BLOCK_COLORS.length;

export function placeholderAt(number: number, role: Role, x: number, y: number): number {
  const color = BLOCK_COLORS[number % BLOCK_COLORS.length] * 256;
  if (role === "scenery") return color + 0x14;
  if (role === "vine") return Math.abs(y - 15 - 2 * Math.abs((x % 8) / 4 - 1)) < 2 ? 0x58c050ff : 0;
  if (role === "oneWay") return color + (y < 6 ? 0xff : 0x38);
  return x === TILE - 1 || y === TILE - 1 ? OUTLINE : color + 0xff;
}

export const SPRING_DEPTH = 16;

/** A spring that faces up, with a plate in the colour `rgb`. */
export function springPicture(rgb: number): Picture {
  return paint("spring", TILE, SPRING_DEPTH, (x, y) => {
    const fromMiddle = Math.abs(x - 15.5);
    if (y < 5) return y === 4 || fromMiddle > 15 ? OUTLINE : rgb * 256 + 0xff;
    if (y > 12) return fromMiddle < 13 ? SHADED_STEEL : 0;
    return fromMiddle < 9 && (y + (x >> 3)) % 3 !== 0 ? STEEL : 0;
  });
}

/** A platform with stripes in the colour `rgb`, which lean or point toward `heading`, 1 or -1. */
export function platformPicture(width: number, height: number, rgb: number, heading = 1): Picture {
  return paint("platform", width, height, (x, y) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return OUTLINE;
    if (y < 3) return STEEL;
    const along = x * heading + Math.abs(y - ((height + 1) >> 1));
    return along & 8 ? rgb * 256 + 0xff : SHADED_STEEL;
  });
}

export function waterPicture(): Picture {
  return paint("water", 1, 1, () => 0x3080e070);
}
