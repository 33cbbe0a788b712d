import type { Point } from "../../core/geometry.ts";
import type { Point3 } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import { toWorld } from "../model/projection.ts";
import { entriesOf, facingOf, slopeCrossing } from "../model/sight.ts";
import { isWedge, topUnder } from "../model/solid.ts";
import { turnPointBack } from "../model/turn.ts";
import type { Ordering } from "../order/ordering.ts";
import { type DrawPiece, listPieces } from "../order/pieces.ts";
import { coverageOf } from "./coverage.ts";
import { SEARCH_MARGIN } from "./nearby.ts";

/** What is seen at a point of the screen, and the point of its box or ramp that is seen there. */
export interface IsoPick<Data = unknown> extends Point3 {
  object: IsoObject<Data>;
  /** As seen on screen: until the view turns, `"left"` faces along y. A slope is `"top"`. */
  face: "top" | "left" | "right";
}

/** Picking cuts this many columns to a pixel, so that it agrees with a picture at any zoom. */
export const PICK_SCALE = 4096;

/** The frontmost object at a point that passes a filter. The ordering must be current. */
export function pick<Data>(
  ordering: Ordering,
  screenX: number,
  screenY: number,
  filter: (object: IsoObject<Data>) => boolean,
): IsoPick<Data> | undefined {
  const { shapes, grid, turn } = ordering.store;
  const ground = toWorld(screenX, screenY, 0, shapes.ratio);
  const slots = grid.search(
    screenX - SEARCH_MARGIN,
    screenY - SEARCH_MARGIN,
    screenX + SEARCH_MARGIN,
    screenY + SEARCH_MARGIN,
  );
  const pieces = listPieces(ordering, slots, PICK_SCALE).pieces as DrawPiece<Data>[];
  for (const { object, left, right } of pieces.reverse()) {
    const isInPiece = screenX >= left && screenX < right;
    if (!isInPiece || !coverageOf(object, shapes.ratio)(screenX, screenY)) continue;
    const picked = pointSeen(object, ground, turn);
    if (filter(object)) return picked;
  }
  return undefined;
}

/** A line of sight enters a solid at the last that it crosses of the planes of the faces seen. */
function pointSeen<Data>(object: IsoObject<Data>, ground: Point, turn: number): IsoPick<Data> {
  const { turned } = object;
  const { x: right, y: left, z: boxTop } = entriesOf(turned, ground);
  const showsSlope = isWedge(turned) && facingOf(turned) > 0;
  const top = showsSlope ? slopeCrossing(turned, ground) : boxTop;
  const entry = Math.min(right, left, top);
  const side = entry === right ? "right" : "left";

  // Art may hang outside the solid; the point is then brought back onto it.
  const point = turnPointBack(ground.x + entry, ground.y + entry, turn);
  const x = clamp(point.x, object.x, object.x + object.width);
  const y = clamp(point.y, object.y, object.y + object.depth);
  const highest = topUnder(object, { x, y, z: entry, width: 0, depth: 0, height: 0 });
  return { object, x, y, z: clamp(entry, object.z, highest), face: entry === top ? "top" : side };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
