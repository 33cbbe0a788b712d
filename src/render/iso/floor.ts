// The floor is every object whose top is at or below a level. Where nothing else is behind it, it
// can be drawn first, and so from a cache.
import type { Rectangle } from "../../core/geometry.ts";
import type { DrawPiece, IsoObject, IsoScene } from "../../iso/index.ts";
import { BOX, LINK_SHIFT, MAX_Z, NONE, type Solver, snap } from "../../iso/internal.ts";

export function isFloor(object: IsoObject, level: number): boolean {
  return snap(object.z + object.height) <= level;
}

/** `changedSince`, for a picture of only what lies at or below a level. */
export function changedBelow(
  scene: IsoScene,
  version: number,
  level: number,
): Rectangle[] | undefined {
  const changes = scene.solve().log.since(version);
  return changes?.filter((change) => change.level <= level).map(({ area }) => area);
}

/**
 * The pieces in a view that stand above the floor. Undefined if there is no floor to speak of, or
 * if they cannot all be drawn after it.
 */
export function listAboveFloor(
  scene: IsoScene,
  { x, y, width, height }: Rectangle,
  scale: number,
  level: number,
): DrawPiece[] | undefined {
  const solver = scene.solve();
  const { boxes } = solver.shapes;
  const near = solver.grid.search(x, y, x + width, y + height);
  const above: number[] = [];
  for (const slot of near) {
    if (boxes[slot * BOX + MAX_Z] <= level) continue;
    if (mayBeUnderFloor(solver, slot, level)) return undefined;
    above.push(slot);
  }
  if (near.length - above.length < 2) return undefined;
  return solver.lists.within(above, scale, x, y, x + width, y + height)[0];
}

function mayBeUnderFloor(
  { shapes, graph, ordering }: Solver,
  slot: number,
  level: number,
): boolean {
  const { links, starts, middles, ends } = graph;
  const { leaders, ranks, overruled } = ordering;
  // What is behind it can come later only where that order was overruled.
  const first = overruled.has(leaders[slot]) ? starts[slot] : middles[slot];
  for (let at = first; at < ends[slot]; at++) {
    const other = links[at] >> LINK_SHIFT;
    if (shapes.boxes[other * BOX + MAX_Z] > level) continue;
    if (at >= middles[slot]) return true;
    const later = ranks[other] === NONE || ranks[other] > ranks[slot];
    if (leaders[other] === leaders[slot] && later) return true;
  }
  return false;
}
