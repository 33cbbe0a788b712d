import type { IsoObject, IsoScene } from "../../../iso/index.ts";

/** In cells: how far a handrail or an outline may mislead about the height of stairs. */
const REACH = 7 / 16;

/** Ends a ramp level with the floor at its high end, if there is one near the height that it has. */
export function joinLanding(scene: IsoScene, ramp: IsoObject, cell: number): void {
  const { x, y, z, width, depth, height, slope } = ramp;
  const reach = Math.min(cell * REACH, height / 2);
  const alongX = Number(slope === "+x") - Number(slope === "-x");
  const alongY = Number(slope === "+y") - Number(slope === "-y");
  const beyond = {
    x: x + width / 2 + alongX * (width / 2 + reach),
    y: y + depth / 2 + alongY * (depth / 2 + reach),
    z: z + height - reach,
    width: 1,
    depth: 1,
    height: 2 * reach,
  };
  const [nearest] = scene
    .overlapping(beyond, { filter: (other) => !other.trigger && !other.slope })
    .map((other) => other.z + other.height - z)
    .sort((one, other) => Math.abs(one - height) - Math.abs(other - height));
  if (Math.abs(nearest - height) <= reach) ramp.set({ height: nearest });
}
