// Whether a world's levels lie so that one can walk between them.
import type { Rectangle } from "../../core/geometry.ts";
import { overlapOf } from "../editing/areas.ts";
import { type WorldLevel, worldBoundsOf } from "../world-map/world-level.ts";

function areaOf(box: Rectangle | undefined): number {
  return box ? box.width * box.height : 0;
}

/** Whether most of them are mostly covered by another at their depth, as maps left at 0, 0 are. */
function arePiled(rooms: readonly WorldLevel[]): boolean {
  const boxes = rooms.map(worldBoundsOf);
  const covered = boxes.filter((box, at) =>
    boxes.some(
      (other, otherAt) =>
        otherAt !== at &&
        rooms[otherAt].worldDepth === rooms[at].worldDepth &&
        areaOf(overlapOf(box, other)) * 2 > Math.min(areaOf(box), areaOf(other)),
    ),
  );
  return covered.length * 2 > rooms.length;
}

/** `rooms` are those of one world, at all depths. */
export function isWalkable(rooms: readonly WorldLevel[]): boolean {
  const areFlat = rooms.every(({ orientation }) => orientation === "orthogonal");
  return rooms.length > 1 && areFlat && !rooms[0].isInSequence && !arePiled(rooms);
}
