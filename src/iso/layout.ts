// How the scene's typed arrays are packed. Modules copy the numbers they need into constants of
// their own: V8 folds those into a loop, but reloads an imported binding at every use.

/** `Shapes.boxes`: the least corner and then the greatest, both snapped. */
export const boxLayout = {
  MIN_X: 0,
  MIN_Y: 1,
  MIN_Z: 2,
  MAX_X: 3,
  MAX_Y: 4,
  MAX_Z: 5,
  BOX: 6,
} as const;

/** `Shapes.rectangles`: the rectangle of the screen that holds both the box and its sprite. */
export const rectangleLayout = { LEFT: 0, TOP: 1, RIGHT: 2, BOTTOM: 3, RECTANGLE: 4 } as const;

/**
 * `Shapes.overhangs`. A box's outline is a hexagon: a range on each of a = x − z, b = y − z and
 * c = x − y, which are constant along a line of sight. These are how far the art passes each end.
 */
export const hexagonLayout = {
  LOW_A: 0,
  HIGH_A: 1,
  LOW_B: 2,
  HIGH_B: 3,
  LOW_C: 4,
  HIGH_C: 5,
  HEXAGON: 6,
} as const;

/** `Shapes.flags`. An empty slot has none. */
export const flagBits = { PRESENT: 1, VISIBLE: 2, HAS_SPRITE: 4, HAS_OVER: 8 } as const;

/** What `relate` returns, and what a link of the graph holds. */
export const relationBits = {
  /** The two share no pixel. Any other relation is made of the bits below. */
  APART: -1,
  /** The other object is the one behind. */
  BEHIND: 1,
  /** Their boxes intersect, so no order is right. */
  INTERSECTS: 2,
  /** Each is behind the other on some axis; only their art can meet. */
  AMBIGUOUS: 4,
  /** The order was asked for with `over`. */
  REQUESTED: 8,
  /** A link is the neighbour's slot, shifted by this, with `BEHIND` and `INTERSECTS`. */
  LINK_SHIFT: 2,
} as const;
