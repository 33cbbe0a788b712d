import type { ColliderOptions, Placement } from "../../../collision/index.ts";
import type { Material } from "../../../platformer/index.ts";

/**
 * The bits that `toCollisionWorld` sets in a collider's `category`, beside the default 1: one for
 * each of its materials, or `marker` for an object of none. One-ways of any direction have
 * `oneWay`. Lower bits are left to the game.
 */
export const LevelCategory: Readonly<
  Record<Exclude<Material, "oneWayLeft" | "oneWayDown" | "oneWayRight"> | "marker", number>
> = {
  solid: 1 << 24,
  ice: 1 << 25,
  oneWay: 1 << 26,
  water: 1 << 27,
  ladder: 1 << 28,
  hurt: 1 << 29,
  marker: 1 << 30,
};

export function categoryOf(materials: readonly Material[]): number {
  const bitOf: Partial<Record<Material, number>> = LevelCategory;
  const bits = materials.reduce(
    (sofar, material) => sofar | (bitOf[material] ?? LevelCategory.oneWay),
    0,
  );
  return 1 | (bits || LevelCategory.marker);
}

/** The options of a collider that is part of a level. */
export function levelCollider<Data>(
  { shape, x, y, angle }: Placement,
  category: number,
  data: Data,
): ColliderOptions<Data> {
  const trigger = (category & (LevelCategory.solid | LevelCategory.ice)) === 0;
  return { shape, x, y, angle, static: true, trigger, category, data };
}
