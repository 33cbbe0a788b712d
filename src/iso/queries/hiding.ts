import { columnsOfOutlines } from "../links/columns.ts";
import { neighbourOf } from "../links/link.ts";
import type { Span } from "../links/span.ts";
import { STEPS_PER_PIXEL } from "../model/box.ts";
import type { IsoObject } from "../model/iso-object.ts";
import type { Ordering } from "../order/ordering.ts";
import { type DrawPiece, listPieces } from "../order/pieces.ts";
import { BOTTOM, RECTANGLE, TOP } from "../store/layout.ts";
import type { Shapes } from "../store/shapes.ts";
import { coverageOf } from "./coverage.ts";
import { PICK_SCALE } from "./pick.ts";

/** Outlines that overlap in fewer columns than this do so by the rounding of a cut or a slope. */
const LEAST_OVERLAP = 1 / STEPS_PER_PIXEL;

/** The objects that are drawn over some of one, oldest first. The ordering must be current. */
export function objectsHiding<Data>(
  ordering: Ordering,
  object: IsoObject<Data>,
): IsoObject<Data>[] {
  const { links, starts, ends } = ordering.graph;
  const { slot } = object;
  // A link can be overruled, so it is the order of the pieces that says what is drawn over what.
  const slots = [slot, ...links.subarray(starts[slot], ends[slot]).map(neighbourOf)];
  const pieces = listPieces(ordering, slots, PICK_SCALE).pieces as DrawPiece<Data>[];

  const drawn: DrawPiece<Data>[] = [];
  const hiding = new Set<IsoObject<Data>>();
  for (const piece of pieces) {
    if (piece.object === object) drawn.push(piece);
    else if (hiding.has(piece.object)) continue;
    else if (drawn.some((own) => piecesOverlap(ordering.store.shapes, own, piece))) {
      hiding.add(piece.object);
    }
  }
  return [...hiding].sort((a, b) => a.id - b.id);
}

function piecesOverlap(shapes: Shapes, a: DrawPiece, b: DrawPiece): boolean {
  const shared = { from: Math.max(a.left, b.left), to: Math.min(a.right, b.right) };
  if (a.object.look?.mask || b.object.look?.mask) {
    return sharePixel(shapes, a.object, b.object, shared);
  }
  const outlines = columnsOfOutlines(shapes, a.object.slot, b.object.slot);
  if (!outlines) return false;
  return Math.min(shared.to, outlines.to) - Math.max(shared.from, outlines.from) >= LEAST_OVERLAP;
}

/** Whether two objects both cover the centre of some screen pixel, within a span of columns. */
function sharePixel(
  { rectangles, ratio }: Shapes,
  a: IsoObject,
  b: IsoObject,
  span: Span,
): boolean {
  const top = Math.max(rectangles[a.slot * RECTANGLE + TOP], rectangles[b.slot * RECTANGLE + TOP]);
  const bottom = Math.min(
    rectangles[a.slot * RECTANGLE + BOTTOM],
    rectangles[b.slot * RECTANGLE + BOTTOM],
  );
  const aCovers = coverageOf(a, ratio);
  const bCovers = coverageOf(b, ratio);
  for (let y = firstCentreFrom(top); y < bottom; y++) {
    for (let x = firstCentreFrom(span.from); x < span.to; x++) {
      if (aCovers(x, y) && bCovers(x, y)) return true;
    }
  }
  return false;
}

function firstCentreFrom(coordinate: number): number {
  return Math.ceil(coordinate - 0.5) + 0.5;
}
