import { type Point3, snap } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { maskCovers } from "../model/sprite.ts";

/** What is seen at a point of the screen, and the point of its box that is seen there. */
export interface IsoPick<Data = unknown> extends Point3 {
  object: IsoObject<Data>;
  /** As seen on screen: `"left"` faces along y, and `"right"` along x. */
  face: "top" | "left" | "right";
}

/** Tests one object. `ground` is where the line of sight through the screen point has z = 0. */
export function pickObject<Data>(
  object: IsoObject<Data>,
  screenX: number,
  screenY: number,
  ground: Point3,
): IsoPick<Data> | undefined {
  const { x, y, z, width, depth, height, look } = object;
  // The line is (ground.x + t, ground.y + t, t), so it comes from large t, and enters the box at
  // the least of these.
  const right = snap(x + width) - ground.x;
  const left = snap(y + depth) - ground.y;
  const top = snap(z + height);
  const entry = Math.min(right, left, top);

  if (look?.mask) {
    if (!maskCovers(look, look.mask, screenX - object.screenX, screenY - object.screenY)) return;
  } else {
    // A point on the outline counts as the point just to its right does, as a pixel's centre would.
    const exitX = snap(x) - ground.x;
    const exitY = snap(y) - ground.y;
    const exitZ = snap(z);
    const inside =
      exitX <= top &&
      exitZ < right &&
      exitY < top &&
      exitZ <= left &&
      exitX <= left &&
      exitY < right;
    if (!inside) return;
  }
  return {
    object,
    // Art may hang outside the box; the point is then brought back onto it.
    x: Math.min(Math.max(ground.x + entry, x), x + width),
    y: Math.min(Math.max(ground.y + entry, y), y + depth),
    z: Math.min(Math.max(entry, z), z + height),
    face: entry === top ? "top" : entry === right ? "right" : "left",
  };
}
