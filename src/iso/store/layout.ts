// How the scene's typed arrays are packed. This module imports nothing, so bundlers inline it.

/** No slot: the end of a chain, or an object that is not drawn. */
export const NONE = -1;

// `Shapes.boxes`: the least corner and then the greatest, both snapped.
export const MIN_X = 0;
export const MIN_Y = 1;
export const MIN_Z = 2;
export const MAX_X = 3;
export const MAX_Y = 4;
export const MAX_Z = 5;
export const BOX = 6;

// `Shapes.rectangles`: the rectangle of the screen that holds both the box and its sprite.
export const LEFT = 0;
export const TOP = 1;
export const RIGHT = 2;
export const BOTTOM = 3;
export const RECTANGLE = 4;

// `Shapes.overhangs`. A box's outline is a hexagon: a range on each of a = x − z, b = y − z and
// c = x − y, which are constant along a line of sight. These are how far its art passes the ends.
export const LOW_A = 0;
export const LOW_B = 1;
export const HIGH_A = 2;
export const HIGH_B = 3;
export const OVERHANGS = 4;

// `Shapes.flags`. An empty slot has none.
export const PRESENT = 1;
export const VISIBLE = 2;
export const HAS_SPRITE = 4;

// The bits of a relation between two objects.
/** The other object is the one behind. */
export const BEHIND = 1;
/** Their boxes intersect, so no order is right. */
export const INTERSECTS = 2;
/** Each is behind the other on some axis; only their art can meet. */
export const AMBIGUOUS = 4;
/** The order was asked for with `over`. */
export const REQUESTED = 8;
/** A link of the graph is the neighbour's slot, shifted by this, with `BEHIND` and `INTERSECTS`. */
export const LINK_SHIFT = 2;
export const LINK_BITS = 3;
