import type { IsoObject, IsoObjectOptions, IsoScene } from "abut/iso";
import type index from "../atlas.json";

export type Name = keyof typeof index;

/** The `data` of every object. The rules only name a thing; the view gives it a picture. */
export interface Thing {
  readonly name?: Name;
  /** Which of the pictures of that name. Any whole number will do. */
  readonly variant?: number;
  /** A light thing can be pushed and dragged, and a heavy one only dragged. Others never move. */
  readonly weight?: "light" | "heavy";
}

export type Scene = IsoScene<Thing>;
export type Item = IsoObject<Thing>;
export type Triple = readonly number[];

/** Adds a thing with its back bottom corner at `[x, y, z]`, and a size of `[width, depth, height]`. */
export function put(
  scene: Scene,
  data: Thing,
  [x, y, z = 0]: Triple,
  [width, depth, height]: Triple,
  options?: Partial<IsoObjectOptions<Thing>>,
): Item {
  return scene.add({ x, y, z, width, depth, height, data, ...options });
}

/** Puts unseen walls around a square, so that nothing leaves it. */
export function fence(scene: Scene, side: number): void {
  const unseen = { visible: false };
  for (const at of [-8, side]) {
    put(scene, {}, [at, 0], [8, side, 400], unseen);
    put(scene, {}, [0, at], [side, 8, 400], unseen);
  }
}
