import type { IsoObject, IsoObjectOptions, IsoScene } from "abut/iso";
import type index from "../atlas.json";

/** The atlas also has `name@1` to `name@3`, for the turns of the view. */
export type Name = Exclude<keyof typeof index, `${string}@${string}`>;

/** The `data` of every object. The rules only name a thing; the view gives it a picture. */
export interface Thing {
  readonly name?: Name;
  /** Which of the pictures of that name. Any whole number will do. */
  readonly variant?: number;
  /** A light thing can be pushed and dragged, and a heavy one only dragged. Others never move. */
  readonly weight?: "light" | "heavy";
  /** Whether it turns see-through while it hides the child. */
  readonly fades?: boolean;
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
  const fixed = data.weight === undefined;
  return scene.add({ x, y, z, width, depth, height, data, fixed, ...options });
}

/** Whether a pointer stops at an item. It reaches through stars, shadows and faded walls. */
export function isInSight({ trigger, opacity }: Item): boolean {
  return !trigger && opacity === 1;
}

/** Puts unseen walls around a floor, so that nothing leaves it. */
export function fence(scene: Scene, width: number, depth: number): void {
  const unseen = { visible: false };
  for (const x of [-8, width]) put(scene, {}, [x, 0], [8, depth, 400], unseen);
  for (const y of [-8, depth]) put(scene, {}, [0, y], [width, 8, 400], unseen);
}
